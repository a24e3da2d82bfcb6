#pragma once
// An input of a product, as the engines see it: A as m x k, or B as n x k. See operand.cl.

#include <cstddef>

#include "../../core/argument_list.hpp"
#include "../../core/structured.hpp"
#include "../../kernels/gemm/grid.hpp"
#include "../../kernels/gemm/sources.hpp"

namespace gpublas::detail {

/// Moves on in a list, if there is one.
constexpr cl_long list_from(cl_long start, std::size_t member) {
  return start < 0 ? start : start + static_cast<cl_long>(member);
}

/// The engines read dense operands, and the portable one can gather the others by elements. Otherwise they are staged:
/// written out in the workspace, piece by piece.
enum class operand_form { dense, overwritten, symmetric, hermitian, triangular, unit_triangular, patches };

static_assert(operand_form::symmetric == operand_form{gemm_sources::structure_cl.constant("SYMMETRIC")} &&
              operand_form::hermitian == operand_form{gemm_sources::structure_cl.constant("HERMITIAN")} &&
              operand_form::unit_triangular == operand_form{gemm_sources::structure_cl.constant("UNIT_TRIANGULAR")});

struct gemm_operand {
  cl_mem buffer;  ///< null for the workspace
  std::size_t offset, ld;
  bool k_major, conjugate;
  std::size_t stride = 0;  ///< between members; if they are listed, a number that divides all their offsets
  cl_long list = -1;       ///< the entry that has the first member's offset, if they are listed
  operand_form form = operand_form::dense;
  gemm_band band{};                ///< the steps of k that a row has, or has stored
  std::size_t row = 0, depth = 0;  ///< where this part starts, unless it is dense
  bool is_gathered = false;

  [[nodiscard]] bool is_listed() const { return list >= 0; }
  [[nodiscard]] bool is_staged() const { return form != operand_form::dense && !is_gathered; }
  /// Whether all lines start at multiples of 16 bytes. Tensor maps also need strides of under 2^40 bytes.
  [[nodiscard]] bool is_aligned(precision type) const {
    const std::size_t strides = (ld | stride) * element_bytes(type);
    return is_staged() || ((offset * element_bytes(type) | strides) % 16 == 0 && std::uint64_t{strides} >> 40U == 0);
  }
  [[nodiscard]] bool is_mirrored() const { return form == operand_form::symmetric || form == operand_form::hermitian; }
  [[nodiscard]] gemm_band nonzero_band() const { return is_mirrored() ? gemm_band{} : band; }
  [[nodiscard]] std::size_t members(std::size_t count) const { return is_listed() || stride != 0 ? count : 1; }

  /// Lines and positions in them, for rows and steps of k.
  [[nodiscard]] std::pair<std::size_t, std::size_t> as_stored(std::size_t rows, std::size_t steps) const {
    return k_major ? std::pair{rows, steps} : std::pair{steps, rows};
  }

  [[nodiscard]] gemm_operand from(std::size_t first_row, std::size_t first_step, std::size_t first_member) const {
    gemm_operand x = *this;
    const auto [line, position] = as_stored(first_row, first_step);
    x.offset += (is_listed() ? 0 : first_member * stride) + (form == operand_form::dense ? line * ld + position : 0);
    x.list = list_from(list, first_member);
    x.band = band.from(first_row, first_step);
    x.row += first_row;
    x.depth += first_step;
    return x;
  }

  [[nodiscard]] auto arguments(cl_mem workspace) const {
    return argument_list(buffer != nullptr ? buffer : workspace, packed<cl_long4>(offset, ld, conjugate, k_major));
  }
  /// The form and the side of structure.cl.
  [[nodiscard]] cl_int2 structure_argument() const {
    return packed<cl_int2>(form, band.is_open() ? 0 : (band.after == gemm_band::open) == k_major ? 1 : -1);
  }

  [[nodiscard]] cl_long stride_argument() const { return is_listed() ? -1 : static_cast<cl_long>(stride); }
};

template <scalar T>
gemm_operand as_operand(const matrix_view<T>& x) {
  // Adjacent lines of one element are one line the other way, which can be read in runs.
  const bool is_turned = x.line_length() == 1 && x.ld == 1 && x.lines() > 1;
  // The stride of a single line means nothing, so it must not spoil alignment or overflow.
  const std::size_t ld = x.lines() > 1 && !is_turned ? x.ld : round_up(x.rows * x.columns, 16);
  return {x.buffer, x.offset, ld, (x.order == layout::row_major) != is_turned, x.conjugate};
}

/// The columns that each row of a triangle has.
template <scalar T>
gemm_band band_of_rows(const triangle_view<T>& x) {
  return x.below == 0 ? gemm_band{.before = 0} : gemm_band{.after = 0};
}

}  // namespace gpublas::detail
