// Values that users of other libraries have found wrong.

#include <cmath>
#include <gpublas/gpublas.hpp>

#include "../support/random_calls.hpp"

using tests::buffer_of;
using tests::contents;
using tests::shared_queue;
using complex = std::complex<float>;

TEST_CASE("gemv with beta = 0 never reads y", "[level2-contract]") {
  const cl::Buffer a = buffer_of<float>({1, 3, 2, 4}), x = buffer_of<float>({1, 1}), y = buffer_of<float>({NAN, NAN});
  gb::gemv(shared_queue(), 1, gb::col_major<float>(a, 2, 2), gb::vector<float>(x, 2), 0, gb::vector<float>(y, 2));
  CHECK(contents<float>(y) == std::vector<float>{3, 7});
}

TEST_CASE("a subnormal factor counts where the host takes it for zero", "[level2-contract]") {
#ifdef __SSE__
  if ((shared_queue().device().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_DENORM) == 0)
    return tests::skip("the device has no subnormals");
  const std::vector<float> zeros(4);
  const cl::Buffer a = buffer_of<float>({0x1p100F, 0x1p101F, 0x1p102F, 0x1p103F});
  const auto matrix = gb::col_major<float>(a, 2, 2);
  const auto results = [&] {
    const cl::Buffer y = buffer_of(zeros), b = buffer_of(zeros), c = buffer_of(zeros);
    gb::axpby(shared_queue(), 0x1p-140F, gb::vector<float>(a, 4), 2, gb::vector<float>(y, 4));
    gb::omatcopy(shared_queue(), 0x1p-140F, transposed(matrix), gb::col_major<float>(b, 2, 2));
    gb::gemv(shared_queue(), 0x1p-140F, matrix, gb::vector<float>(buffer_of<float>({1, 0}), 2), 0,
             gb::vector<float>(c, 2));
    return std::array{contents<float>(y), contents<float>(b), contents<float>(c)};
  };
  // The driver's threads start, and the kernels are built, in the usual mode.
  const auto usual = results();
  const unsigned mode = __builtin_ia32_stmxcsr(), as_with_fast_math = 0x8040;
  __builtin_ia32_ldmxcsr(mode | as_with_fast_math);
  const auto flushing = results();
  __builtin_ia32_ldmxcsr(mode);
  CHECK(flushing == usual);
  CHECK(flushing[0] == std::vector{0x1p-40F, 0x1p-39F, 0x1p-38F, 0x1p-37F});
#else
  tests::skip("the host has no SSE");
#endif
}

TEST_CASE("a band needs only its own diagonals", "[level2-contract]") {
  const cl::Buffer a = buffer_of<float>({2, 3, 4}), x = buffer_of<float>({1, 1, 1}),
                   y = buffer_of<float>({NAN, NAN, NAN});
  gb::gbmv(shared_queue(), 1, gb::col_major_band<float>(a, 3, 3, 0, 0), gb::vector<float>(x, 3), 0,
           gb::vector<float>(y, 3));
  CHECK(contents<float>(y) == std::vector<float>{2, 3, 4});
}

TEST_CASE("band and packed views have BLAS's layouts", "[level2-contract]") {
  const auto times_x = [](const auto& product, const auto& a) {
    const cl::Buffer x = buffer_of<float>({100, 10, 1});
    product(shared_queue(), a, gb::vector<float>(x, 3));
    return contents<float>(x);
  };
  const cl::Buffer packed = buffer_of<float>({1, 2, 3, 4, 5, 6}), band = buffer_of<float>({NAN, 1, 2, 3, 4, 5, 6, 7});
  CHECK(times_x(gb::tpmv<float>, upper(gb::col_major_packed<float>(packed, 3))) == std::vector<float>{124, 35, 6});
  CHECK(times_x(gb::tpmv<float>, lower(gb::col_major_packed<float>(packed, 3))) == std::vector<float>{100, 240, 356});
  CHECK(times_x(gb::tpmv<float>, upper(gb::row_major_packed<float>(packed, 3))) == std::vector<float>{123, 45, 6});
  CHECK(times_x(gb::tbmv<float>, upper(gb::col_major_band<float>(band, 3, 3, 1, 1))) == std::vector<float>{130, 46, 7});
  CHECK(times_x(gb::tbmv<float>, lower(gb::col_major_band<float>(band, 3, 3, 1, 1))) ==
        std::vector<float>{100, 240, 57});
  CHECK(times_x(gb::tbmv<float>, transposed(unit(upper(gb::row_major_band<float>(band, 3, 3, 1, 1))))) ==
        std::vector<float>{100, 210, 51});
}

