#pragma once
// Rank-one and rank-two updates. With alpha = 0, nothing is read or written.

#include "columns.hpp"

namespace gpublas {
namespace detail {

template <scalar T>
cl::Event general_update(const queue& q, std::string_view routine, compute_t<T> alpha, vector_view<T> x,
                         vector_view<T> y, const matrix_view<T>& a) {
  const checker check{q, routine, precision_of<T>};
  check.matrix("a", a);
  check.size("x", x.size, a.rows, "the number of rows of a");
  check.size("y", y.size, a.columns, "the number of columns of a");
  check.input("x", x);
  check.input("y", y);
  if (a.rows == 0 || a.columns == 0 || is_zero(alpha))
    return nothing_to_do(q, routine, precision_of<T>, matrix_sizes(a.rows, a.columns));
  if (a.order == layout::row_major) std::swap(x, y);
  const int options = map_family::rank_update | bit_if(x.conjugate != a.conjugate, map_family::conjugate_x) |
                      bit_if(y.conjugate != a.conjugate, map_family::conjugate_row_y);
  return map_columns<T>(q, routine, as_stored(as_structured(a)), a.conjugate ? conjugate(alpha) : alpha, {x}, 0, {y},
                        options);
}

/// `second` is null for rank one.
template <scalar T, storage Storage>
cl::Event triangle_update(const queue& q, std::string_view routine, bool hermitian, compute_t<T> alpha,
                          const vector_view<T>& x, const vector_view<T>* second, const triangle_view<T, Storage>& a) {
  const vector_view<T>& y = second != nullptr ? *second : x;
  const checker check{q, routine, precision_of<T>};
  check.stored_triangle("a", a);
  check.size("x", x.size, a.whole.rows, "the size of a");
  check.size("y", y.size, a.whole.rows, "the size of a");
  check.input("x", x);
  if (second != nullptr) check.input("y", y);
  if (x.size == 0 || is_zero(alpha)) return nothing_to_do(q, routine, precision_of<T>, matrix_sizes(x.size, x.size));

  hermitian = hermitian && is_complex(precision_of<T>);
  // The transpose of a Hermitian matrix is its conjugate.
  const bool flip = a.whole.conjugate != (hermitian && a.whole.order == layout::row_major);
  const bool conjugate_x = x.conjugate != flip, conjugate_y = y.conjugate != flip;
  if (flip) alpha = conjugate(alpha);
  const compute_t<T> beta = second == nullptr ? 0 : hermitian ? conjugate(alpha) : alpha;
  const int options = map_family::rank_update | bit_if(hermitian, map_family::real_diagonal) |
                      bit_if(second == nullptr, map_family::y_is_x) | bit_if(conjugate_x, map_family::conjugate_x) |
                      bit_if(conjugate_y, map_family::conjugate_y) |
                      bit_if(conjugate_x != hermitian, map_family::conjugate_row_x) |
                      bit_if(conjugate_y != hermitian, map_family::conjugate_row_y);
  return map_columns<T>(q, routine, as_stored(a), alpha, {x}, beta, {second != nullptr ? strided{y} : strided{}},
                        options);
}

}  // namespace detail

/// A += alpha * x * transposed(y). For complex vectors, choose geru or gerc.
template <real_scalar T>
cl::Event ger(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
              const matrix_view<T>& a) {
  return detail::general_update(q, "ger", alpha, x, y, a);
}

/// A += alpha * x * transposed(y).
template <scalar T>
cl::Event geru(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const matrix_view<T>& a) {
  return detail::general_update(q, "geru", alpha, x, y, a);
}

/// A += alpha * x * adjoint(y).
template <scalar T>
cl::Event gerc(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const matrix_view<T>& a) {
  return detail::general_update(q, "gerc", alpha, x, conjugated(y), a);
}

/// A += alpha * x * transposed(x), on the stored triangle of a symmetric A.
template <scalar T>
cl::Event syr(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const triangle_view<T>& a) {
  return detail::triangle_update<T>(q, "syr", false, alpha, x, nullptr, a);
}

/// syr for packed storage.
template <scalar T>
cl::Event spr(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const triangle_view<T, storage::packed>& a) {
  return detail::triangle_update<T>(q, "spr", false, alpha, x, nullptr, a);
}

/// A += alpha * x * adjoint(x), on the stored triangle of a Hermitian A. The diagonal's imaginary parts become 0.
template <scalar T>
cl::Event her(const queue& q, real_t<T> alpha, const vector_view<T>& x, const triangle_view<T>& a) {
  return detail::triangle_update<T>(q, "her", true, alpha, x, nullptr, a);
}

/// her for packed storage.
template <scalar T>
cl::Event hpr(const queue& q, real_t<T> alpha, const vector_view<T>& x, const triangle_view<T, storage::packed>& a) {
  return detail::triangle_update<T>(q, "hpr", true, alpha, x, nullptr, a);
}

/// A += alpha * x * transposed(y) + alpha * y * transposed(x).
template <scalar T>
cl::Event syr2(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const triangle_view<T>& a) {
  return detail::triangle_update<T>(q, "syr2", false, alpha, x, &y, a);
}

/// syr2 for packed storage.
template <scalar T>
cl::Event spr2(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const triangle_view<T, storage::packed>& a) {
  return detail::triangle_update<T>(q, "spr2", false, alpha, x, &y, a);
}

/// A += alpha * x * adjoint(y) + conj(alpha) * y * adjoint(x). The diagonal's imaginary parts become 0.
template <scalar T>
cl::Event her2(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const triangle_view<T>& a) {
  return detail::triangle_update<T>(q, "her2", true, alpha, x, &y, a);
}

/// her2 for packed storage.
template <scalar T>
cl::Event hpr2(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y,
               const triangle_view<T, storage::packed>& a) {
  return detail::triangle_update<T>(q, "hpr2", true, alpha, x, &y, a);
}

}  // namespace gpublas
