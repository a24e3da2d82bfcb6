#pragma once
// The host's side of stored_matrix.cl.

#include <algorithm>
#include <cstdint>

#include "../../core/argument_list.hpp"
#include "../../core/structured.hpp"

namespace gpublas::detail {

struct stored_matrix {
  cl_mem buffer;
  std::int64_t origin, stride;
  int growth;
  std::int64_t rows, columns, below, above;

  [[nodiscard]] bool is_dense() const { return below >= rows - 1 && above >= columns - 1; }
  [[nodiscard]] std::int64_t diagonals() const { return below + above + 1; }

  /// Bandwidths past the sizes mean nothing more.
  [[nodiscard]] stored_matrix clamped() const {
    // Not std::clamp, whose bounds would cross for a 0 by 0 matrix.
    return {buffer,
            origin,
            stride,
            growth,
            rows,
            columns,
            std::min(std::max(below, -columns), rows - 1),
            std::min(std::max(above, -rows), columns - 1)};
  }

  [[nodiscard]] stored_matrix block(std::int64_t top, std::int64_t left, std::int64_t height,
                                    std::int64_t width) const {
    const std::int64_t start = origin + top + left * stride + growth * (left * (left + 1) / 2);
    return stored_matrix{buffer, start, stride + growth * left, growth,
                         height, width, below - top + left,     above + top - left}
        .clamped();
  }

  [[nodiscard]] cl_int4 shape() const { return packed<cl_int4>(rows, columns, below, above); }
  [[nodiscard]] auto arguments() const {
    return argument_list(buffer, packed<cl_long8>(origin, stride, growth, 0, rows, columns, below, above));
  }
};

/// The view as it is stored: its transpose, if it is row-major.
template <scalar T, storage Storage>
stored_matrix as_stored(structured_view<T, Storage> a) {
  if (a.whole.order == layout::row_major) a = transposed(a);
  const auto wide = [](std::size_t value) { return static_cast<std::int64_t>(value); };
  // The stride of a single line means nothing, and may be too large to compute with.
  const std::int64_t ld = a.whole.columns > 1 ? wide(a.whole.ld) : 0;
  stored_matrix s{a.whole.buffer,        wide(a.whole.offset), ld,           0, wide(a.whole.rows),
                  wide(a.whole.columns), wide(a.below),        wide(a.above)};
  if (Storage == storage::band) {
    s.origin += s.above;
    s.stride -= 1;
  } else if (Storage == storage::packed) {
    s.growth = a.below == 0 ? 1 : -1;
    s.stride = a.below == 0 ? 0 : s.rows;
  }
  return s.clamped();
}

template <scalar T>
structured_view<T, storage::dense> as_structured(const matrix_view<T>& a) {
  return {a, a.rows, a.columns};
}

}  // namespace gpublas::detail
