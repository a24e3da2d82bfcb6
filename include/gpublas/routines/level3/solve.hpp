#pragma once
// Triangular solves for many right-hand sides. The triangle is halved until its parts are blocks on the diagonal, which
// are solved by substitution, and rectangles, which are products. Nothing is inverted.

#include <algorithm>
#include <bit>
#include <vector>

#include "../../db/tables/trsm.hpp"
#include "../gemm.hpp"
#include "../gemm/series.hpp"

namespace gpublas {
namespace detail {

/// A * X = alpha * B, for a B that is not conjugated.
template <scalar T>
class block_solver {
 public:
  /// A 16-bit B would round after each product, so their sums are kept as floats in the workspace.
  static constexpr bool keeps_sums = is_16_bit(precision_of<T>);

  block_solver(const queue& q, const trsm_params& params, compute_t<T> alpha, const triangle_view<T>& a,
               const matrix_view<T>& b)
      : queue_{q},
        params_{params},
        alpha_{alpha},
        a_{a},
        b_{b},
        block_{static_cast<std::size_t>(params.block)},
        blocks_{ceil_div(b.rows, block_)} {}

  std::string_view enqueue(sequence& steps) {
    const std::size_t width = keeps_sums && blocks_ > 1 ? fitting_width() : b_.columns;
    if (width == 0) return "the workspace is too small";
    const kernel_ref solve = kernel_for(queue_, described::kernel(params_, precision_of<T>, queue_.facts()));
    gemm_series<compute_t<T>> series{queue_, "trsm", gemm_rows_for<T>,
                                     keeps_sums && blocks_ > 1 ? padded(b_.rows) * padded(width) * sizeof(float) : 0};
    const auto part_from = [&](std::size_t left) {
      return b_.block(0, left, b_.rows, std::min(width, b_.columns - left));
    };
    for (std::size_t left = 0; left < b_.columns; left += width)
      for (std::size_t solved = 1; solved < blocks_; ++solved) series.plan(update(part_from(left), solved));

    cl_mem scratch = series.reserve(steps);
    for (std::size_t left = 0; left < b_.columns; left += width) {
      for (std::size_t solved = 0; solved < blocks_; ++solved) {
        if (solved != 0) series.enqueue_next(steps, role::advances);
        const bool is_last = left + width >= b_.columns && solved + 1 == blocks_;
        solve_block(steps, solve, part_from(left), solved, scratch, is_last ? role::finishes : role::advances);
      }
    }
    return accepted;
  }

 private:
  using described = family<trsm_params>;

  struct rows {
    std::size_t first, count;
  };

  static std::size_t padded(std::size_t size) { return round_up(size, 16); }

  [[nodiscard]] std::size_t fitting_width() const {
    return std::min(b_.columns,
                    gemm_series<float>::keepable_bytes(queue_) / (padded(b_.rows) * sizeof(float)) / 16 * 16);
  }

  [[nodiscard]] bool is_backward() const { return a_.below == 0; }

  /// The rows of some blocks, counted in the order of solving. Blocks start at multiples of their size either way.
  [[nodiscard]] rows rows_of(std::size_t first, std::size_t count) const {
    count = std::min(count, blocks_ - first);
    const std::size_t top = (is_backward() ? blocks_ - first - count : first) * block_;
    return {top, std::min(count * block_, b_.rows - top)};
  }

  [[nodiscard]] matrix_view<compute_t<T>> sums_for(const matrix_view<T>& b) const {
    if constexpr (!keeps_sums) return b;
    return {nullptr, b.rows, b.columns, padded(b.line_length()), scratch_start / sizeof(float), b.order};
  }

