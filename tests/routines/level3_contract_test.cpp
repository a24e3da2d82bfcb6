#include <cmath>
#include <gpublas/routines/level3/batched.hpp>
#include <gpublas/routines/level3/convolution.hpp>
#include <gpublas/routines/level3/solve.hpp>
#include <gpublas/routines/level3/structured.hpp>
#include <gpublas/routines/level3/update.hpp>

#include "../support/gemm.hpp"

using tests::buffer_of;
using tests::contents;
using tests::shared_queue;
using floats = std::vector<float>;

TEST_CASE("trsm substitutes exactly where the arithmetic is exact", "[level3-contract]") {
  const cl::Buffer a = buffer_of<float>({1, 2, 3, NAN, -1, -2, NAN, NAN, 1}), b = buffer_of<float>({-1, -1, 0.5});
  gb::trsm(shared_queue(), 1, lower(gb::col_major<float>(a, 3, 3)), gb::col_major<float>(b, 3, 1));
  CHECK(contents<float>(b) == floats{-1, -1, 1.5});

  // The reciprocals of these are inexact, infinite and subnormal.
  for (const float d : {49.0F, 2e-38F / 8, 3e38F}) {
    if (d < 1e-38 && (shared_queue().device().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_DENORM) == 0) continue;
    const cl::Buffer one = buffer_of<float>({d}), x = buffer_of<float>({d});
    gb::trsm(shared_queue(), 1, gb::col_major<float>(x, 1, 1), upper(gb::col_major<float>(one, 1, 1)));
    CHECK(contents<float>(x) == floats{1});
  }
}

TEST_CASE("trsm is backward stable on badly conditioned triangles", "[level3-contract]") {
  for (const std::size_t size : {16, 90}) {
    harness::job work = harness::make_job({"trsm", gb::precision::f32, {size, 50}, "LLN"});
    harness::random_source random{size};
    work.operands[0].fill([&](std::size_t, std::size_t) { return harness::random_number(random); });
    tests::check_job(shared_queue(), work);
  }
}

TEST_CASE("with alpha = 0 trmm and trsm read neither operand", "[level3-contract]") {
  const cl::Buffer a = buffer_of(floats(4, NAN)), b = buffer_of(floats(4, NAN)), c = buffer_of(floats(4, NAN));
  gb::trmm(shared_queue(), 0, lower(gb::col_major<float>(a, 2, 2)), gb::col_major<float>(b, 2, 2));
  gb::trsm(shared_queue(), 0, lower(gb::col_major<float>(a, 2, 2)), gb::col_major<float>(c, 2, 2));
  CHECK(contents<float>(b) == floats(4, 0));
  CHECK(contents<float>(c) == floats(4, 0));
}

TEST_CASE("the empty half of a triangle does not multiply Inf and NaN", "[level3-contract]") {
  for (const std::size_t size : {5, 700}) {
    for (const bool solves : {false, true}) {
      // Ones on the diagonal and a little below it. Row `middle` of B has Inf and NaN, which no row above may see.
      const std::size_t middle = size / 2 + 1;
      floats b(size * size, 1);
      b[middle] = INFINITY;
      b[middle + size] = NAN;
      const cl::Buffer a = buffer_of(floats(size * size, 0x1p-10F)), x = buffer_of(b),
                       clean = buffer_of(floats(size * size, 1));
      for (const cl::Buffer& each : {x, clean}) {
        const auto triangle = unit(lower(gb::col_major<float>(a, size, size)));
        const auto matrix = gb::col_major<float>(each, size, size);
        solves ? gb::trsm(shared_queue(), 1, triangle, matrix) : gb::trmm(shared_queue(), 1, triangle, matrix);
      }
      const floats got = contents<float>(x), right = contents<float>(clean);
      std::size_t wrong = 0;
      for (std::size_t i = 0; i < got.size(); ++i)
        wrong +=
            (i < 2 * size && i % size >= middle ? !std::isfinite(got[i]) : std::abs(got[i] - right[i]) < 1e-4F) ? 0 : 1;
      CHECK(wrong == 0);
      CHECK(got[middle] == INFINITY);
      if (!solves) CHECK(got[size - 1] == INFINITY);
    }
  }
}

