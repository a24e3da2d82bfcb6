#pragma once
// Matrix-vector products. With alpha = 0, A and x are not read. With beta = 0, y is not read.
// As in reference BLAS, a matrix without rows or columns leaves y as it is.

#include "matvec.hpp"

namespace gpublas {

/// y = alpha * A * x + beta * y.
template <scalar T>
cl::Event gemv(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, const vector_view<T>& x, compute_t<T> beta,
               const vector_view<T>& y) {
  return detail::general_product(q, "gemv", alpha, detail::as_structured(a), x, beta, y);
}

/// gemv for a band matrix.
template <scalar T>
cl::Event gbmv(const queue& q, compute_t<T> alpha, const band_view<T>& a, const vector_view<T>& x, compute_t<T> beta,
               const vector_view<T>& y) {
  return detail::general_product(q, "gbmv", alpha, a, x, beta, y);
}

/// y = alpha * A * x + beta * y for a symmetric A, of which one triangle is stored.
template <scalar T>
cl::Event symv(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "symv", false, alpha, a, x, beta, y);
}

/// symv for a band matrix.
template <scalar T>
cl::Event sbmv(const queue& q, compute_t<T> alpha, const triangle_view<T, storage::band>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "sbmv", false, alpha, a, x, beta, y);
}

/// symv for packed storage.
template <scalar T>
cl::Event spmv(const queue& q, compute_t<T> alpha, const triangle_view<T, storage::packed>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "spmv", false, alpha, a, x, beta, y);
}

/// The same for a Hermitian A. The diagonal's imaginary parts are not used.
template <scalar T>
cl::Event hemv(const queue& q, compute_t<T> alpha, const triangle_view<T>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "hemv", true, alpha, a, x, beta, y);
}

/// hemv for a band matrix.
template <scalar T>
cl::Event hbmv(const queue& q, compute_t<T> alpha, const triangle_view<T, storage::band>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "hbmv", true, alpha, a, x, beta, y);
}

/// hemv for packed storage.
template <scalar T>
cl::Event hpmv(const queue& q, compute_t<T> alpha, const triangle_view<T, storage::packed>& a, const vector_view<T>& x,
               compute_t<T> beta, const vector_view<T>& y) {
  return detail::symmetric_product(q, "hpmv", true, alpha, a, x, beta, y);
}

/// x = A * x for a triangular A.
template <scalar T>
cl::Event trmv(const queue& q, const triangle_view<T>& a, const vector_view<T>& x) {
  return detail::triangular_product(q, "trmv", a, x);
}

/// trmv for a band matrix.
template <scalar T>
cl::Event tbmv(const queue& q, const triangle_view<T, storage::band>& a, const vector_view<T>& x) {
  return detail::triangular_product(q, "tbmv", a, x);
}

/// trmv for packed storage.
template <scalar T>
cl::Event tpmv(const queue& q, const triangle_view<T, storage::packed>& a, const vector_view<T>& x) {
  return detail::triangular_product(q, "tpmv", a, x);
}

}  // namespace gpublas
