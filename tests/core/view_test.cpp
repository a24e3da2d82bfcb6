#include <gpublas/core/view.hpp>

#include "../support/support.hpp"

namespace {
constexpr cl_mem no_buffer = nullptr;  // NOLINT(misc-misplaced-const)
}

TEST_CASE("parts of a matrix start at the right element", "[view]") {
  const auto by_columns = gb::col_major<float>(no_buffer, 4, 6, 10, 100);
  CHECK(by_columns.block(1, 2, 3, 4).offset == 121);
  CHECK(by_columns.row(3).offset == 103);
  CHECK(by_columns.row(3).increment == 10);
  CHECK(by_columns.column(5).offset == 150);
  CHECK(by_columns.column(5).size == 4);

  const auto by_rows = gb::row_major<float>(no_buffer, 4, 6);
  CHECK(by_rows.ld == 6);
  CHECK(by_rows.block(1, 2, 3, 4).offset == 8);
  CHECK(by_rows.column(5).increment == 6);
  CHECK(transposed(by_rows).block(2, 1, 4, 3).offset == 8);
}

TEST_CASE("a part outside its matrix is refused", "[view]") {
  const auto a = gb::col_major<float>(no_buffer, 4, 6);
  CHECK(a.block(4, 6, 0, 0).rows == 0);
  tests::check_error(gb::errc::shape_mismatch, {"4x4 at (1, 2)", "4x6"}, [&] { (void)a.block(1, 2, 4, 4); });
  tests::check_error(gb::errc::shape_mismatch, {}, [&] { (void)a.block(2, 0, SIZE_MAX, 1); });
  tests::check_error(gb::errc::shape_mismatch, {}, [&] { (void)a.column(6); });
}

TEST_CASE("conjugation undoes itself and leaves real matrices alone", "[view]") {
  const auto z = gb::col_major<std::complex<float>>(no_buffer, 2, 3);
  CHECK(adjoint(z).conjugate);
  CHECK(adjoint(z).rows == 3);
  CHECK_FALSE(conjugated(adjoint(z)).conjugate);
  CHECK_FALSE(adjoint(gb::col_major<double>(no_buffer, 2, 3)).conjugate);
}
