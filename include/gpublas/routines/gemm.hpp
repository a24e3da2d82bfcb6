#pragma once

#include "gemm/checks.hpp"
#include "gemm/enqueue.hpp"
#include "level2/matvec.hpp"

namespace gpublas {

/// C = alpha * A * B + beta * C, and then the epilogue. With alpha = 0, A and B are not read. With beta = 0, C is not
/// read. C must share no element with A, B or a bias.
template <scalar In, scalar Out>
  requires gemm_types<In, Out>
cl::Event gemm(const queue& q, compute_t<In> alpha, const matrix_view<In>& a, const matrix_view<In>& b,
               compute_t<In> beta, const matrix_view<Out>& c, const epilogue<Out>& then = {}) {
  using namespace detail;
  const auto p = checked_product_of({q, "gemm", precision_of<In>}, alpha, a, b, beta, c, then);
  if constexpr (std::same_as<In, Out>) {
    // One row or column is a matrix-vector product, and those kernels need no tiles.
    if (std::min(p.m, p.n) == 1 && p.k > 1 && then.is_empty() && !is_pinned(q, normal_form(p))) {
      if (p.n == 1) return general_product(q, "gemm", alpha, as_structured(a), b.column(0), beta, c.column(0));
      return general_product(q, "gemm", alpha, as_structured(transposed(b)), a.row(0), beta, c.row(0));
    }
  }
  return enqueue_gemm(q, "gemm", gemm_rows_for<In>, p);
}

/// The engine and parameters that gemm gets for these operands when alpha is not 0, and why.
/// It builds their kernels, and enqueues nothing.
template <scalar In, scalar Out>
  requires gemm_types<In, Out>
choice<gemm_params> explain_gemm(const queue& q, const matrix_view<In>& a, const matrix_view<In>& b,
                                 const matrix_view<Out>& c) {
  using namespace detail;
  const auto p = normal_form(checked_product_of({q, "gemm", precision_of<In>}, 1, a, b, 0, c));
  return as_choice(choose_gemm(q, "gemm", gemm_rows_for<In>, p, [](const auto&) {}));
}

}  // namespace gpublas
