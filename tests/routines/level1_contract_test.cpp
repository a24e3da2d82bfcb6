// Values that users of other libraries have found wrong.

#include <cmath>
#include <gpublas/gpublas.hpp>

#include "../support/support.hpp"

using tests::buffer_of;
using tests::contents;
using tests::shared_queue;
using complex = std::complex<float>;

namespace {

template <class T>
gb::real_t<T> norm_of(const std::vector<T>& values) {
  const cl::Buffer x = buffer_of(values), result = buffer_of<gb::real_t<T>>({-1});
  gb::nrm2(shared_queue(), gb::vector<T>(x, values.size()), gb::element<gb::real_t<T>>(result));
  return contents<gb::real_t<T>>(result)[0];
}

template <class Search>
std::uint64_t index_in(const std::vector<float>& values, Search search, std::size_t size = 0,
                       std::ptrdiff_t increment = 1) {
  const cl::Buffer x = buffer_of(values), result = buffer_of<std::uint64_t>({UINT64_MAX});
  search(shared_queue(), gb::vector<float>(x, size != 0 ? size : values.size(), increment),
         gb::element<std::uint64_t>(result));
  return contents<std::uint64_t>(result)[0];
}

constexpr auto iamax = gb::iamax<float, std::uint64_t>, iamin = gb::iamin<float, std::uint64_t>,
               imax = gb::imax<float, std::uint64_t>;

bool is_near(double got, double right, double unit_roundoff = 0x1p-24) {
  return std::abs(got - right) <= 4 * unit_roundoff * std::abs(right);
}

/// r, z, c and s.
std::vector<float> givens(float a, float b) {
  const cl::Buffer all = buffer_of<float>({a, b, NAN, NAN});
  const auto at = [&](std::size_t i) { return gb::element<float>(all, i); };
  gb::rotg(shared_queue(), at(0), at(1), at(2), at(3));
  return contents<float>(all);
}

/// d1, d2, x, y and h.
std::vector<float> modified_givens(float d1, float d2, float x, float y) {
  const cl::Buffer all = buffer_of<float>({d1, d2, x, y, 9, 9, 9, 9, 9});
  const auto at = [&](std::size_t i) { return gb::element<float>(all, i); };
  gb::rotmg(shared_queue(), at(0), at(1), at(2), at(3), at(4));
  return contents<float>(all);
}

}  // namespace

TEST_CASE("empty vectors are legal and reduce to zero", "[level1-contract]") {
  const auto none = gb::vector<float>(cl::Buffer{}, 0);
  const cl::Buffer result = buffer_of<float>({NAN, NAN, NAN});
  CHECK(gb::axpy(shared_queue(), 2, none, none).wait() == CL_SUCCESS);
  gb::dot(shared_queue(), none, none, gb::element<float>(result));
  gb::nrm2(shared_queue(), none, gb::element<float>(result, 1));
  gb::iamax(shared_queue(), none, gb::element<std::uint32_t>(result, 2));
  CHECK(contents<float>(result) == std::vector<float>{0, 0, 0});
}

TEST_CASE("the smallest buffer is legal and negative increments walk backwards", "[level1-contract]") {
  const cl::Buffer x = buffer_of<float>({0, 1, 0, 2, 0, 3}), y = buffer_of<float>({0, 0, 0});
  gb::copy(shared_queue(), gb::vector<float>(x, 3, 2, 1), gb::vector<float>(y, 3, -1));
  CHECK(contents<float>(y) == std::vector<float>{3, 2, 1});
  gb::axpy(shared_queue(), 10, gb::vector<float>(x, 3, 0, 3), gb::vector<float>(y, 3));
  CHECK(contents<float>(y) == std::vector<float>{23, 22, 21});
}

