#pragma once
// Every matrix-vector product as row sums, column sums or both of a stored matrix.

#include <algorithm>
#include <bit>

#include "../../db/tables/matvec.hpp"
#include "../../kernels/matvec/cells.hpp"
#include "../level1/map.hpp"

namespace gpublas::detail {

template <class Scalar>
struct matvec_problem {
  stored_matrix a;
  strided x, y;
  Scalar alpha, beta;
  int options;
  bool in_place = false;  ///< y is x, and the matrix is triangular

  [[nodiscard]] bool has(matvec_family::option wanted) const { return (options & wanted) != 0; }
  [[nodiscard]] std::size_t outputs() const {
    return static_cast<std::size_t>(has(matvec_family::row_sums) ? a.rows : a.columns);
  }
  [[nodiscard]] std::size_t diagonals() const { return static_cast<std::size_t>(a.diagonals()); }

  /// MATVEC_PARAMETERS of sums.cl.
  [[nodiscard]] auto arguments(cl_mem scratch, bool to_scratch) const {
    return argument_list(a.arguments(), x.arguments(), y.arguments(), alpha, beta, options, scratch,
                         cl_int{to_scratch});
  }
};

/// The options for multiplying by a matrix that is stored in this order.
constexpr int one_sum(layout order, bool conjugate) {
  return order == layout::col_major
             ? matvec_family::row_sums | bit_if(conjugate, matvec_family::conjugate_in_rows)
             : matvec_family::column_sums | bit_if(conjugate, matvec_family::conjugate_in_columns);
}

template <scalar T>
void enqueue_tiles(const queue& q, const matvec_params& params, sequence& steps, const matvec_problem<compute_t<T>>& p,
                   const cell_grid& cells, bool direct) {
  const kernel_ref tiles = kernel_for(q, matvec_family::tiles_kernel(p.options, params, precision_of<T>, q.facts()));
  if (direct) return steps.launch(tiles, cells.groups(), p.arguments(nullptr, false), cells.arguments());
  const kernel_ref finish = kernel_for(q, matvec_family::finish_kernel(params, precision_of<T>, q.facts()));
  const auto arguments = p.arguments(steps.scratch(cells.scratch_bytes), true);
  const std::size_t team =
      std::min<std::size_t>(params.items, std::bit_ceil(ceil_div(cells.row_slots + cells.column_slots, 8)));
  steps.prepare(tiles, cells.groups(), arguments, cells.arguments());
  steps.launch(finish, ceil_div(p.outputs(), params.items / team * params.repeats), arguments, cells.slot_arguments(),
               static_cast<cl_uint>(team));
}

template <scalar T>
std::string_view enqueue_band(const queue& q, std::string_view routine, const matvec_params& params, sequence& steps,
                              const matvec_problem<compute_t<T>>& p) {
  const kernel_ref band =
      kernel_for(q, matvec_family::band_kernel(p.a.diagonals(), params, precision_of<T>, q.facts()));
  const std::size_t outputs = p.outputs(), share = matvec_family::band_share(outputs, p.diagonals(), params, q.facts()),
                    group_outputs = params.items / share * params.repeats;
  const auto launch = [&](role what, std::size_t first, std::size_t count, cl_mem results, bool copies) {
    steps.enqueue(what, band, ceil_div(count, group_outputs), p.arguments(results, p.in_place),
                  packed<cl_long2>(first, first + count), static_cast<cl_uint>(share), cl_int{copies});
    return accepted;
  };
  if (!p.in_place) return launch(role::finishes, 0, outputs, nullptr, false);

  if (scratch_limit(q) < scratch_start + sizeof(T)) return "the workspace is too small";
  const std::size_t piece = std::min(outputs, (scratch_limit(q) - scratch_start) / sizeof(T));
  const strided results{steps.scratch(scratch_start + piece * sizeof(T)), scratch_start / sizeof(T), 1};
  // One work-group copies this much in less time than a launch takes.
  if (uses_ptx(q.facts()) && params.items > 1 && piece == outputs &&
      outputs <= 4 * params.items * run_elements(params, precision_of<T>))
    return launch(role::finishes, 0, outputs, results.buffer, true);

  const auto builds = [&](const map_params& offered) {
    kernel_for(q, map_family::kernel(map_family::form::vectors, offered, precision_of<T>, q.facts()));
    return accepted;
  };
  const map_params copying = choose_for<map_params, T>(q, routine, builds).params;
  // A piece is overwritten only once nothing later needs it.
  const bool from_the_end = (p.a.below > 0) == p.has(matvec_family::row_sums);
  for (std::size_t done = 0; done < outputs; done += piece) {
    const std::size_t count = std::min(piece, outputs - done), first = from_the_end ? outputs - done - count : done;
    launch(role::prepares, first, count, results.buffer, false);
    launch_map<T>(q, steps, map_family::form::vectors, copying, count, p.y.from(static_cast<cl_long>(first)), results,
                  strided{}.arguments(), compute_t<T>{1}, compute_t<T>{0}, 0);
  }
  return accepted;
}

/// Tiles would be mostly outside a narrow band, and a small matrix does not repay their second launch.
inline bool suits_band_kernel(const queue& q, const matvec_params& params, precision type, std::size_t outputs,
                              std::size_t diagonals) {
  const device_facts& device = q.facts();
  if (params.items == 1)
    return diagonals <= static_cast<std::size_t>(std::min(128, matvec_family::window_diagonals(params, type, device)));
  if (outputs >= device.compute_units * 512) return diagonals <= 256;
  return diagonals <= 48 * matvec_family::band_share(outputs, diagonals, params, device) &&
         (diagonals <= 48 || outputs * diagonals * element_bytes(type) <= device.compute_units << 17U);
}

template <scalar T>
cl::Event enqueue_matvec(const queue& q, std::string_view routine, const matvec_problem<compute_t<T>>& p) {
  const auto sizes = matrix_sizes(static_cast<std::size_t>(p.a.rows), static_cast<std::size_t>(p.a.columns));
  const bool is_symmetric = p.has(matvec_family::row_sums) && p.has(matvec_family::column_sums);
  const auto enqueue = [&](const matvec_params& params, sequence& steps) {
    const bool is_general = p.a.is_dense() && !p.in_place && !is_symmetric;
    if (is_general || !suits_band_kernel(q, params, precision_of<T>, p.outputs(), p.diagonals())) {
      const cell_grid cells = plan_cells(params, precision_of<T>, p.a, p.options, q.facts().compute_units);
      const bool direct = is_general && cells.row_slots + cells.column_slots == 1;
      if (direct || cells.scratch_bytes <= scratch_limit(q)) {
        enqueue_tiles<T>(q, params, steps, p, cells, direct);
        return accepted;
      }
    }
    return enqueue_band<T>(q, routine, params, steps, p);
  };
  return dispatch<matvec_params, T>(q, routine, sizes, enqueue, is_symmetric ? db::shape::symmetric : db::shape::any);
}

/// `options` are for a y that is not conjugated.
template <scalar T, storage Storage>
cl::Event checked_product(const queue& q, std::string_view routine, int options, compute_t<T> alpha,
                          const structured_view<T, Storage>& a, const vector_view<T>& x, compute_t<T> beta,
                          const vector_view<T>& y) {
  const checker check{q, routine, precision_of<T>};
  check.size("x", x.size, a.whole.columns, "the number of columns of a");
  check.size("y", y.size, a.whole.rows, "the number of rows of a");
  check.input("x", x);
  check.output("y", y);
  if (x.size == 0 || y.size == 0) return nothing_to_do(q, routine, precision_of<T>, matrix_sizes(y.size, x.size));
  if (is_zero(alpha)) return combine<T>(q, routine, 0, y, {}, beta, y);
  options |= bit_if(x.conjugate, matvec_family::conjugate_x);
  if (y.conjugate) {
    options ^= matvec_family::conjugate_in_rows | matvec_family::conjugate_in_columns | matvec_family::conjugate_x;
    alpha = conjugate(alpha);
    beta = conjugate(beta);
  }
  return enqueue_matvec<T>(q, routine, {as_stored(a), x, y, alpha, beta, options});
}

template <scalar T, storage Storage>
cl::Event general_product(const queue& q, std::string_view routine, compute_t<T> alpha,
                          const structured_view<T, Storage>& a, const vector_view<T>& x, compute_t<T> beta,
                          const vector_view<T>& y) {
  checker{q, routine, precision_of<T>}.matrix("a", a);
  return checked_product(q, routine, one_sum(a.whole.order, a.whole.conjugate), alpha, a, x, beta, y);
}

template <scalar T, storage Storage>
cl::Event symmetric_product(const queue& q, std::string_view routine, bool hermitian, compute_t<T> alpha,
                            const triangle_view<T, Storage>& a, const vector_view<T>& x, compute_t<T> beta,
                            const vector_view<T>& y) {
  checker{q, routine, precision_of<T>}.stored_triangle("a", a);
  // The stored triangle is taken as it is, and its mirror image through the other kind of sums.
  const int options = one_sum(a.whole.order, a.whole.conjugate) |
                      one_sum(transposed(a.whole).order, a.whole.conjugate != hermitian) |
                      bit_if(hermitian, matvec_family::real_diagonal);
  return checked_product(q, routine, options, alpha, a, x, beta, y);
}

template <scalar T, storage Storage>
void check_triangular(const queue& q, std::string_view routine, const triangle_view<T, Storage>& a,
                      const vector_view<T>& x) {
  const checker check{q, routine, precision_of<T>};
  check.matrix("a", a);
  check.size("x", x.size, a.whole.rows, "the size of a");
  check.output("x", x);
}

/// A conjugated x is the same as a conjugated matrix, since x is both input and output.
template <scalar T, storage Storage>
int triangular_options(const triangle_view<T, Storage>& a, const vector_view<T>& x) {
  return one_sum(a.whole.order, a.whole.conjugate != x.conjugate) |
         bit_if(a.whole.order == layout::col_major, matvec_family::skips_zeros);
}

template <scalar T, storage Storage>
cl::Event triangular_product(const queue& q, std::string_view routine, const triangle_view<T, Storage>& a,
                             const vector_view<T>& x) {
  check_triangular(q, routine, a, x);
  stored_matrix stored = as_stored(a);
  if (x.size == 0 || (a.unit_diagonal && stored.diagonals() == 1))
    return nothing_to_do(q, routine, precision_of<T>, matrix_sizes(x.size, x.size));
  if (a.unit_diagonal) (stored.above == 0 ? stored.above : stored.below) = -1;
  const int options = triangular_options(a, x) | bit_if(a.unit_diagonal, matvec_family::adds_x);
  return enqueue_matvec<T>(q, routine, {stored, x, x, 1, 0, options, true});
}

}  // namespace gpublas::detail