TEST_CASE("gemv in half accumulates in float", "[level2-contract]") {
  const cl::Buffer ones = buffer_of(std::vector<gb::half>(4096, gb::half{1})), y = buffer_of(std::vector<gb::half>(1));
  gb::gemv(shared_queue(), 1, gb::col_major<gb::half>(ones, 1, 4096), gb::vector<gb::half>(ones, 4096), 0,
           gb::vector<gb::half>(y, 1));
  CHECK(contents<gb::half>(y)[0] == 4096.0F);
}

TEST_CASE("an infinite element of x reaches only the outputs that depend on it", "[level2-contract]") {
  for (const gb::queue& q : tests::both_shapes(gb::precision::f32)) {
    for (harness::request asked : std::vector<harness::request>{{"trmv"}, {"tbmv"}, {"gbmv"}, {"sbmv"}}) {
      for (const std::size_t bandwidth : {2, 70}) {
        for (const char* form : {"LN", "UT", "LT"}) {
          asked.sizes = asked.routine == "trmv"   ? std::vector<std::size_t>{300}
                        : asked.routine == "gbmv" ? std::vector<std::size_t>{300, 300, bandwidth, 1}
                                                  : std::vector<std::size_t>{300, bandwidth};
          asked.form = asked.routine == "gbmv" ? form + 1 : form;
          harness::job work = make_job(asked);
          work.operands[1].set(150, 0, INFINITY);
          tests::check_job(q, work);
        }
      }
    }
    const cl::Buffer diagonal = buffer_of<float>({2, 2, 2}), x = buffer_of<float>({INFINITY, 4, 6});
    gb::tbsv(q, lower(gb::col_major_band<float>(diagonal, 3, 3, 0, 0)), gb::vector<float>(x, 3));
    CHECK(contents<float>(x) == std::vector<float>{INFINITY, 2, 3});
  }
}

TEST_CASE("solves substitute and divide exactly", "[level2-contract]") {
  const cl::Buffer a = buffer_of<float>({1, 2, 3, 0, -1, -2, 0, 0, 1}), x = buffer_of<float>({-1, -1, 0.5});
  gb::trsv(shared_queue(), lower(gb::col_major<float>(a, 3, 3)), gb::vector<float>(x, 3));
  CHECK(contents<float>(x) == std::vector<float>{-1, -1, 1.5});

  const cl::Buffer d = buffer_of<complex>({49, {3e30F, 4e30F}, {3e-30F, -4e-30F}}),
                   b = buffer_of<complex>({343, {-8e30F, 6e30F}, {3e-30F, -4e-30F}});
  gb::tbsv(shared_queue(), upper(gb::col_major_band<complex>(d, 3, 3, 0, 0)), gb::vector<complex>(b, 3));
  const std::vector<complex> quotients = contents<complex>(b);
  CHECK(std::abs(quotients[0] - complex{7}) <= 0x1p-21F);
  CHECK(std::abs(quotients[1] - complex{0, 2}) < 1e-6F);
  CHECK(std::abs(quotients[2] - complex{1}) < 1e-6F);
}

TEST_CASE("triangular routines pass over a column whose x is zero", "[level2-contract]") {
  for (const gb::queue& q : tests::both_shapes(gb::precision::f32)) {
    for (const std::size_t size : {2, 700}) {
      // The first column is 0 and then Inf. The rest is twice the identity.
      std::vector<float> values(size * size), given(size, 4);
      for (std::size_t i = 1; i < size; ++i) values[i] = INFINITY, values[i * (size + 1)] = 2;
      given[0] = 0;
      const cl::Buffer a = buffer_of(values), x = buffer_of(given);
      gb::trsv(q, lower(gb::col_major<float>(a, size, size)), gb::vector<float>(x, size));
      CHECK(contents<float>(x).back() == 2);
      gb::trmv(q, lower(gb::col_major<float>(a, size, size)), gb::vector<float>(x, size));
      CHECK((contents<float>(x) == given));
    }
  }
}

TEST_CASE("dividing by an infinite complex number gives zero", "[level2-contract]") {
  const cl::Buffer a = buffer_of<complex>({{INFINITY, 1}}), x = buffer_of<complex>({{1, 1}});
  gb::trsv(shared_queue(), lower(gb::col_major<complex>(a, 1, 1)), gb::vector<complex>(x, 1));
  CHECK(contents<complex>(x)[0] == complex{});
}