TEST_CASE("copy and swap keep every bit", "[level1-contract]") {
  std::vector<std::uint16_t> all(65536);
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<std::uint16_t>(i);
  const cl::Buffer x = buffer_of(all), y = buffer_of(std::vector<std::uint16_t>(all.size())),
                   z = buffer_of(std::vector<std::uint16_t>(all.size()));
  gb::copy(shared_queue(), gb::vector<gb::half>(x, all.size()), gb::vector<gb::half>(y, all.size()));
  gb::swap(shared_queue(), gb::vector<gb::half>(y, all.size()), gb::vector<gb::half>(z, all.size()));
  CHECK((contents<std::uint16_t>(z) == all));
}

TEMPLATE_TEST_CASE("16-bit results round ties to even", "[level1-contract]", gb::half, gb::bfloat16) {
  const float step = std::same_as<TestType, gb::half> ? 0x1p-10F : 0x1p-7F;
  const cl::Buffer x = buffer_of(std::vector(2, TestType{step / 2})),
                   y = buffer_of(std::vector{TestType{1.0F}, TestType{1 + step}});
  gb::axpy(shared_queue(), 1, gb::vector<TestType>(x, 2), gb::vector<TestType>(y, 2));
  const auto got = contents<TestType>(y);
  CHECK(std::vector<float>(got.begin(), got.end()) == std::vector<float>{1, 1 + 2 * step});
}

TEST_CASE("a real alpha scales the parts of a complex vector apart", "[level1-contract]") {
  const cl::Buffer x = buffer_of<complex>({{INFINITY, 3}, {-0.0F, 0}});
  gb::scal(shared_queue(), 2, gb::vector<complex>(x, 2));
  CHECK(contents<complex>(x)[0] == complex{INFINITY, 6});
  CHECK(std::signbit(contents<complex>(x)[1].real()));
}

TEST_CASE("norms neither overflow nor underflow needlessly", "[level1-contract]") {
  CHECK(is_near(norm_of<float>({3e20F, 4e20F}), 5e20));
  CHECK(is_near(norm_of<float>({3e-30F, 4e-30F}), 5e-30));
  CHECK(is_near(norm_of<complex>({{1.8e38F, 0}, {1, -2.4e38F}}), 3e38));
  CHECK(is_near(norm_of<gb::half>({gb::half{30000}, gb::half{40000}}), 50000, 0x1p-11));
  CHECK(norm_of<gb::bfloat16>({gb::bfloat16{0x3p100F}, gb::bfloat16{0x4p100F}}) == 0x5p100F);
  CHECK(norm_of<float>({0, 0}) == 0);
  CHECK(norm_of<float>({1, -INFINITY}) == INFINITY);
  CHECK(std::isnan(norm_of<float>({1e30F, NAN})));
  // Far apart, so that each is summed on its own side of the point where scaling starts.
  for (const float unit : {0x1p42F * 1.1F, 0x1p-46F * 1.1F}) {
    std::vector<float> sparse(100000);
    sparse.front() = 3 * unit;
    sparse.back() = 4 * unit;
    CHECK(is_near(norm_of(sparse), 5.0 * unit));
  }
  if (!tests::device_has(gb::precision::f64)) return;
  CHECK(is_near(norm_of<double>({3e300, 4e300}), 5e300, 0x1p-53));
  CHECK(is_near(norm_of<double>({3e-300, 4e-300}), 5e-300, 0x1p-53));
}

TEST_CASE("index routines give the first of equals and treat NaN as the reference does", "[level1-contract]") {
  CHECK(index_in({0, 5, 5}, iamax) == 1);
  CHECK(index_in({0, 5, 5}, iamax, 3, -1) == 0);
  CHECK(index_in(std::vector<float>(300000), iamax) == 0);
  std::vector<float> rising(27);
  for (std::size_t i = 0; i < rising.size(); ++i) rising[i] = 1 + 0.1F * static_cast<float>(i);
  CHECK(index_in(rising, iamax, 14, 2) == 13);
  CHECK(index_in({NAN, 1, INFINITY}, iamax) == 0);
  CHECK(index_in({1, NAN, 2}, iamax) == 2);
  CHECK(index_in({INFINITY, NAN, INFINITY}, iamin) == 0);
  CHECK(index_in({-INFINITY, -3, -2, -2}, imax) == 2);
  std::vector<float> ties(300000, 1);
  for (const std::size_t at : {299999, 150000, 4101, 4100}) {
    ties[at] = -2;
    CHECK(index_in(ties, iamax) == at);
  }
}

