#pragma once
// Products with a symmetric, Hermitian or triangular factor. The order of the arguments says on which side it is.

#include "../gemm.hpp"

namespace gpublas {
namespace detail {

/// The product of a triangle and B on either side. `form` is what the triangle stands for.
template <scalar T>
gemm_problem<compute_t<T>> structured_product(const checker& check, operand_form form, bool is_left, compute_t<T> alpha,
                                              const triangle_view<T>& a, const matrix_view<T>& b, compute_t<T> beta,
                                              const matrix_view<T>& c) {
  check_side(check, is_left, a, b);
  auto p = is_left ? product_of(alpha, a.whole, b, beta, c) : product_of(alpha, b, a.whole, beta, c);
  gemm_operand& x = is_left ? p.a : p.b;
  x.form = form;
  x.band = band_of_rows(is_left ? a : transposed(a));
  return p;
}

template <scalar T>
cl::Event mirrored_product(const queue& q, std::string_view routine, operand_form form, bool is_left,
                           compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b, compute_t<T> beta,
                           const matrix_view<T>& c) {
  const checker check{q, routine, precision_of<T>};
  check.no_unit_diagonal("a", a);
  if (b.rows != c.rows || b.columns != c.columns)
    check.reject(errc::shape_mismatch, "b is ", b.rows, "x", b.columns, ", but c is ", c.rows, "x", c.columns);
  check.matrix("c", c);
  return enqueue_gemm(q, routine, gemm_rows_for<T>, structured_product(check, form, is_left, alpha, a, b, beta, c));
}

template <scalar T>
cl::Event product_in_place(const queue& q, bool is_left, compute_t<T> alpha, const triangle_view<T>& a,
                           const matrix_view<T>& b) {
  const operand_form form = a.unit_diagonal ? operand_form::unit_triangular : operand_form::triangular;
  auto p = structured_product({q, "trmm", precision_of<T>}, form, is_left, alpha, a, b, 0, b);
  (is_left ? p.b : p.a).form = operand_form::overwritten;
  return enqueue_gemm(q, "trmm", gemm_rows_for<T>, p);
}

}  // namespace detail

/// C = alpha * A * B + beta * C, for a symmetric A of which one triangle is given.
template <scalar T>
cl::Event symm(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b,
               compute_t<T> beta, const matrix_view<T>& c) {
  return detail::mirrored_product(q, "symm", detail::operand_form::symmetric, true, alpha, a, b, beta, c);
}

/// C = alpha * B * A + beta * C.
template <scalar T>
cl::Event symm(const queue& q, compute_t<T> alpha, const matrix_view<T>& b, const triangle_view<T>& a,
               compute_t<T> beta, const matrix_view<T>& c) {
  return detail::mirrored_product(q, "symm", detail::operand_form::symmetric, false, alpha, a, b, beta, c);
}

/// symm for a Hermitian A. The imaginary parts of its diagonal are not used.
template <scalar T>
cl::Event hemm(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b,
               compute_t<T> beta, const matrix_view<T>& c) {
  return detail::mirrored_product(q, "hemm", detail::operand_form::hermitian, true, alpha, a, b, beta, c);
}

template <scalar T>
cl::Event hemm(const queue& q, compute_t<T> alpha, const matrix_view<T>& b, const triangle_view<T>& a,
               compute_t<T> beta, const matrix_view<T>& c) {
  return detail::mirrored_product(q, "hemm", detail::operand_form::hermitian, false, alpha, a, b, beta, c);
}

/// B = alpha * A * B, for a triangular A. With alpha = 0, neither is read.
template <scalar T>
cl::Event trmm(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const matrix_view<T>& b) {
  return detail::product_in_place(q, true, alpha, a, b);
}

/// B = alpha * B * A.
template <scalar T>
cl::Event trmm(const queue& q, compute_t<T> alpha, const matrix_view<T>& b, const triangle_view<T>& a) {
  return detail::product_in_place(q, false, alpha, a, b);
}

}  // namespace gpublas
