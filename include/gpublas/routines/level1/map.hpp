#pragma once
// Routines that treat each element of their vectors alike. A vector that is written must be the same as, or share no
// element with, each of the others.

#include <concepts>

#include "../../db/tables/map.hpp"
#include "../../kernels/common/vector.hpp"
#include "../checks.hpp"
#include "../dispatch.hpp"

namespace gpublas {
namespace detail {

/// Launches map_vectors or map_pairs, whose arguments after z and x are `rest`.
template <scalar T, class... Rest>
void launch_map(const queue& q, sequence& steps, map_family::form form, const map_params& params, std::size_t size,
                strided z, strided x, const Rest&... rest) {
  const kernel_ref kernel = kernel_for(q, map_family::kernel(form, params, precision_of<T>, q.facts()));
  steps.launch(kernel, map_family::grid_for(params, precision_of<T>, size, 1, q.facts()).groups,
               static_cast<cl_long>(size), z.arguments(), x.arguments(), rest...);
}

/// z = alpha x + gamma z, unless `operation` has a bit of line.cl for other arithmetic, which may read `y`.
template <scalar T>
cl::Event combine(const queue& q, std::string_view routine, compute_t<T> alpha, vector_view<T> x,
                  std::optional<vector_view<T>> y, compute_t<T> gamma, const vector_view<T>& z, int operation = 0) {
  if (z.size == 0 || (is_zero(alpha) && gamma == compute_t<T>{1}))
    return nothing_to_do(q, routine, precision_of<T>, vector_sizes(z.size));
  if (z.conjugate)
    return combine<T>(q, routine, conjugate(alpha), conjugated(x), y ? conjugated(*y) : y, conjugate(gamma),
                      conjugated(z), operation);
  const int options =
      operation | bit_if(x.conjugate, map_family::conjugate_x) | bit_if(y && y->conjugate, map_family::conjugate_y);
  // The order does not matter, and forwards is faster.
  const auto walk = [&](strided each) { return z.increment < 0 ? each.reversed(z.size) : each; };
  return dispatch<map_params, T>(q, routine, vector_sizes(z.size), [&](const map_params& params, sequence& steps) {
    launch_map<T>(q, steps, map_family::form::vectors, params, z.size, walk(z), !is_zero(alpha) ? walk(x) : strided{},
                  (y ? walk(*y) : strided{}).arguments(), alpha, gamma, options);
    return accepted;
  });
}

template <scalar T>
cl::Event checked_axpby(const queue& q, std::string_view routine, compute_t<T> alpha, const vector_view<T>& x,
                        compute_t<T> beta, const vector_view<T>& y) {
  const checker check{q, routine, precision_of<T>};
  check.size("x", x.size, y.size, "the size of y");
  check.input("x", x);
  check.output("y", y);
  return combine<T>(q, routine, alpha, x, {}, beta, y);
}

/// What map_pairs does to x and y.
template <scalar T>
struct pair_operation {
  int options = 0;
  real_t<T> c{};
  compute_t<T> s{};
  int factors = map_family::factors_given;
  cl_mem first = nullptr, second = nullptr;
  std::size_t first_at = 0, second_at = 0;
};

template <scalar T>
cl::Event map_pairs(const queue& q, std::string_view routine, const vector_view<T>& x, const vector_view<T>& y,
                    const pair_operation<T>& how) {
  const checker check{q, routine, precision_of<T>};
  check.size("x", x.size, y.size, "the size of y");
  check.output("x", x);
  check.output("y", y);
  if (x.conjugate || y.conjugate) check.reject(errc::unsupported_view, "x and y must not be conjugated");
  if (x.size == 0) return nothing_to_do(q, routine, precision_of<T>, vector_sizes(0));
  const auto walk = [&](strided each) { return x.increment < 0 ? each.reversed(x.size) : each; };
  return dispatch<map_params, T>(q, routine, vector_sizes(x.size), [&](const map_params& params, sequence& steps) {
    launch_map<T>(q, steps, map_family::form::pairs, params, x.size, walk(x), walk(y), how.options, how.c, how.s,
                  how.factors, how.first, how.second, packed<cl_long2>(how.first_at, how.second_at));
    return accepted;
  });
}

}  // namespace detail

/// Exchanges x and y.
template <scalar T>
// NOLINTNEXTLINE(bugprone-exception-escape): BLAS's swap, not the one that std::swap looks for
cl::Event swap(const queue& q, const vector_view<T>& x, const vector_view<T>& y) {
  return detail::map_pairs(q, "swap", x, y, {.options = detail::map_family::swap});
}

/// x = alpha * x. With alpha = 0, x is not read. A real alpha scales both parts of a complex x on their own.
template <scalar T>
cl::Event scal(const queue& q, compute_t<T> alpha, const vector_view<T>& x) {
  detail::checker{q, "scal", precision_of<T>}.output("x", x);
  return detail::combine<T>(q, "scal", 0, x, {}, alpha, x);
}

/// y = x.
template <scalar T>
cl::Event copy(const queue& q, const vector_view<T>& x, const vector_view<T>& y) {
  return detail::checked_axpby(q, "copy", 1, x, 0, y);
}

/// y = alpha * x + y. With alpha = 0, nothing is read or written.
template <scalar T>
cl::Event axpy(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y) {
  return detail::checked_axpby(q, "axpy", alpha, x, 1, y);
}

/// y = alpha * x + beta * y. With alpha = 0, x is not read. With beta = 0, y is not read.
template <scalar T>
cl::Event axpby(const queue& q, compute_t<T> alpha, const vector_view<T>& x, compute_t<T> beta,
                const vector_view<T>& y) {
  return detail::checked_axpby(q, "axpby", alpha, x, beta, y);
}

/// z = alpha * x * y + beta * z, element by element. With alpha = 0, x and y are not read. With beta = 0, z is not
/// read.
template <scalar T>
cl::Event had(const queue& q, compute_t<T> alpha, const vector_view<T>& x, const vector_view<T>& y, compute_t<T> beta,
              const vector_view<T>& z) {
  const detail::checker check{q, "had", precision_of<T>};
  check.size("x", x.size, z.size, "the size of z");
  check.size("y", y.size, z.size, "the size of z");
  check.input("x", x);
  check.input("y", y);
  check.output("z", z);
  return detail::combine<T>(q, "had", alpha, x, y, beta, z, detail::map_family::x_times_y);
}

}  // namespace gpublas