TEST_CASE("a triangle whose last tiles are too shallow to cut is right", "[level3-contract]") {
  if (tests::device_has(gb::precision::f64))
    tests::check_request(shared_queue(), {"trmm", gb::precision::f64, {1001, 64}, "LUN"});
}

TEST_CASE("lists keep offsets past 32 bits", "[level3-contract]") {
  // Without a product, A needs no buffer of that size.
  const cl::Buffer c = buffer_of<float>({1, 2, 3});
  const std::vector<std::size_t> far{std::size_t{1} << 33U, 0, 1}, places{2, 0, 1};
  gb::gemm_batched(shared_queue(), floats(3, 1), gb::col_major<float>(c, 1, 0), far, gb::col_major<float>(c, 0, 1), far,
                   floats{2, 3, 4}, gb::col_major<float>(c, 1, 1), places);
  CHECK(contents<float>(c) == floats{3, 8, 6});
}

TEST_CASE("a list that rises evenly but for its middle is no stride", "[level3-contract]") {
  const cl::Buffer a = buffer_of<float>({1, 2, 3, 4, 5}), c = buffer_of(floats(5));
  const std::vector<std::size_t> even{0, 1, 2, 3, 4}, swapped{0, 1, 3, 2, 4}, first(5);
  const auto x = gb::col_major<float>(a, 1, 1);
  gb::gemm_batched(shared_queue(), floats(5, 1), x, swapped, x, first, floats(5), gb::col_major<float>(c, 1, 1), even);
  CHECK(contents<float>(c) == floats{1, 2, 4, 3, 5});
}

TEST_CASE("16-bit sums do not round between the products of a call", "[level3-contract]") {
  // The two products are 2049 and -2048, and the first is not a half.
  const auto halves = [](std::initializer_list<float> values) {
    return buffer_of(std::vector<gb::half>(values.begin(), values.end()));
  };
  const cl::Buffer a = halves({2048, 0, 1, 0, 0, -2048}), b = halves({0, 1, 0, 1, 1, 0}), c = halves({0, 0, 0, 0});
  gb::syr2k(shared_queue(), 1, gb::col_major<gb::half>(a, 2, 3), gb::col_major<gb::half>(b, 2, 3), 0,
            upper(gb::col_major<gb::half>(c, 2, 2)));
  CHECK(static_cast<float>(contents<gb::half>(c)[2]) == 1);
}

TEST_CASE("blocks of one buffer are operands as LAPACK has them", "[level3-contract]") {
  // One step of a Cholesky factorisation.
  const cl::Buffer buffer = buffer_of<float>({2, 4, 6, NAN, 13, 18, NAN, NAN, 50});
  const auto a = gb::col_major<float>(buffer, 3, 3);
  gb::trsm(shared_queue(), 1, a.block(1, 0, 2, 1), transposed(lower(a.block(0, 0, 1, 1))));
  gb::syrk(shared_queue(), -1, a.block(1, 0, 2, 1), 1, lower(a.block(1, 1, 2, 2)));
  floats got = contents<float>(buffer);
  std::erase_if(got, [](float x) { return std::isnan(x); });
  CHECK(got == floats{2, 2, 3, 9, 12, 41});
}

TEST_CASE("products in a batch may interleave but not overlap", "[level3-contract]") {
  const cl::Buffer in = buffer_of<float>({1, 2, 3, 4}), out = buffer_of(floats(8, NAN));
  const auto a = gb::col_major<float>(in, 2, 1), b = gb::col_major<float>(in, 1, 2),
             c = gb::col_major<float>(out, 2, 2, 4);
  gb::gemm_strided_batched(shared_queue(), 1, a, 2, b, 0, 0, c, 2, 2);
  const floats right{1, 2, 3, 4, 2, 4, 6, 8};
  CHECK(contents<float>(out) == right);

  const auto strided = [&](std::size_t a_stride, std::size_t c_stride, std::size_t count) {
    return [=] { gb::gemm_strided_batched(shared_queue(), 1, a, a_stride, b, 0, 0, c, c_stride, count); };
  };
  tests::check_error(gb::errc::overlapping_outputs, {"gemm_strided_batched", "c", "stride 1"}, strided(0, 1, 2));
  tests::check_error(gb::errc::overlapping_outputs, {"stride 0"}, strided(0, 0, 2));
  tests::check_error(gb::errc::buffer_too_small, {"a needs"}, strided(SIZE_MAX, 2, 2));
  tests::check_error(gb::errc::too_large, {"members"}, strided(0, 0, SIZE_MAX));
  const std::vector<std::size_t> same{0, 0}, near{0, 1}, one{0};
  const floats ones{1, 1};
  tests::check_error(gb::errc::overlapping_outputs, {"gemm_batched", "0 and 1"},
                     [&] { gb::gemm_batched(shared_queue(), ones, a, same, b, same, ones, c, near); });
  tests::check_error(gb::errc::shape_mismatch, {"b_offsets has 1"},
                     [&] { gb::gemm_batched(shared_queue(), ones, a, same, b, one, ones, c, near); });
  CHECK(contents<float>(out) == right);
}

