#pragma once
// The checks of products' arguments.

#include "../checks.hpp"
#include "problem.hpp"

namespace gpublas {

/// C has the type of the inputs, or is float when they are 16-bit.
template <class In, class Out>
concept gemm_types = scalar<In> && (std::same_as<In, Out> || std::same_as<compute_t<In>, Out>);

namespace detail {

template <scalar In, scalar Out>
void check_product_shapes(const checker& check, const matrix_view<In>& a, const matrix_view<In>& b,
                          const matrix_view<Out>& c) {
  if (a.rows != c.rows || a.columns != b.rows || b.columns != c.columns)
    check.reject(errc::shape_mismatch, "a is ", a.rows, "x", a.columns, ", b is ", b.rows, "x", b.columns, " and c is ",
                 c.rows, "x", c.columns, ", but they must be m x k, k x n and m x n");
}

/// For a square A that multiplies B from the left or from the right.
template <scalar T>
void check_side(const checker& check, bool is_left, const triangle_view<T>& a, const matrix_view<T>& b) {
  if (a.whole.rows != (is_left ? b.rows : b.columns))
    check.reject(errc::shape_mismatch, "b is ", b.rows, "x", b.columns, ", but a, on its ", is_left ? "left" : "right",
                 ", is ", a.whole.rows, "x", a.whole.columns);
  check.matrix("a", a);
  check.matrix("b", b);
}

template <scalar In, scalar Out>
gemm_problem<compute_t<In>> checked_product_of(const checker& check, compute_t<In> alpha, const matrix_view<In>& a,
                                               const matrix_view<In>& b, compute_t<In> beta, const matrix_view<Out>& c,
                                               const epilogue<Out>& then = {}) {
  check_product_shapes(check, a, b, c);
  check.matrix("a", a);
  check.matrix("b", b);
  check.matrix("c", c);
  gemm_problem<compute_t<In>> p = product_of(alpha, a, b, beta, c);
  if (then.is_empty()) return p;

  if (is_complex(precision_of<Out>))
    check.reject(errc::unsupported_precision, "an epilogue needs a real type, not ", name(p.input));
  if (then.activation < activation::none || then.activation > activation::gelu)
    check.reject(errc::invalid_parameters, "there is no activation ", static_cast<int>(then.activation));
  const auto bias = [&](std::string_view argument, const std::optional<vector_view<Out>>& x, std::size_t size,
                        std::string_view what) {
    if (!x) return strided{};
    check.size(argument, x->size, size, what);
    check.input(argument, *x);
    return strided{*x};
  };
  p.c.row_bias = bias("row_bias", then.row_bias, c.rows, "the number of rows of c");
  p.c.column_bias = bias("column_bias", then.column_bias, c.columns, "the number of columns of c");
  p.c.epilogue = 1 + static_cast<int>(then.activation);
  return p;
}

}  // namespace detail
}  // namespace gpublas
