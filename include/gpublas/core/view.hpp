#pragma once
// Views name elements of an OpenCL buffer and own nothing. Sizes, offsets and strides count elements.

#include <cstddef>
#include <optional>

#include "arithmetic.hpp"
#include "error.hpp"
#include "scalar.hpp"

namespace gpublas {

/// A cl::Buffer or a cl_mem.
struct buffer_ref {
  cl_mem handle;

  buffer_ref(cl_mem raw) : handle{raw} {}
  buffer_ref(const cl::Buffer& buffer) : handle{buffer.get()} {}
};

/// `offset` is the lowest element in memory. With a negative increment the vector ends there, as in BLAS.
template <scalar T>
struct vector_view {
  cl_mem buffer = nullptr;
  std::size_t size = 0;
  std::ptrdiff_t increment = 1;
  std::size_t offset = 0;
  bool conjugate = false;
};

template <scalar T>
vector_view<T> vector(buffer_ref buffer, std::size_t size, std::ptrdiff_t increment = 1, std::size_t offset = 0) {
  return {buffer.handle, size, increment, offset};
}

/// One value on the device: a scalar, or an index.
template <class T>
struct element_view {
  cl_mem buffer = nullptr;
  std::size_t offset = 0;
};

template <class T>
element_view<T> element(buffer_ref buffer, std::size_t offset = 0) {
  return {buffer.handle, offset};
}

enum class layout { col_major, row_major };

template <scalar T>
struct matrix_view {
  cl_mem buffer = nullptr;
  std::size_t rows = 0;
  std::size_t columns = 0;
  std::size_t ld = 0;
  std::size_t offset = 0;
  layout order = layout::col_major;
  bool conjugate = false;

  [[nodiscard]] std::size_t row_stride() const { return order == layout::col_major ? 1 : ld; }
  [[nodiscard]] std::size_t column_stride() const { return order == layout::col_major ? ld : 1; }

  /// A line is a column of a column-major matrix, and a row of a row-major one.
  [[nodiscard]] std::size_t lines() const { return order == layout::col_major ? columns : rows; }
  [[nodiscard]] std::size_t line_length() const { return order == layout::col_major ? rows : columns; }

  /// The `height` x `width` part whose first element is (top, left).
  [[nodiscard]] matrix_view block(std::size_t top, std::size_t left, std::size_t height, std::size_t width) const {
    if (top > rows || height > rows - top || left > columns || width > columns - left)
      detail::fail(errc::shape_mismatch, "block: ", height, "x", width, " at (", top, ", ", left, ") is not inside a ",
                   rows, "x", columns, " matrix");
    const std::size_t start =
        detail::saturated_offset(detail::saturated_offset(offset, top, row_stride()), left, column_stride());
    return {buffer, height, width, ld, start, order, conjugate};
  }

  [[nodiscard]] vector_view<T> row(std::size_t index) const {
    return {buffer, columns, detail::as_increment(column_stride()), block(index, 0, 1, columns).offset, conjugate};
  }

  [[nodiscard]] vector_view<T> column(std::size_t index) const {
    return {buffer, rows, detail::as_increment(row_stride()), block(0, index, rows, 1).offset, conjugate};
  }
};

/// Element (i, j) is at offset + i + j * ld. Without `ld` the columns are adjacent.
template <scalar T>
matrix_view<T> col_major(buffer_ref buffer, std::size_t rows, std::size_t columns, std::optional<std::size_t> ld = {},
                         std::size_t offset = 0) {
  return {buffer.handle, rows, columns, ld.value_or(rows), offset, layout::col_major};
}

/// Element (i, j) is at offset + i * ld + j. Without `ld` the rows are adjacent.
template <scalar T>
matrix_view<T> row_major(buffer_ref buffer, std::size_t rows, std::size_t columns, std::optional<std::size_t> ld = {},
                         std::size_t offset = 0) {
  return {buffer.handle, rows, columns, ld.value_or(columns), offset, layout::row_major};
}

template <scalar T>
matrix_view<T> transposed(const matrix_view<T>& a) {
  const layout other = a.order == layout::col_major ? layout::row_major : layout::col_major;
  return {a.buffer, a.columns, a.rows, a.ld, a.offset, other, a.conjugate};
}

/// The complex conjugate of each element; a real matrix is unchanged.
template <scalar T>
matrix_view<T> conjugated(matrix_view<T> a) {
  a.conjugate = is_complex(precision_of<T>) && !a.conjugate;
  return a;
}

template <scalar T>
vector_view<T> conjugated(vector_view<T> x) {
  x.conjugate = is_complex(precision_of<T>) && !x.conjugate;
  return x;
}

/// The conjugate transpose.
template <scalar T>
matrix_view<T> adjoint(const matrix_view<T>& a) {
  return conjugated(transposed(a));
}

}  // namespace gpublas