TEST_CASE("bad arguments of level 3 are named", "[level3-contract]") {
  const gb::queue& q = shared_queue();
  const cl::Buffer buffer = buffer_of(floats(64, 1));
  const auto square = gb::col_major<float>(buffer, 3, 3), wide = gb::col_major<float>(buffer, 3, 4, {}, 16);
  using enum gb::errc;
  tests::check_error(shape_mismatch, {"trsm", "3x4", "right"}, [&] { gb::trsm(q, 1, wide, lower(square)); });
  tests::check_error(shape_mismatch, {"symm", "c is 3x3"}, [&] { gb::symm(q, 1, lower(square), wide, 0, square); });
  tests::check_error(shape_mismatch, {"syrk", "4x3"}, [&] { gb::syrk(q, 1, transposed(wide), 0, lower(square)); });
  tests::check_error(shape_mismatch, {"syr2k", "b is 3x3"}, [&] { gb::syr2k(q, 1, wide, square, 0, lower(square)); });
  tests::check_error(unsupported_view, {"gemmt", "unit"},
                     [&] { gb::gemmt(q, 1, square, square, 0, unit(lower(square))); });
  tests::check_error(shape_mismatch, {"gemm", "row_bias has 4"},
                     [&] { gb::gemm(q, 1, square, wide, 0, wide, {.row_bias = gb::vector<float>(buffer, 4)}); });
  const auto complex = gb::col_major<std::complex<float>>(buffer, 1, 1);
  tests::check_error(unsupported_precision, {"epilogue"},
                     [&] { gb::gemm(q, 1, complex, complex, 0, complex, {.activation = gb::activation::relu}); });

  const auto start = gb::element<float>(buffer);
  const auto unfolding = [&](const gb::convolution& shape) { return [=] { gb::im2col(q, shape, start, start); }; };
  tests::check_error(invalid_stride, {"im2col", "stride_width is 0"},
                     unfolding({.height = 2, .width = 2, .stride_width = 0}));
  tests::check_error(shape_mismatch, {"kernel_height is 3"}, unfolding({.height = 2, .width = 2, .kernel_height = 3}));
  tests::check_error(too_large, {"padded width"}, unfolding({.height = 2, .width = 2, .pad_width = SIZE_MAX / 2}));
  tests::check_error(buffer_too_small, {"columns"}, unfolding({.height = 8, .width = 8, .kernel_width = 2}));
  tests::check_error(buffer_too_small, {"convgemm", "results"},
                     [&] { gb::convgemm(q, {.height = 4, .width = 4}, 2, 3, start, start, start); });
  CHECK(contents<float>(buffer) == floats(64, 1));
}

TEST_CASE("convolution flips the kernel and cross-correlation does not", "[level3-contract]") {
  const cl::Buffer image = buffer_of<float>({1, 2, 3}), kernel = buffer_of<float>({1, 10}),
                   result = buffer_of(floats(2));
  for (const bool flips : {false, true}) {
    gb::convgemm(shared_queue(), {.height = 1, .width = 3, .kernel_width = 2, .flips_kernel = flips}, 1, 1,
                 gb::element<float>(image), gb::element<float>(kernel), gb::element<float>(result));
    CHECK(contents<float>(result) == (flips ? floats{12, 23} : floats{21, 32}));
  }
}

