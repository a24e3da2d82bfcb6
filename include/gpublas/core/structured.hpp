#pragma once
// Views of band matrices and of triangles. A routine for symmetric or Hermitian matrices takes the stored triangle.

#include <cstddef>
#include <optional>

#include "view.hpp"

namespace gpublas {

enum class storage { dense, band, packed };

/// The diagonals from `above` over the main one to `below` under it. Nothing else of the matrix is read or written.
template <scalar T, storage Storage>
struct structured_view {
  matrix_view<T> whole;  ///< sizes, layout and buffer; only dense storage is indexed as that view says
  std::size_t below = 0, above = 0;
};

template <scalar T>
struct band_view : structured_view<T, storage::band> {};

template <scalar T, storage Storage = storage::dense>
struct triangle_view : structured_view<T, Storage> {
  bool unit_diagonal = false;  ///< the diagonal counts as ones, and is not read
};

/// Element (i, j) is at offset + above + i - j + j * ld. Without `ld`, it is below + above + 1.
template <scalar T>
band_view<T> col_major_band(buffer_ref buffer, std::size_t rows, std::size_t columns, std::size_t below,
                            std::size_t above, std::optional<std::size_t> ld = {}, std::size_t offset = 0) {
  return {{col_major<T>(buffer, rows, columns, ld.value_or(below + above + 1), offset), below, above}};
}

/// Element (i, j) is at offset + below + j - i + i * ld.
template <scalar T>
band_view<T> row_major_band(buffer_ref buffer, std::size_t rows, std::size_t columns, std::size_t below,
                            std::size_t above, std::optional<std::size_t> ld = {}, std::size_t offset = 0) {
  return {{row_major<T>(buffer, rows, columns, ld.value_or(below + above + 1), offset), below, above}};
}

/// A square matrix of which one triangle is stored, line after line with no gaps. `upper` or `lower` says which.
template <scalar T>
struct packed_view {
  matrix_view<T> whole;
};

template <scalar T>
packed_view<T> col_major_packed(buffer_ref buffer, std::size_t size, std::size_t offset = 0) {
  return {col_major<T>(buffer, size, size, {}, offset)};
}

template <scalar T>
packed_view<T> row_major_packed(buffer_ref buffer, std::size_t size, std::size_t offset = 0) {
  return {row_major<T>(buffer, size, size, {}, offset)};
}

namespace detail {

template <storage Storage, scalar T>
triangle_view<T, Storage> triangle_of(const matrix_view<T>& a, bool is_upper, std::size_t diagonals) {
  if (a.rows != a.columns)
    fail(errc::shape_mismatch, is_upper ? "upper" : "lower", ": the matrix is ", a.rows, "x", a.columns,
         ", not square");
  return {{a, is_upper ? 0 : diagonals, is_upper ? diagonals : 0}};
}

template <scalar T>
triangle_view<T> triangle_of(const matrix_view<T>& a, bool is_upper) {
  return triangle_of<storage::dense>(a, is_upper, a.rows);
}

template <scalar T>
triangle_view<T, storage::packed> triangle_of(const packed_view<T>& a, bool is_upper) {
  return triangle_of<storage::packed>(a.whole, is_upper, a.whole.rows);
}

/// The diagonals on the other side are left out.
template <scalar T>
triangle_view<T, storage::band> triangle_of(band_view<T> a, bool is_upper) {
  const bool by_columns = a.whole.order == layout::col_major;
  if (by_columns != is_upper) a.whole.offset = saturated_offset(a.whole.offset, by_columns ? a.above : a.below);
  return triangle_of<storage::band>(a.whole, is_upper, is_upper ? a.above : a.below);
}

template <class View>
concept structured = requires(View a) {
  a.whole;
  a.below;
};

}  // namespace detail

/// The upper triangle of a square matrix, band or packed matrix, with the diagonal.
template <class View>
auto upper(const View& a) -> decltype(detail::triangle_of(a, true)) {
  return detail::triangle_of(a, true);
}

template <class View>
auto lower(const View& a) -> decltype(detail::triangle_of(a, false)) {
  return detail::triangle_of(a, false);
}

/// The triangle with ones on its diagonal, whatever is stored there.
template <scalar T, storage Storage>
triangle_view<T, Storage> unit(triangle_view<T, Storage> a) {
  a.unit_diagonal = true;
  return a;
}

template <detail::structured View>
View transposed(View a) {
  a.whole = transposed(a.whole);
  std::swap(a.below, a.above);
  return a;
}

template <detail::structured View>
View conjugated(View a) {
  a.whole = conjugated(a.whole);
  return a;
}

template <detail::structured View>
View adjoint(const View& a) {
  return conjugated(transposed(a));
}

}  // namespace gpublas