TEST_CASE("sdsdot adds in double", "[level1-contract]") {
  if (!tests::device_has(gb::precision::f64)) return;
  const cl::Buffer x = buffer_of<float>({1e8F, 1, -1e8F}), ones = buffer_of<float>({1, 1, 1}),
                   result = buffer_of<float>({0});
  gb::sdsdot(shared_queue(), 0.5F, gb::vector<float>(x, 3), gb::vector<float>(ones, 3), gb::element<float>(result));
  CHECK(contents<float>(result)[0] == 1.5F);
}

TEST_CASE("rotg handles zeros and extremes", "[level1-contract]") {
  CHECK(givens(0, 0) == std::vector<float>{0, 0, 1, 0});
  CHECK(givens(-2, 0) == std::vector<float>{-2, 0, 1, 0});
  CHECK(givens(0, -2) == std::vector<float>{-2, 1, 0, 1});
  for (const float scale : {1.0F, 6e37F, 1e-37F}) {
    const std::vector<float> got = givens(3 * scale, -4 * scale);
    CHECK(
        (is_near(got[0], -5.0 * scale) && is_near(got[1], -1 / 0.6) && is_near(got[2], -0.6) && is_near(got[3], 0.8)));
  }
  const cl::Buffer all = buffer_of<complex>({0, {3e30F, 4e30F}, NAN, NAN});
  gb::rotg(shared_queue(), gb::element<complex>(all), gb::element<complex>(all, 1), gb::element<float>(all, 4),
           gb::element<complex>(all, 3));
  const std::vector<complex> got = contents<complex>(all);
  CHECK((is_near(got[0].real(), 5e30) && got[2].real() == 0 && is_near(got[3].real(), 0.6) &&
         is_near(got[3].imag(), -0.8)));
}

TEST_CASE("rotmg handles its special cases and rescales", "[level1-contract]") {
  CHECK(modified_givens(1, 1, 2, 0) == std::vector<float>{1, 1, 2, 0, -2, 9, 9, 9, 9});
  CHECK(modified_givens(-1, 1, 2, 3) == std::vector<float>{0, 0, 0, 3, -1, 0, 0, 0, 0});
  CHECK(modified_givens(1, -1, 2, 3) == std::vector<float>{0, 0, 0, 3, -1, 0, 0, 0, 0});
  CHECK(modified_givens(0x1p61F, 0x1p-29F, 0x1p-45F, 1) ==
        std::vector<float>{0x1p-6F, 0x1p12F, 0x1p-11F, 1, -1, 0x1p33F, -0x1p24F, 0x1p-12F, 0x1p-21F});
}

TEST_CASE("a long reduction gives the same bits each time", "[level1-contract]") {
  const harness::job work = harness::make_job({"dot", gb::precision::f32, {3'000'001}});
  for (int i = 0; i < 5; ++i) CHECK((run(shared_queue(), work) == run(shared_queue(), work)));
}

TEST_CASE("a short reduction needs no workspace", "[level1-contract]") {
  const gb::queue q{shared_queue().commands()};
  for (const char* routine : {"dot", "nrm2", "iamax"}) tests::check_request(q, {routine, gb::precision::f32, {1000}});
  CHECK(q.usage().workspace_allocations == 0);
}

TEST_CASE("a vector of more than 2^31 elements does not wrap", "[level1-contract]") {
  const gb::queue& q = shared_queue();
  constexpr std::size_t size = (std::size_t{1} << 31U) + 77;
  if (q.facts().max_buffer_bytes < 2 * size) return tests::skip("the device has no buffers of 4 GiB");
  const cl::Buffer buffer{q.context(), CL_MEM_READ_WRITE, 2 * size}, two = buffer_of<gb::half>({gb::half{2}}),
                                                                     index = buffer_of<std::uint64_t>({0});
  const auto x = gb::vector<gb::half>(buffer, size);
  gb::scal(q, 0, x);
  gb::copy(q, gb::vector<gb::half>(two, 1), gb::vector<gb::half>(buffer, 1, 1, size - 3));
  gb::iamax(q, x, gb::element<std::uint64_t>(index));
  CHECK(contents<std::uint64_t>(index)[0] == size - 3);
}