TEMPLATE_TEST_CASE("activations keep NaN and take Inf to its limit", "[level3-contract]", gb::half, gb::bfloat16,
                   float) {
  const auto from = [](const floats& values) { return buffer_of(std::vector<TestType>(values.begin(), values.end())); };
  const cl::Buffer a = from({NAN, INFINITY, -INFINITY, 0, 1024, -1024}), one = from({1}), c = from(floats(6));
  const gb::activation activation =
      !std::same_as<TestType, gb::half> ? gb::activation::gelu : GENERATE(gb::activation::relu, gb::activation::gelu);
  gb::gemm(shared_queue(), 1, gb::col_major<TestType>(a, 6, 1), gb::col_major<TestType>(one, 1, 1), 0,
           gb::col_major<TestType>(c, 6, 1), {.activation = activation});
  const auto got = contents<TestType>(c);
  CHECK(std::isnan(static_cast<float>(got[0])));
  CHECK(floats(got.begin() + 1, got.end()) == floats{INFINITY, 0, 0, 1024, 0});
}

TEMPLATE_TEST_CASE("GELU is accurate over its whole curve", "[level3-contract]", float, double) {
  if (!tests::device_has(gb::precision_of<TestType>)) return;
  std::vector<TestType> x;
  for (int i = -3000; i <= 3000; ++i) x.push_back(static_cast<TestType>(i) / 64);
  const cl::Buffer a = buffer_of(x), one = buffer_of<TestType>({1}), c = buffer_of(x);
  gb::gemm(shared_queue(), 1, gb::col_major<TestType>(a, x.size(), 1), gb::col_major<TestType>(one, 1, 1), 0,
           gb::col_major<TestType>(c, x.size(), 1), {.activation = gb::activation::gelu});
  const std::vector<TestType> got = contents<TestType>(c);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < x.size(); ++i) {
    const long double right = x[i] * std::erfc(-x[i] / std::sqrt(2.0L)) / 2;
    wrong += std::abs(got[i] - right) <= 9 * std::numeric_limits<TestType>::epsilon() * std::abs(x[i]) ? 0 : 1;
  }
  CHECK(wrong == 0);
}

TEMPLATE_TEST_CASE("level 3 goes in pieces under a small cap", "[level3-contract]", gb::half, float) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  const bool is_gpu = shared_queue().facts().type == "gpu";
  const std::size_t cap = is_gpu ? 6'000'000 : 150'000, side = is_gpu ? 1600 : 330;
  const gb::queue q{shared_queue().commands(), {.workspace_cap = cap}};
  std::vector<harness::request> calls{{"symm", type, {side, side - 9}, "LU"},
                                      {"symm", type, {side - 3, side}, "RLT"},
                                      {"syr2k", type, {side, 140}, "L"},
                                      {"syr2k", type, {side, 140}, "U"},
                                      {"trsm", type, {side, side + 7}, "LLN"},
                                      {"convgemm", type, {40, side / 8, 31, 3, 3, 1, 1, 1, 1, 1, 1, 70, 3}},
                                      {"gemm_batched", type, {side / 4 + 1, side / 4, 131, 20}}};
  for (const char* form : {"LLN", "LUN", "RLN", "RUN"}) calls.push_back({"trmm", type, {side + 1, side - 2}, form});
  for (harness::request& asked : calls) {
    asked.beta = 2;
    asked.gaps = tests::guards;
    tests::check_request(q, asked);
  }
  CHECK((q.usage().workspace_bytes > 0 && q.usage().workspace_bytes <= cap));
}

TEST_CASE("level 3 does not wait and its event covers all its steps", "[level3-contract]") {
  const gb::queue q = tests::out_of_order_queue();
  constexpr gb::precision type = gb::precision::f32;
  for (const harness::request& asked :
       std::vector<harness::request>{{"trsm", type, {300}},
                                     {"trmm", type, {200}},
                                     {"syr2k", type, {200}},
                                     {"gemm", type, {4, 4, 9000}},
                                     {"gemm_batched", type, {9, 9, 9, 5000}},
                                     {"convgemm", type, {3, 9, 9, 3, 3, 1, 1, 1, 1, 1, 1, 4, 2}}}) {
    INFO(to_string(asked));
    const harness::job work = make_job(asked);
    const std::vector<cl::Buffer> on_device = upload(q, work);
    cl::UserEvent gate{q.context()};
    const cl::Event done = work.kind->call(q.after(gate), work, on_device);
    work.lists.reset();
    CHECK(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() != CL_COMPLETE);
    gate.setStatus(CL_COMPLETE);
    CHECK(harness::judge{work}(download(q, work, on_device, done)).fault.empty());
  }
}
