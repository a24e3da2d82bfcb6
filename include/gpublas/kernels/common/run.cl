#ifdef __cplusplus
R"CL(";
#endif
// A run is RUN reals that are adjacent in memory, held in a vector. Needs RUN: 2, 4, 8 or 16.

typedef JOIN(REAL, RUN) run_t;
#define RUN_ELEMENTS (RUN / PARTS)
// The RUN-wide form of a built-in type or function.
#define WIDE(name) JOIN(name, RUN)
#define LANE(run, i) ((private real_t*)&(run))[i]

// In a complex run, even lanes are real parts and odd lanes imaginary ones.
INLINE run_t swapped_parts(run_t x) {
  run_t result = x;
  result.even = x.odd;
  result.odd = x.even;
  return result;
}

INLINE run_t conjugate_if(bool wanted, run_t x) {
  // A sign is free on a GPU. A CPU's compiler would branch for each run, and take it apart.
  run_t signs = 1;
  signs.odd = wanted ? -1 : 1;
  if (IS_COMPLEX && UNALIGNED_RUNS) return x * signs;
  if (IS_COMPLEX && wanted) x.odd = -x.odd;
  return x;
}

INLINE run_t times_i(run_t x) { return swapped_parts(conjugate_if(true, x)); }

// `factors` * i * x, where both parts of an element have the same factor. They take the sign, which a loop prepares
// once.
INLINE run_t times_imaginary(run_t x, run_t factors) { return times_i(factors) * swapped_parts(x); }

INLINE run_t scaled(scalar_t factor, run_t x) {
#if IS_COMPLEX
  // A real factor must not turn an infinite part into a NaN in the other part.
  return factor.y == 0 ? factor.x * x : factor.x * x + times_imaginary(x, factor.y);
#else
  return factor * x;
#endif
}

INLINE run_t less_product(run_t y, scalar_t a, run_t x) {
  y -= real_part(a) * x;
  return IS_COMPLEX ? y - imaginary_part(a) * times_i(x) : y;
}

// A division would be most of the latency of a step of substitution. Multiplying and correcting once gives its result,
// if that is finite.
INLINE run_t quick_quotient(run_t b, scalar_t d, scalar_t reciprocal_of_d) {
  const run_t near = less_product(0, -reciprocal_of_d, b);
  return less_product(near, -reciprocal_of_d, less_product(b, d, near));
}

INLINE run_t real_parts(run_t x) {
  x.odd = x.even;
  return x;
}
INLINE run_t imaginary_parts(run_t x) { return real_parts(swapped_parts(x)); }

// Each element of `a` times that of `b`.
INLINE run_t run_product(run_t a, run_t b) {
  return IS_COMPLEX ? a * real_parts(b) + times_imaginary(a, imaginary_parts(b)) : a * b;
}

// The same added to `sum`, in fused instructions, for a loop in which `b` stays.
INLINE run_t plus_product(run_t sum, run_t a, bool conjugates_a, run_t b) {
  if (!IS_COMPLEX) return sum + a * b;
  sum += a * conjugate_if(conjugates_a, real_parts(b));
  return sum + swapped_parts(a) * swapped_parts(conjugate_if(!conjugates_a, imaginary_parts(b)));
}

INLINE scalar_t element_of(run_t x, int i) {
#if IS_COMPLEX
  return (scalar_t)(LANE(x, 2 * i), LANE(x, 2 * i + 1));
#else
  return LANE(x, i);
#endif
}

// A run with `value` in each element.
INLINE run_t repeated(scalar_t value) {
  run_t x = real_part(value);
#if IS_COMPLEX
  x.odd = value.y;
#endif
  return x;
}

INLINE scalar_t sum_of_elements(run_t x) {
#if RUN == 16
  x.lo += x.hi;
#endif
#if RUN >= 8
  x.s0123 += x.s4567;
#endif
#if RUN >= 4
  x.s01 += x.s23;
#endif
  if (!IS_COMPLEX) x.s0 += x.s1;
  return element_of(x, 0);
}

INLINE run_t lane_numbers(void) {
  run_t x;
  UNROLLED (i, RUN) LANE(x, i) = i;
  return x;
}

// Zero outside the lanes from `first` to before `end`, whatever x has there.
INLINE run_t only_lanes(run_t x, int first, int end) {
  return select((run_t)0, x, lane_numbers() >= (real_t)first && lane_numbers() < (real_t)end);
}
#if 0  // )CL"
#endif
