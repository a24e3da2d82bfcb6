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

/// A * X = alpha * B, for a B that is not conjugated. The products add up in the workspace and leave B alone, so that a
/// 16-bit B rounds once, and a NaN that they make of 0 * Inf can be undone.
template <scalar T>
class block_solver {
 public:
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
    const kernel_ref solve = kernel_for(queue_, described::kernel(params_, precision_of<T>, queue_.facts()));
    // Without room for sums there are no products, and the blocks' kernel does their work slowly.
    const std::size_t summed_width = fitting_width(), width = summed_width != 0 ? summed_width : b_.columns;
    gemm_series<compute_t<T>> series{queue_, "trsm", gemm_rows_for<T>, padded(summed_width) * column_bytes()};
    const auto part_from = [&](std::size_t left) {
      return b_.block(0, left, b_.rows, std::min(width, b_.columns - left));
    };
    for (std::size_t left = 0; left < b_.columns && summed_width != 0; left += width)
      for (std::size_t solved = 1; solved < blocks_; ++solved) series.plan(update(part_from(left), solved));

    cl_mem scratch = series.reserve(steps);
    for (std::size_t left = 0; left < b_.columns; left += width) {
      for (std::size_t solved = 0; solved < blocks_; ++solved) {
        const bool has_sums = solved != 0 && summed_width != 0;
        if (has_sums) series.enqueue_next(steps, role::advances);
        const bool is_last = left + width >= b_.columns && solved + 1 == blocks_;
        solve_block(steps, solve, part_from(left), solved, has_sums, scratch,
                    is_last ? role::finishes : role::advances);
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

  /// Only the blocks from a power of two to the next have sums at one time, and these are the rows of the most.
  [[nodiscard]] std::size_t sum_rows() const {
    const std::size_t last_half = std::bit_floor(blocks_ - 1);
    return blocks_ == 1 ? 0 : std::max(last_half / 2, blocks_ - last_half) * block_;
  }

  [[nodiscard]] std::size_t column_bytes() const { return padded(sum_rows()) * sizeof(compute_t<T>); }

  /// The columns whose sums fit, in parts of about one size.
  [[nodiscard]] std::size_t fitting_width() const {
    const std::size_t most =
        blocks_ == 1 ? 0 : gemm_series<compute_t<T>>::keepable_bytes(queue_) / column_bytes() / 16 * 16;
    return most == 0 ? 0 : padded(ceil_div(b_.columns, ceil_div(b_.columns, most)));
  }

  [[nodiscard]] bool is_backward() const { return a_.below == 0; }

  /// The rows of some blocks, counted in the order of solving. Blocks start at multiples of their size either way.
  [[nodiscard]] rows rows_of(std::size_t first, std::size_t count) const {
    count = std::min(count, blocks_ - first);
    const std::size_t top = (is_backward() ? blocks_ - first - count : first) * block_;
    return {top, std::min(count * block_, b_.rows - top)};
  }

  /// The sums of `count` blocks of `b` from `first` on, which is not block 0.
  [[nodiscard]] matrix_view<compute_t<T>> sums_of(const matrix_view<T>& b, std::size_t first, std::size_t count) const {
    const rows own = rows_of(first, count), all = rows_of(std::bit_floor(first), std::bit_floor(first));
    const std::size_t ld = padded(b.order == layout::col_major ? sum_rows() : b.columns);
    const matrix_view<compute_t<T>> sums{nullptr, all.count, b.columns, ld, scratch_start / sizeof(compute_t<T>),
                                         b.order};
    return sums.block(own.first - all.first, 0, own.count, b.columns);
  }

  /// What follows the first `solved` blocks: the half that they complete is taken out of the half after it.
  [[nodiscard]] gemm_problem<compute_t<T>> update(const matrix_view<T>& b, std::size_t solved) const {
    const std::size_t half = solved & (0 - solved);
    const rows known = rows_of(solved - half, half), next = rows_of(solved, half);
    return product_of(-1, a_.whole.block(next.first, known.first, next.count, known.count),
                      b.block(known.first, 0, known.count, b.columns), half != solved ? 1 : 0,
                      sums_of(b, solved, half));
  }

  /// Reference BLAS passes over the zeros of the right factor, unless a transposed triangle is on the left.
  [[nodiscard]] int skipped_zeros() const {
    if (b_.order == layout::row_major) return described::skips_zero_factors;
    return bit_if(a_.whole.order == layout::col_major, described::skips_zero_unknowns);
  }

  void solve_block(sequence& steps, const kernel_ref& solve, const matrix_view<T>& b, std::size_t solved, bool has_sums,
                   cl_mem scratch, role what) const {
    const rows own = rows_of(solved, 1);
    const std::size_t corner = is_backward() ? own.first + own.count - 1 : own.first;
    const auto step = [&](std::size_t stride) {
      return b.rows == 1 ? 0 : static_cast<cl_long>(stride) * (is_backward() ? -1 : 1);
    };
    const auto place = [](const auto& x) {
      return argument_list(static_cast<cl_long>(x.offset), static_cast<cl_long>(x.ld));
    };
    matrix_view<T> unknowns = b.block(own.first, 0, own.count, b.columns);
    // The stride of a single line means nothing, and may be too large to compute with.
    if (b.lines() == 1) unknowns.ld = 0;
    const int options = bit_if(a_.unit_diagonal, described::unit_diagonal) |
                        bit_if(is_backward(), described::backward) | bit_if(a_.whole.conjugate, described::conjugate) |
                        bit_if(b.order == layout::row_major, described::by_rows) |
                        bit_if(has_sums, described::has_sums) | skipped_zeros();
    // Each work-group loads the triangle, so there should be few more than the device can run at once.
    const std::size_t parts = ceil_div(b.columns, described::width(params_, precision_of<T>));
    const std::size_t repeats = ceil_div(parts, queue_.facts().compute_units * (params_.items == 1 ? 2 : 8));
    steps.enqueue(what, solve, ceil_div(parts, repeats), static_cast<cl_int>(own.count),
                  static_cast<cl_int>(is_backward() ? b.rows - own.first - own.count : own.first),
                  static_cast<cl_int>(b.columns), a_.whole.buffer,
                  static_cast<cl_long>(a_.whole.block(corner, corner, 1, 1).offset),
                  packed<cl_long2>(step(a_.whole.row_stride()), step(a_.whole.column_stride())), alpha_, b.buffer,
                  place(unknowns), scratch, place(has_sums ? sums_of(b, solved, 1) : matrix_view<compute_t<T>>{}),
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
  const auto enqueue = [&](const trsm_params& params, sequence& steps) {
    return block_solver<T>{q, params, alpha, a, b}.enqueue(steps);
  };
  // So few right-hand sides fill a GPU only if many work-items share each.
  const db::shape shape = b.columns <= 1024 ? db::shape::small : db::shape::any;
  return dispatch<trsm_params, T>(q, "trsm", matrix_sizes(b.rows, b.columns), enqueue, shape);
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
