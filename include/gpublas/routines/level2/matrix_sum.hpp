#pragma once
// Scaled copies and sums of matrices, in any layouts. An input with a zero factor is not read.
// The output may be the same view as an input, and must otherwise share no element with it.

#include "../../db/tables/transpose.hpp"
#include "columns.hpp"

namespace gpublas {
namespace detail {

template <scalar T>
cl::Event sum_in_place_order(const queue& q, std::string_view routine, compute_t<T> alpha, const matrix_view<T>& a,
                             compute_t<T> beta, const matrix_view<T>& b, matrix_view<T> c) {
  // Short columns without gaps are better taken as one.
  const bool has_gaps = c.ld != c.rows || (!is_zero(alpha) && a.ld != c.rows) || (!is_zero(beta) && b.ld != c.rows);
  if (!has_gaps && c.rows <= max_dimension / c.columns) c = col_major<T>(c.buffer, c.rows * c.columns, 1, {}, c.offset);
  const auto source = [](compute_t<T> factor, const matrix_view<T>& x) {
    return column_source{{!is_zero(factor) ? x.buffer : nullptr, static_cast<cl_long>(x.offset), 1},
                         static_cast<cl_long>(x.ld)};
  };
  const int options = bit_if(a.conjugate, map_family::conjugate_x) | bit_if(b.conjugate, map_family::conjugate_y);
  return map_columns<T>(q, routine, as_stored(as_structured(c)), alpha, source(alpha, a), beta, source(beta, b),
                        options);
}

template <scalar T>
cl::Event matrix_sum(const queue& q, std::string_view routine, compute_t<T> alpha, const matrix_view<T>& a,
                     compute_t<T> beta, const matrix_view<T>& b, const matrix_view<T>& c) {
  if (c.rows == 0 || c.columns == 0) return nothing_to_do(q, routine, precision_of<T>, matrix_sizes(c.rows, c.columns));
  if (c.order == layout::row_major)
    return matrix_sum(q, routine, alpha, transposed(a), beta, transposed(b), transposed(c));
  if (c.conjugate)
    return matrix_sum(q, routine, conjugate(alpha), conjugated(a), conjugate(beta), conjugated(b), conjugated(c));
  const bool turns_a = !is_zero(alpha) && a.order != c.order, turns_b = !is_zero(beta) && b.order != c.order;
  if (!turns_a && !turns_b) return sum_in_place_order(q, routine, alpha, a, beta, b, c);
  if (!turns_a) return matrix_sum(q, routine, beta, b, alpha, a, c);

  const auto term = [](compute_t<T> factor, const matrix_view<T>& x) {
    return argument_list(!is_zero(factor) ? x.buffer : nullptr, packed<cl_long4>(x.offset, x.ld, x.conjugate), factor);
  };
  return dispatch<transpose_params, T>(
      q, routine, matrix_sizes(c.rows, c.columns), [&](const transpose_params& params, sequence& steps) {
        const std::size_t halo = family<transpose_params>::halo(params, precision_of<T>);
        const bool shifts = c.offset % halo != 0 || c.ld % halo != 0;
        const std::size_t tiles_down = ceil_div(c.rows + (shifts ? halo - 1 : 0), params.tile);
        steps.launch(kernel_for(q, family<transpose_params>::kernel(params, precision_of<T>, q.facts())),
                     tiles_down * ceil_div(c.columns, params.tile), static_cast<cl_int>(c.rows),
                     static_cast<cl_int>(c.columns), term(alpha, a), term(beta, b), cl_int{turns_b}, c.buffer,
                     static_cast<cl_long>(c.offset), static_cast<cl_long>(c.ld), cl_int{shifts},
                     static_cast<cl_uint>(tiles_down));
        return accepted;
      });
}

template <scalar T>
void check_term(const checker& check, std::string_view argument, const matrix_view<T>& x, bool is_read,
                const matrix_view<T>& output) {
  if (x.rows != output.rows || x.columns != output.columns)
    check.reject(errc::shape_mismatch, argument, " is ", x.rows, "x", x.columns, ", but the output is ", output.rows,
                 "x", output.columns);
  check.matrix(argument, x);
  if (is_read && x.buffer == output.buffer && x.offset == output.offset && x.order != output.order && x.rows > 1 &&
      x.columns > 1)
    check.reject(errc::unsupported_view, argument, " cannot be transposed in place");
}

}  // namespace detail

/// B = alpha * A. Pass transposed(a) or adjoint(a), or views of different layouts, to transpose.
template <scalar T>
cl::Event omatcopy(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, const matrix_view<T>& b) {
  const detail::checker check{q, "omatcopy", precision_of<T>};
  detail::check_term(check, "a", a, !detail::is_zero(alpha), b);
  check.matrix("b", b);
  return detail::matrix_sum<T>(q, "omatcopy", alpha, a, 0, a, b);
}

/// C = alpha * A + beta * B.
template <scalar T>
cl::Event geam(const queue& q, compute_t<T> alpha, const matrix_view<T>& a, compute_t<T> beta, const matrix_view<T>& b,
               const matrix_view<T>& c) {
  const detail::checker check{q, "geam", precision_of<T>};
  detail::check_term(check, "a", a, !detail::is_zero(alpha), c);
  detail::check_term(check, "b", b, !detail::is_zero(beta), c);
  check.matrix("c", c);
  return detail::matrix_sum(q, "geam", alpha, a, beta, b, c);
}

}  // namespace gpublas