TEST_CASE("bad vectors are named", "[level1-contract]") {
  const gb::queue& q = shared_queue();
  const cl::Buffer buffer = buffer_of(std::vector<float>(8, 1));
  const auto four = gb::vector<float>(buffer, 4);
  tests::check_error(gb::errc::shape_mismatch, {"axpy: x has 3 elements", "is 4"},
                     [&] { gb::axpy(q, 1, gb::vector<float>(buffer, 3), four); });
  tests::check_error(gb::errc::invalid_stride, {"copy: y", "increment"},
                     [&] { gb::copy(q, four, gb::vector<float>(buffer, 4, 0)); });
  for (const std::ptrdiff_t increment : {std::ptrdiff_t{3}, std::ptrdiff_t{-3}, PTRDIFF_MAX, PTRDIFF_MIN})
    tests::check_error(gb::errc::buffer_too_small, {"scal: x", "holds 8"},
                       [&] { gb::scal(q, 2, gb::vector<float>(buffer, 4, increment)); });
  for (const auto& wrapped :
       {gb::col_major<float>(buffer, 2, 3, SIZE_MAX / 2 + 1).column(2),
        gb::col_major<float>(buffer, 2, 2, SIZE_MAX).row(0), gb::col_major<float>(buffer, 2, 2, 2, SIZE_MAX).column(1)})
    tests::check_error(gb::errc::buffer_too_small, {"scal: x"}, [&] { gb::scal(q, 2, wrapped); });
  tests::check_error(gb::errc::buffer_too_small, {"asum: result"},
                     [&] { gb::asum(q, four, gb::element<float>(buffer, 8)); });
  tests::check_error(gb::errc::buffer_too_small, {"rotm: h"},
                     [&] { gb::rotm(q, four, four, gb::element<float>(buffer, 4)); });
  tests::check_error(gb::errc::too_large, {"sum: x"},
                     [&] { gb::sum(q, gb::vector<float>(buffer, SIZE_MAX, 0), gb::element<float>(buffer)); });
  tests::check_error(gb::errc::too_large, {"64-bit"}, [&] {
    gb::iamax(q, gb::vector<float>(buffer, 1ULL << 33U, 0), gb::element<std::uint32_t>(buffer));
  });
  CHECK(contents<float>(buffer) == std::vector<float>(8, 1));
}

TEST_CASE("members of a batch may interleave but not overlap", "[level1-contract]") {
  const cl::Buffer x = buffer_of<float>({1, 2, 3}), y = buffer_of(std::vector<float>(12));
  const auto call = [&](const gb::queue& q, std::vector<std::size_t> y_offsets) {
    const std::vector<float> alphas{1, 10, 100};
    return gb::axpy_batched(q, alphas, gb::vector<float>(x, 3), std::vector<std::size_t>(3), gb::vector<float>(y, 3, 2),
                            y_offsets);
  };
  tests::check_error(gb::errc::overlapping_outputs, {"axpy_batched", "1 and 5"},
                     [&] { call(shared_queue(), {5, 0, 1}); });
  tests::check_error(gb::errc::buffer_too_small, {"axpy_batched: y"}, [&] { call(shared_queue(), {0, 1, SIZE_MAX}); });
  tests::check_error(gb::errc::shape_mismatch, {"y_offsets has 2"}, [&] { call(shared_queue(), {0, 1}); });

  // The lists and the queue are gone long before the kernel runs.
  cl::UserEvent gate{shared_queue().context()};
  call(shared_queue().on(shared_queue().commands()).after(gate), {1, 0, 6});
  gate.setStatus(CL_COMPLETE);
  CHECK(contents<float>(y) == std::vector<float>{10, 1, 20, 2, 30, 3, 100, 0, 200, 0, 300, 0});
}
