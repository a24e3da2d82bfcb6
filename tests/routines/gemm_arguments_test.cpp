#include <gpublas/runtime/default_queue.hpp>

#include "../support/gemm.hpp"

using tests::buffer_of;
using tests::contents;

TEST_CASE("bad arguments of gemm are named and leave the output alone", "[gemm-arguments]") {
  const gb::queue& q = tests::shared_queue();
  const cl::Buffer input = buffer_of(std::vector<float>(12, 1)), output = buffer_of(std::vector<float>(9, 7));
  const auto a = gb::col_major<float>(input, 3, 4), b = gb::col_major<float>(input, 4, 3),
             c = gb::col_major<float>(output, 3, 3);
  const auto check_a = [&](gb::errc code, const std::string& phrase, const gb::matrix_view<float>& bad) {
    tests::check_error(code, {"gemm: a ", phrase}, [&] { gb::gemm(q, 1, bad, b, 0, c); });
  };

  check_a(gb::errc::shape_mismatch, "a is 4x3, b is 4x3 and c is 3x3", b);
  check_a(gb::errc::invalid_stride, "leading dimension 2, but its columns have 3",
          gb::col_major<float>(input, 3, 4, 2));
  check_a(gb::errc::invalid_stride, "leading dimension 3, but its rows have 4", gb::row_major<float>(input, 3, 4, 3));
  check_a(gb::errc::invalid_stride, "leading dimension 0", gb::col_major<float>(input, 3, 4, 0));
  check_a(gb::errc::buffer_too_small, "holds 12", gb::col_major<float>(input, 3, 4, 3, 1));
  check_a(gb::errc::buffer_too_small, "holds 12", gb::col_major<float>(input, 3, 4, SIZE_MAX / 3 + 1));
  check_a(gb::errc::buffer_too_small, "holds 12", gb::col_major<float>(input, 3, 4, 3, SIZE_MAX - 5));
  check_a(gb::errc::invalid_buffer, "null", gb::col_major<float>(cl::Buffer{}, 3, 4));
  const cl::Buffer foreign = buffer_of(std::vector<float>(12), gb::make_queue(q.device()));
  check_a(gb::errc::invalid_buffer, "another context", gb::col_major<float>(foreign, 3, 4));

  tests::check_error(gb::errc::buffer_too_small, {"gemm: c "},
                     [&] { gb::gemm(q, 1, a, b, 0, gb::col_major<float>(output, 3, 3, 4)); });
  const auto endless = gb::col_major<float>(input, 3, gb::max_dimension + 1);
  tests::check_error(gb::errc::too_large, {"2147483647"}, [&] { gb::gemm(q, 1, endless, transposed(endless), 0, c); });
  CHECK(contents<float>(output) == std::vector<float>(9, 7));
}

TEST_CASE("double on a device without it is an error", "[gemm-arguments]") {
  const gb::queue q{tests::shared_queue().commands()};
  gb::queue::internals::state(q).facts.has_double = false;
  const auto x = gb::col_major<double>(cl::Buffer{}, 0, 0);
  tests::check_error(gb::errc::unsupported_precision, {"gemm", "cl_khr_fp64"}, [&] { gb::gemm(q, 1, x, x, 0, x); });
}

TEST_CASE("an empty operand needs no buffer", "[gemm-arguments]") {
  const gb::queue& q = tests::shared_queue();
  const cl::Buffer c = buffer_of<float>({3});
  const auto none = gb::col_major<float>(cl::Buffer{}, 1, 0);
  gb::gemm(q, INFINITY, none, transposed(none), 2, gb::col_major<float>(c, 1, 1));
  CHECK(contents<float>(c) == std::vector<float>{6});
  CHECK(gb::gemm(q, 1, transposed(none), none, 0, gb::col_major<float>(cl::Buffer{}, 0, 0)).wait() == CL_SUCCESS);
}

TEST_CASE("the stride of a single line is not used", "[gemm-arguments]") {
  const cl::Buffer x = buffer_of<float>({2, 3}), c = buffer_of<float>({0});
  const auto column = gb::col_major<float>(x, 2, 1, SIZE_MAX);
  gb::gemm(tests::shared_queue(), 1, transposed(column), column, 0, gb::row_major<float>(c, 1, 1, SIZE_MAX));
  CHECK(contents<float>(c) == std::vector<float>{13});
}
