#pragma once
// Triangular solves, by substitution. As in reference BLAS, there is no test for a singular matrix.

#include <algorithm>

#include "../../db/tables/solve.hpp"
#include "matvec.hpp"

namespace gpublas {
namespace detail {

/// Some unknowns, and the part of the matrix that ties them to those solved before.
struct solve_panel {
  std::int64_t first, size;
  std::int64_t earlier = 0, skip = 0;  ///< where the unknowns that `before` multiplies start, and those that it affects
  stored_matrix before{};
};

/// The panel that follows `solved` unknowns.
inline solve_panel next_panel(const stored_matrix& a, int options, std::int64_t solved, std::int64_t largest) {
  const bool backward = (options & family<solve_params>::backward) != 0;
  const std::int64_t bandwidth = a.diagonals() - 1, size = std::min(largest, a.rows - solved);
  solve_panel panel{backward ? a.rows - solved - size : solved, size};
  const std::int64_t inputs = std::min(bandwidth, solved), outputs = std::min(bandwidth, size);
  if (inputs == 0) return panel;
  panel.earlier = backward ? panel.first + size : solved - inputs;
  panel.skip = backward ? size - outputs : 0;
  const std::int64_t affected = panel.first + panel.skip;
  panel.before = (options & matvec_family::row_sums) != 0 ? a.block(affected, panel.earlier, outputs, inputs)
                                                          : a.block(panel.earlier, affected, inputs, outputs);
  return panel;
}

/// A narrow band leaves little for the matrix-vector kernel to do, so its panels are as long as can be.
inline std::int64_t panel_size(const solve_params& params, const stored_matrix& a) {
  const bool is_narrow = a.diagonals() <= params.panel / 4;
  if (params.solver == solver::chained) return a.rows;
  if (params.solver == solver::serial) return is_narrow ? params.block : params.panel;
  // Not all at once: some drivers end kernels that run for long.
  return is_narrow ? 65536 : params.panel;
}

template <scalar T>
std::string_view enqueue_solve(const queue& q, std::string_view routine, const solve_params& params, sequence& steps,
                               const stored_matrix& a, strided x, int options) {
  constexpr precision type = precision_of<T>;
  const bool chained = params.solver == solver::chained;
  if (chained && scratch_limit(q) < scratch_start) return "the workspace is too small";
  std::int64_t largest = panel_size(params, a);

  matvec_params product;
  kernel_ref multiply;
  const auto cells_of = [&](const solve_panel& panel) {
    return panel.before.rows == 0 ? cell_grid{}
                                  : plan_cells(product, type, panel.before, options, q.facts().compute_units);
  };
  std::size_t scratch_bytes = chained ? scratch_start : 0;
  if (a.rows > largest) {
    choose_for<matvec_params, T>(q, routine, [&](const matvec_params& offered) {
      multiply = kernel_for(q, matvec_family::tiles_kernel(options, product = offered, type, q.facts()));
      return accepted;
    });
    for (std::int64_t solved = largest; solved < a.rows; solved += largest)
      scratch_bytes = std::max(scratch_bytes, cells_of(next_panel(a, options, solved, largest)).scratch_bytes);
  }
  if (scratch_bytes > scratch_limit(q)) {
    if (params.solver == solver::serial) return "the workspace is too small";
    largest = a.rows;
    scratch_bytes = 0;
  }

  const kernel_ref solve = kernel_for(q, family<solve_params>::kernel(params, type, q.facts()));
  cl_mem scratch = scratch_bytes != 0 ? steps.scratch(scratch_bytes) : nullptr;
  for (std::int64_t solved = 0; solved < a.rows; solved += largest) {
    const solve_panel panel = next_panel(a, options, solved, largest);
    const cell_grid cells = cells_of(panel);
    if (cells.groups() != 0) {
      const matvec_problem<compute_t<T>> sums{panel.before, x.from(panel.earlier), {}, 1, 0, options};
      steps.prepare(multiply, cells.groups(), sums.arguments(scratch, true), cells.arguments());
    }
    const auto arguments = argument_list(a.block(panel.first, panel.first, panel.size, panel.size).arguments(),
                                         x.from(panel.first).arguments(), options, scratch, panel.before.shape(),
                                         static_cast<cl_int>(panel.skip), cells.slot_arguments());
    if (solved + largest < a.rows) {
      steps.enqueue(role::advances, solve, 1, arguments);
    } else {
      steps.launch(solve, chained ? ceil_div(a.rows, params.block) : 1, arguments);
    }
  }
  return accepted;
}

template <scalar T, storage Storage>
cl::Event triangular_solve(const queue& q, std::string_view routine, const triangle_view<T, Storage>& a,
                           const vector_view<T>& x) {
  check_triangular(q, routine, a, x);
  const auto sizes = matrix_sizes(x.size, x.size);
  if (x.size == 0) return nothing_to_do(q, routine, precision_of<T>, sizes);
  const int options = triangular_options(a, x) | bit_if(a.unit_diagonal, family<solve_params>::unit_diagonal) |
                      bit_if(a.above != 0, family<solve_params>::backward);
  return dispatch<solve_params, T>(q, routine, sizes, [&](const solve_params& params, sequence& steps) {
    return enqueue_solve<T>(q, routine, params, steps, as_stored(a), x, options);
  });
}

}  // namespace detail

/// Solves A * x = b for a triangular A. x holds b at first.
template <scalar T>
cl::Event trsv(const queue& q, const triangle_view<T>& a, const vector_view<T>& x) {
  return detail::triangular_solve(q, "trsv", a, x);
}

/// trsv for a band matrix.
template <scalar T>
cl::Event tbsv(const queue& q, const triangle_view<T, storage::band>& a, const vector_view<T>& x) {
  return detail::triangular_solve(q, "tbsv", a, x);
}

/// trsv for packed storage.
template <scalar T>
cl::Event tpsv(const queue& q, const triangle_view<T, storage::packed>& a, const vector_view<T>& x) {
  return detail::triangular_solve(q, "tpsv", a, x);
}

}  // namespace gpublas
