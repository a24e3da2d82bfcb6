#pragma once
// An operand of a call: where its elements lie in an array, and their values. All else in the array is NaN.

#include <cstddef>
#include <functional>
#include <gpublas/core/view.hpp>

#include "host_array.hpp"

namespace harness {

/// Unused elements around an operand and between its lines.
struct spacing {
  std::size_t before = 0, between = 0, after = 0;
};

struct operand {
  std::size_t rows = 0, columns = 0, ld = 0, offset = 0;
  gb::layout order = gb::layout::col_major;
  bool conjugate = false;
  bool is_output = false;
  host_array data{};

  [[nodiscard]] std::size_t index(std::size_t i, std::size_t j) const {
    return offset + (order == gb::layout::col_major ? i + j * ld : i * ld + j);
  }

  /// Element (i, j) as the routine sees it, taken from `from`, which is laid out like `data`.
  [[nodiscard]] number get(const host_array& from, std::size_t i, std::size_t j) const;
  [[nodiscard]] number get(std::size_t i, std::size_t j) const { return get(data, i, j); }
  void set(std::size_t i, std::size_t j, number value);

  void fill(const std::function<number(std::size_t i, std::size_t j)>& value);
  void fill_randomly(random_source& random);

  /// Calls `visit(first, count)` for each stretch of the array that holds elements, in rising order.
  void for_each_stretch(const std::function<void(std::size_t, std::size_t)>& visit) const;

  template <gb::scalar T>
  [[nodiscard]] gb::matrix_view<T> matrix(cl_mem buffer) const {
    return {buffer, rows, columns, ld, offset, order, conjugate && is_complex(data.type())};
  }
};

/// A matrix of NaNs. `form` is BLAS's letter for a column-major array: N, T, C, or R for conjugated only.
operand make_matrix(gb::precision type, std::size_t rows, std::size_t columns, char form, spacing gaps);

}  // namespace harness
