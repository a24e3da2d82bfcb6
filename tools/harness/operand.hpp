#pragma once
// An operand of a call: where its elements lie in an array, and their values. All else in the array is NaN.

#include <cstddef>
#include <functional>
#include <gpublas/core/structured.hpp>

#include "host_array.hpp"

namespace harness {

/// Unused elements around an operand and between its lines.
struct spacing {
  std::size_t before = 0, between = 0, after = 0;
};

/// What the elements outside the stored band are, and what the diagonal means.
enum class structure { general, symmetric, hermitian, unit_triangular };

/// A matrix, a vector (one column, with `ld` as its increment) or a single value.
struct operand {
  static constexpr std::size_t all = SIZE_MAX / 4;

  std::size_t rows = 0, columns = 0, ld = 0, offset = 0;
  gb::layout order = gb::layout::col_major;
  bool conjugate = false;
  gb::storage storage = gb::storage::dense;
  std::size_t below = all, above = all;
  harness::structure structure = harness::structure::general;
  std::size_t members = 1, stride = 0;  ///< of a batch, whose columns are those of all its members
  bool backwards = false;               ///< a vector with a negative increment
  bool is_index = false;                ///< a 32-bit index, kept in an array of float
  bool is_input = false, is_output = false;
  host_array data{};

  [[nodiscard]] std::size_t member_columns() const { return columns / std::max<std::size_t>(members, 1); }
  [[nodiscard]] bool holds(std::size_t i, std::size_t j) const { return i <= j + below && j <= i + above; }
  [[nodiscard]] std::size_t index(std::size_t i, std::size_t j) const;

  /// A stored element, taken from an array that is laid out like `data`.
  [[nodiscard]] number stored(const host_array& from, std::size_t i, std::size_t j) const;
  /// Any element, as the routine sees it.
  [[nodiscard]] number get(std::size_t i, std::size_t j = 0) const;
  void set(std::size_t i, std::size_t j, number value);

  void fill(const std::function<number(std::size_t i, std::size_t j)>& value);
  /// Also makes the operand an input. What its structure says is not read stays NaN.
  void fill_randomly(random_source& random, double scale = 1);

  /// Calls `visit(first, count)` for each stretch of the array that holds elements, in rising order.
  void for_each_stretch(const std::function<void(std::size_t, std::size_t)>& visit) const;
  [[nodiscard]] std::size_t stored_elements() const;

  [[nodiscard]] std::ptrdiff_t increment() const { return static_cast<std::ptrdiff_t>(ld) * (backwards ? -1 : 1); }

  template <gb::scalar T>
  [[nodiscard]] gb::matrix_view<T> matrix(cl_mem buffer) const {
    return {buffer, rows, member_columns(), ld, offset, order, conjugate && is_complex(data.type())};
  }
  template <gb::scalar T>
  [[nodiscard]] gb::vector_view<T> vector(cl_mem buffer) const {
    return {buffer, rows, increment(), offset, conjugate && is_complex(data.type())};
  }
};

/// Gives `x`, whose other fields are set, its layout and an array of NaNs. `form` is BLAS's letter for a column-major
/// array: N, T, C, or R for conjugated only.
operand laid_out(operand x, gb::precision type, char form, spacing gaps);

operand make_matrix(gb::precision type, std::size_t rows, std::size_t columns, char form, spacing gaps);
/// The members have `gap` unused elements between them. A single one has a stride of 0.
operand make_batch(gb::precision type, std::size_t rows, std::size_t columns, std::size_t members, char form,
                   spacing gaps, std::size_t gap);
operand make_vector(gb::precision type, std::size_t size, std::ptrdiff_t increment, bool conjugate, spacing gaps);

}  // namespace harness
