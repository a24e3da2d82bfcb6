#pragma once
// Cuts a matrix into the cells of cells.cl: enough to fill the device, and as few slots as that allows.

#include <algorithm>
#include <bit>

#include "../../core/argument_list.hpp"
#include "../common/stored_matrix.hpp"
#include "family.hpp"

namespace gpublas::detail {

struct cell_grid {
  std::size_t row_items = 1;
  std::size_t height = 1, width = 1;
  std::size_t cell_rows = 0, cells_wide = 0;  ///< rows of cells, and the most cells in the band in one of them
  std::size_t row_slots = 0, column_slots = 0;
  std::size_t scratch_bytes = 0;  ///< if the sums go to slots

  [[nodiscard]] std::size_t groups() const { return cell_rows * cells_wide; }
  [[nodiscard]] auto slot_arguments() const {
    return argument_list(packed<cl_uint2>(height, width), static_cast<cl_uint>(row_slots));
  }
  [[nodiscard]] auto arguments() const {
    return argument_list(slot_arguments(), static_cast<cl_uint>(cell_rows), static_cast<cl_uint>(row_items));
  }
};

inline cell_grid plan_cells(const matvec_params& p, precision type, const stored_matrix& a, int options,
                            std::size_t compute_units) {
  const auto m = static_cast<std::size_t>(a.rows), n = static_cast<std::size_t>(a.columns),
             diagonals = static_cast<std::size_t>(a.diagonals());
  const std::size_t items = p.items, run = run_elements(p, type);
  const bool rows = (options & matvec_family::row_sums) != 0, columns = (options & matvec_family::column_sums) != 0;
  // A work-group gets through this many elements in about the time that a second launch would take.
  const std::size_t quick_share = (std::size_t{1} << 18U) / element_bytes(type);
  const std::size_t enough_groups = (items == 1 ? 2 : 4) * compute_units, plenty_of_groups = 4 * enough_groups;

  // Work-items stand no taller than the columns, and no wider than the rows.
  const auto standing = [&](std::size_t wanted) {
    const std::size_t tallest = std::bit_ceil(ceil_div(std::min(m, diagonals), run));
    const std::size_t shortest = items / std::min(items, std::bit_ceil(ceil_div(n, p.runs)));
    return std::min({std::max(wanted, shortest), tallest, items});
  };

  // At first each cell spans the whole of the direction that is summed.
  cell_grid grid;
  grid.row_items = standing(rows ? 32 : 64);
  if (!columns && a.is_dense()) {
    // Lower cells give more of them, which may save the second launch.
    const std::size_t lower = standing(std::max<std::size_t>(2, std::bit_floor(m / run / enough_groups)));
    if (4 * lower * run * n <= quick_share || lower >= 8) grid.row_items = lower;
  }
  const std::size_t block = grid.row_items * run, strip = items / grid.row_items * p.runs;
  if (rows) {
    const std::size_t tallest = block * p.repeats;
    grid.height = round_up(ceil_div(m, ceil_div(m, tallest)), block);
    grid.width = round_up(n, strip);
  } else {
    grid.height = round_up(m, block);
    grid.width = round_up(
        std::max<std::size_t>(1, std::min(n / plenty_of_groups, quick_share / 4 / std::min(m, diagonals))), strip);
  }

  // Then that direction is cut, if the cells are few and long, or of unequal work.
  const std::size_t lines = rows ? ceil_div(m, grid.height) : ceil_div(n, grid.width),
                    thickness = rows ? grid.height : grid.width;
  const std::size_t length = std::min(rows ? n : m, thickness + diagonals);
  if (!a.is_dense() || columns == rows || (lines < enough_groups && thickness * length > quick_share)) {
    // Equal cells are best all running at once. Unequal ones even out only if there are many.
    const std::size_t wanted =
        a.is_dense() ? std::max<std::size_t>(1, 2 * enough_groups / lines) : ceil_div(2 * plenty_of_groups, lines);
    const std::size_t cuts =
        std::clamp<std::size_t>((items == 1 ? 8 : 16) * thickness * length / quick_share, 1, wanted);
    (rows ? grid.width : grid.height) = round_up(ceil_div(length, cuts), rows ? strip : block);
  }

  grid.height = std::min(grid.height, std::size_t{1} << 28U);
  grid.width = std::min(grid.width, std::size_t{1} << 28U);
  const auto most_cells = [&](std::size_t size, std::size_t cell, std::size_t other_side) {
    return std::min(ceil_div(size, cell), ceil_div(other_side + diagonals, cell) + 1);
  };
  grid.cell_rows = ceil_div(m, grid.height);
  grid.cells_wide = most_cells(n, grid.width, grid.height);
  grid.row_slots = rows ? grid.cells_wide : 0;
  grid.column_slots = columns ? most_cells(m, grid.height, grid.width) : 0;
  grid.scratch_bytes = scratch_start + (grid.row_slots * m + grid.column_slots * n) * parts(type) * real_bytes(type);
  return grid;
}

}  // namespace gpublas::detail