TEST_CASE("ill-conditioned triangles leave a small residual", "[level2-contract]") {
  harness::random_source random{5};
  for (int call = 0; call < 40; ++call) {
    harness::job work =
        harness::make_job({"trsv", gb::precision::f32, {16}, std::array{"LN", "UN", "LT", "UT"}[call % 4]});
    harness::operand& a = work.operands[0];
    a.fill_randomly(random);
    const harness::operand& b = work.operands[1];
    const harness::host_array x = run(shared_queue(), work)[1];
    for (std::size_t i = 0; i < 16; ++i) {
      double residual = -b.get(i).real(), size = 0;
      for (std::size_t j = 0; j < 16; ++j) {
        residual += (a.get(i, j) * x.get(j)).real();
        size += std::abs(a.get(i, j) * x.get(j));
      }
      CHECK(std::abs(residual) <= 16 * 0x1p-24 * size);
    }
  }
}

TEST_CASE("geam may update one of its inputs", "[level2-contract]") {
  const cl::Buffer a = buffer_of<float>({1, 2, 3, 4}), c = buffer_of<float>({10, 20, 30, 40});
  const auto c_view = gb::col_major<float>(c, 2, 2);
  gb::geam(shared_queue(), 2, c_view, 1, gb::row_major<float>(a, 2, 2), c_view);
  CHECK(contents<float>(c) == std::vector<float>{21, 43, 62, 84});
  tests::check_error(gb::errc::unsupported_view, {"omatcopy: a", "in place"},
                     [&] { gb::omatcopy(shared_queue(), 1, transposed(c_view), c_view); });
}

TEST_CASE("calls of several kernels keep their order behind an event on an out-of-order queue", "[level2-contract]") {
  const gb::queue q = tests::out_of_order_queue();
  for (const harness::request& asked : std::vector<harness::request>{{"trsv", gb::precision::f32, {1500}},
                                                                     {"symv", gb::precision::f32, {1500}},
                                                                     {"tbmv", gb::precision::f32, {1500, 2}},
                                                                     {"dot", gb::precision::f32, {900000}}}) {
    const harness::job work = make_job(asked);
    const std::vector<cl::Buffer> buffers = upload(q, work);
    cl::UserEvent gate{q.context()};
    const cl::Event done = work.kind->call(q.after(gate), work, buffers);
    CHECK(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING);
    gate.setStatus(CL_COMPLETE);
    CHECK(harness::judge{work}(download(q, work, buffers, done)).fault.empty());
  }
}

TEST_CASE("bad matrices are named", "[level2-contract]") {
  const gb::queue& q = shared_queue();
  const cl::Buffer buffer = buffer_of(std::vector<float>(9, 1));
  const auto x = gb::vector<float>(buffer, 4);
  tests::check_error(gb::errc::shape_mismatch, {"gemv: x has 4", "columns of a is 2"},
                     [&] { gb::gemv(q, 1, gb::col_major<float>(buffer, 4, 2), x, 0, x); });
  tests::check_error(gb::errc::shape_mismatch, {"upper", "4x2"}, [&] { upper(gb::col_major<float>(buffer, 4, 2)); });
  tests::check_error(gb::errc::invalid_stride, {"gbmv: a", "3 diagonals"},
                     [&] { gb::gbmv(q, 1, gb::col_major_band<float>(buffer, 4, 4, 1, 1, 2), x, 0, x); });
  tests::check_error(gb::errc::buffer_too_small, {"gbmv: a"},
                     [&] { gb::gbmv(q, 1, gb::col_major_band<float>(buffer, 4, 4, 1, 1), x, 0, x); });
  tests::check_error(gb::errc::too_large, {"gbmv: a"},
                     [&] { gb::gbmv(q, 1, gb::col_major_band<float>(buffer, 4, 4, SIZE_MAX, 1), x, 0, x); });
  tests::check_error(gb::errc::buffer_too_small, {"spr: a"},
                     [&] { gb::spr(q, 1, x, upper(gb::col_major_packed<float>(buffer, 4))); });
  tests::check_error(gb::errc::unsupported_view, {"spmv: a", "unit"},
                     [&] { gb::spmv(q, 1, unit(upper(gb::col_major_packed<float>(buffer, 4))), x, 0, x); });
  CHECK(contents<float>(buffer) == std::vector<float>(9, 1));
}