  /// What follows the first `solved` blocks: the half that they complete is taken out of the half after it.
  [[nodiscard]] gemm_problem<compute_t<T>> update(const matrix_view<T>& b, std::size_t solved) const {
    const std::size_t half = solved & (0 - solved);
    const rows known = rows_of(solved - half, half), next = rows_of(solved, half);
    const compute_t<T> beta = half != solved ? 1 : keeps_sums ? 0 : alpha_;
    return product_of(-1, a_.whole.block(next.first, known.first, next.count, known.count),
                      b.block(known.first, 0, known.count, b.columns), beta,
                      sums_for(b).block(next.first, 0, next.count, b.columns));
  }

  void solve_block(sequence& steps, const kernel_ref& solve, const matrix_view<T>& b, std::size_t solved,
                   cl_mem scratch, role what) const {
    const rows own = rows_of(solved, 1);
    const std::size_t corner = is_backward() ? own.first + own.count - 1 : own.first;
    const auto step = [&](std::size_t stride) {
      return b.rows == 1 ? 0 : static_cast<cl_long>(stride) * (is_backward() ? -1 : 1);
    };
    const auto place = [&](const auto& x) {
      return argument_list(static_cast<cl_long>(x.offset + own.first * x.row_stride()),
                           static_cast<cl_long>(x.lines() > 1 ? x.ld : 0));
    };
    const int options = bit_if(a_.unit_diagonal, described::unit_diagonal) |
                        bit_if(is_backward(), described::backward) | bit_if(a_.whole.conjugate, described::conjugate) |
                        bit_if(b.order == layout::row_major, described::by_rows) |
                        bit_if(keeps_sums && solved != 0, described::has_sums);
    // Each work-group loads the triangle, so there should be few more than the device can run at once.
    const std::size_t parts = ceil_div(b.columns, described::width(params_, precision_of<T>));
    const std::size_t repeats = ceil_div(parts, queue_.facts().compute_units * (params_.items == 1 ? 2 : 8));
    steps.enqueue(what, solve, ceil_div(parts, repeats), static_cast<cl_int>(own.count), static_cast<cl_int>(b.columns),
                  a_.whole.buffer, static_cast<cl_long>(a_.whole.block(corner, corner, 1, 1).offset),
                  packed<cl_long2>(step(a_.whole.row_stride()), step(a_.whole.column_stride())),
                  keeps_sums || solved == 0 ? alpha_ : compute_t<T>{1}, b.buffer, place(b), scratch, place(sums_for(b)),
                  options, static_cast<cl_int>(repeats));
  }

  const queue& queue_;
  trsm_params params_;
  compute_t<T> alpha_;
  triangle_view<T> a_;
  matrix_view<T> b_;
  std::size_t block_, blocks_;
};

template <scalar T>
cl::Event solve_from_left(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b) {
  if (b.conjugate) return solve_from_left(q, conjugate(alpha), conjugated(a), conjugated(b));
  if (is_zero(alpha) || b.rows == 0 || b.columns == 0)
    return enqueue_gemm(q, "trsm", gemm_rows_for<T>, product_of(0, a.whole, b, 0, b));
  return dispatch<trsm_params, T>(q, "trsm", matrix_sizes(b.rows, b.columns),
                                  [&](const trsm_params& params, sequence& steps) {
                                    return block_solver<T>{q, params, alpha, a, b}.enqueue(steps);
                                  });
}

}  // namespace detail

/// Solves A * X = alpha * B for a triangular A, and writes X over B. With alpha = 0, neither is read.
/// As in reference BLAS, there is no test for a singular matrix.
template <scalar T>
cl::Event trsm(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b) {
  detail::check_side({q, "trsm", precision_of<T>}, true, a, b);
  return detail::solve_from_left(q, alpha, a, b);
}

/// Solves X * A = alpha * B.
template <scalar T>
cl::Event trsm(const queue& q, compute_t<T> alpha, const matrix_view<T>& b, const triangle_view<T>& a) {
  detail::check_side({q, "trsm", precision_of<T>}, false, a, b);
  return detail::solve_from_left(q, alpha, transposed(a), transposed(b));
}

}  // namespace gpublas
