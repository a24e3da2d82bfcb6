#pragma once

#include <concepts>

#include "checks.hpp"
#include "gemm/dispatch.hpp"

namespace gpublas {

/// C has the type of the inputs, or is float when they are 16-bit.
template <class In, class Out>
concept gemm_types = scalar<In> &&(std::same_as<In, Out> || std::same_as<compute_t<In>, Out>);

namespace detail {

template <scalar In, scalar Out>
void check_gemm(const queue& q, const matrix_view<In>& a, const matrix_view<In>& b, const matrix_view<Out>& c) {
  const checker check{q, "gemm", precision_of<In>};
  if (a.rows != c.rows || a.columns != b.rows || b.columns != c.columns)
    check.reject(errc::shape_mismatch, "a is ", a.rows, "x", a.columns, ", b is ", b.rows, "x", b.columns, " and c is ",
                 c.rows, "x", c.columns, ", but they must be m x k, k x n and m x n");
  check.matrix("a", a);
  check.matrix("b", b);
  check.matrix("c", c);
}

}  // namespace detail

/// C = alpha * A * B + beta * C. With alpha = 0, A and B are not read. With beta = 0, C is not read.
/// C must share no element with A or B.
template <scalar In, scalar Out>
requires gemm_types<In, Out> cl::Event gemm(const queue& q, compute_t<In> alpha, const matrix_view<In>& a,
                                            const matrix_view<In>& b, compute_t<In> beta, const matrix_view<Out>& c) {
  detail::check_gemm(q, a, b, c);
  return detail::enqueue_gemm(q, "gemm", db::chain<gemm_params, precision_of<In>>,
                              detail::normal_form(alpha, a, b, beta, c));
}

/// The engine and parameters that gemm gets for these operands when alpha is not 0, and why.
/// It builds their kernels, and enqueues nothing.
template <scalar In, scalar Out>
requires gemm_types<In, Out> choice<gemm_params> explain_gemm(const queue& q, const matrix_view<In>& a,
                                                              const matrix_view<In>& b, const matrix_view<Out>& c) {
  detail::check_gemm(q, a, b, c);
  return detail::choose_gemm(q, "gemm", db::chain<gemm_params, precision_of<In>>, detail::normal_form(1, a, b, 0, c),
                             [](const auto&) {});
}

}  // namespace gpublas
