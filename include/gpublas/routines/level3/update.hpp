#pragma once
// Products of which one triangle is wanted. The other triangle of C is neither read nor written.

#include "../gemm.hpp"
#include "../gemm/series.hpp"

namespace gpublas {
namespace detail {

template <scalar In, scalar Out>
gemm_problem<compute_t<In>> product_into(compute_t<In> alpha, const matrix_view<In>& a, const matrix_view<In>& b,
                                         compute_t<In> beta, const triangle_view<Out>& c, bool is_hermitian) {
  auto p = product_of(alpha, a, b, beta, c.whole);
  p.c.band = band_of_rows(transposed(c));
  p.c.has_real_diagonal = is_hermitian;
  return p;
}

template <scalar T>
matrix_view<T> mirror_image(const matrix_view<T>& a, bool is_hermitian) {
  return is_hermitian ? adjoint(a) : transposed(a);
}

template <scalar T>
void check_update(const checker& check, const matrix_view<T>& a, const triangle_view<T>& c) {
  if (a.rows != c.whole.rows)
    check.reject(errc::shape_mismatch, "a is ", a.rows, "x", a.columns, ", but c has ", c.whole.rows, " rows");
  check.matrix("a", a);
  check.stored_triangle("c", c);
}

template <scalar T>
cl::Event rank_k_update(const queue& q, std::string_view routine, bool is_hermitian, compute_t<T> alpha,
                        const matrix_view<T>& a, compute_t<T> beta, const triangle_view<T>& c) {
  check_update({q, routine, precision_of<T>}, a, c);
  return enqueue_gemm(q, routine, gemm_rows_for<T>,
                      product_into(alpha, a, mirror_image(a, is_hermitian), beta, c, is_hermitian));
}

/// A 16-bit C would round between the two products, so they meet in the workspace, some columns at a time.
/// A template, or every program would instantiate the product of floats.
template <std::same_as<float> Sum>
cl::Event add_in_float(const queue& q, std::string_view routine, gemm_rows rows, const gemm_problem<Sum>& first,
                       const gemm_problem<Sum>& second) {
  const std::size_t column_bytes = gemm_passes::partial_ld(first.m, first.input) * sizeof(float);
  // Whole multiples of 16 keep the operands aligned.
  const std::size_t fitting = std::min(gemm_series<Sum>::keepable_bytes(q), units::max_count) / column_bytes;
  const std::size_t width = fitting >= first.n ? first.n : fitting > 16 ? fitting / 16 * 16 : fitting;
  if (width == 0) fail(errc::no_kernel, routine, ": two columns of floats do not fit in the workspace");
  const auto part_of = [&](const gemm_problem<Sum>& p, std::size_t left) {
    return p.piece({0, left, 0, 0}, {p.m, width, p.k});
  };

  gemm_series<Sum> series{q, routine, rows, width * column_bytes};
  selection<gemm_params> made;
  for (std::size_t left = 0; left < first.n; left += width) {
    made = series.plan(into_partials(part_of(first, left), scratch_start));
    gemm_problem<Sum> added = into_partials(part_of(second, left), scratch_start);
    added.beta = 1;
    series.plan(added);
  }
  const kernel_ref join = kernel_for(q, gemm_passes::join_kernel(first.variant(), q.facts()));
  sequence steps{q};
  cl_mem scratch = series.reserve(steps);
  for (std::size_t left = 0; left < first.n; left += width) {
    series.enqueue_next(steps, role::advances);
    series.enqueue_next(steps, role::advances);
    enqueue_join(steps, join, q.facts(), part_of(first, left), scratch, scratch_start, 1,
                 left + width < first.n ? role::advances : role::finishes);
  }
  log_call(q, routine, first.input, gemm_size_text(first), [&] { return to_string(made); });
  return steps.done();
}

template <scalar T>
cl::Event rank_2k_update(const queue& q, std::string_view routine, bool is_hermitian, compute_t<T> alpha,
                         const matrix_view<T>& a, const matrix_view<T>& b, compute_t<T> beta,
                         const triangle_view<T>& c) {
  const checker check{q, routine, precision_of<T>};
  if (a.rows != b.rows || a.columns != b.columns)
    check.reject(errc::shape_mismatch, "a is ", a.rows, "x", a.columns, ", but b is ", b.rows, "x", b.columns);
  check_update(check, a, c);
  check.matrix("b", b);
  const auto first = normal_form(product_into(alpha, a, mirror_image(b, is_hermitian), beta, c, is_hermitian));
  if (first.k == 0 || first.m == 0) return enqueue_gemm(q, routine, gemm_rows_for<T>, first);
  const auto second = normal_form(
      product_into(is_hermitian ? conjugate(alpha) : alpha, b, mirror_image(a, is_hermitian), 1, c, is_hermitian));
  if constexpr (is_16_bit(precision_of<T>)) return add_in_float(q, routine, gemm_rows_for<T>, first, second);

  gemm_series<compute_t<T>> series{q, routine, gemm_rows_for<T>};
  const selection<gemm_params> made = series.plan(first);
  series.plan(second);
  sequence steps{q};
  series.reserve(steps);
  series.enqueue_next(steps, role::advances);
  series.enqueue_next(steps, role::finishes);
  log_call(q, routine, first.input, gemm_size_text(first), [&] { return to_string(made); });
  return steps.done();
}

}  // namespace detail

/// C = alpha * A * B + beta * C, in one triangle of a square C.
template <scalar In, scalar Out>
  requires gemm_types<In, Out>
cl::Event gemmt(const queue& q, compute_t<In> alpha, const matrix_view<In>& a, const matrix_view<In>& b,
                compute_t<In> beta, const triangle_view<Out>& c) {
  using namespace detail;
  const checker check{q, "gemmt", precision_of<In>};
  check_product_shapes(check, a, b, c.whole);
  check.matrix("a", a);
  check.matrix("b", b);
  check.stored_triangle("c", c);
  return enqueue_gemm(q, "gemmt", gemm_rows_for<In>, product_into(alpha, a, b, beta, c, false));
}

/// C = alpha * A * transposed(A) + beta * C.
template <scalar T>
cl::Event syrk(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, compute_t<T> beta,
               const triangle_view<T>& c) {
  return detail::rank_k_update(q, "syrk", false, alpha, a, beta, c);
}

/// C = alpha * A * adjoint(A) + beta * C. The imaginary parts of C's diagonal are not used, and become 0.
template <scalar T>
cl::Event herk(const queue& q, real_t<T> alpha, const matrix_view<T>& a, real_t<T> beta, const triangle_view<T>& c) {
  return detail::rank_k_update<T>(q, "herk", true, alpha, a, beta, c);
}

/// C = alpha * A * transposed(B) + alpha * B * transposed(A) + beta * C.
template <scalar T>
cl::Event syr2k(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, const matrix_view<T>& b, compute_t<T> beta,
                const triangle_view<T>& c) {
  return detail::rank_2k_update(q, "syr2k", false, alpha, a, b, beta, c);
}

/// C = alpha * A * adjoint(B) + conj(alpha) * B * adjoint(A) + beta * C, with the diagonal as in herk.
template <scalar T>
cl::Event her2k(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, const matrix_view<T>& b, real_t<T> beta,
                const triangle_view<T>& c) {
  return detail::rank_2k_update<T>(q, "her2k", true, alpha, a, b, beta, c);
}

}  // namespace gpublas
