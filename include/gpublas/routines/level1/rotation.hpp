#pragma once
// Plane rotations. Their parameters can stay on the device from construction to use.

#include "../../kernels/rotation/family.hpp"
#include "map.hpp"

namespace gpublas {
namespace detail {

template <scalar T, class... Elements>
cl::Event construct_rotation(const queue& q, std::string_view routine, const Elements&... each) {
  sequence steps{q};
  steps.launch(kernel_for(q, rotation_kernel(routine, precision_of<T>, q.facts())), 1,
               argument_list(each.buffer, static_cast<cl_long>(each.offset))...);
  log_call(q, routine, precision_of<T>, vector_sizes(1), [] { return "one work-item"; });
  return steps.done();
}

}  // namespace detail

/// (x, y) = (c * x + s * y, c * y - conj(s) * x).
template <scalar T>
cl::Event rot(const queue& q, const vector_view<T>& x, const vector_view<T>& y, real_t<T> c, compute_t<T> s) {
  return detail::map_pairs(q, "rot", x, y, {.c = c, .s = s});
}

/// The same with c and s as rotg leaves them.
template <scalar T>
cl::Event rot(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<stored_real_t<T>> c,
              element_view<T> s) {
  const detail::checker check{q, "rot", precision_of<T>};
  check.element("c", c);
  check.element("s", s);
  return detail::map_pairs(q, "rot", x, y,
                           {.factors = detail::map_family::factors_of_rot,
                            .first = c.buffer,
                            .second = s.buffer,
                            .first_at = c.offset,
                            .second_at = s.offset});
}

/// Finds the c and s with which rot takes (a, b) to (r, 0). r replaces a. A real b is replaced by BLAS's z.
template <scalar T>
cl::Event rotg(const queue& q, element_view<T> a, element_view<T> b, element_view<stored_real_t<T>> c,
               element_view<T> s) {
  const detail::checker check{q, "rotg", precision_of<T>};
  check.element("a", a);
  check.element("b", b);
  check.element("c", c);
  check.element("s", s);
  return detail::construct_rotation<T>(q, "rotg", a, b, c, s);
}

/// (x, y) = (h11 * x + h12 * y, h21 * x + h22 * y). `h` is the first of five elements: flag, h11, h21, h12, h22.
/// Flag -1 uses all four, 0 has ones on the diagonal, 1 has h21 = -1 and h12 = 1, and -2 is the identity.
template <real_scalar T>
cl::Event rotm(const queue& q, const vector_view<T>& x, const vector_view<T>& y, element_view<T> h) {
  detail::checker{q, "rotm", precision_of<T>}.element("h", h, 5);
  return detail::map_pairs(q, "rotm", x, y,
                           {.factors = detail::map_family::factors_of_rotm, .first = h.buffer, .first_at = h.offset});
}

/// Finds the h with which rotm takes (x, y) to (x', 0), and updates x and the weights d1 and d2.
template <real_scalar T>
cl::Event rotmg(const queue& q, element_view<T> d1, element_view<T> d2, element_view<T> x, element_view<T> y,
                element_view<T> h) {
  const detail::checker check{q, "rotmg", precision_of<T>};
  check.element("d1", d1);
  check.element("d2", d2);
  check.element("x", x);
  check.element("y", y);
  check.element("h", h, 5);
  return detail::construct_rotation<T>(q, "rotmg", d1, d2, x, y, h);
}

}  // namespace gpublas
