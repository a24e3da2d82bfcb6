#ifdef __cplusplus
R"CL(";
#endif
// A run is RUN reals that are adjacent in memory, held in a vector. Needs RUN: 2, 4, 8 or 16.

typedef JOIN(REAL, RUN) run_t;
// The RUN-wide form of a built-in type or function.
#define WIDE(name) JOIN(name, RUN)
#define LANE(run, i) ((private real_t*)&(run))[i]

// In a complex run, even lanes are real parts and odd lanes imaginary ones.
INLINE run_t times_i(run_t x) {
  run_t result = x;
  result.even = -x.odd;
  result.odd = x.even;
  return result;
}

INLINE run_t conjugate_if(bool wanted, run_t x) {
  if (IS_COMPLEX && wanted) x.odd = -x.odd;
  return x;
}

INLINE run_t scaled(scalar_t factor, run_t x) {
#if IS_COMPLEX
  // A real factor must not turn an infinite part into a NaN in the other part.
  return factor.y == 0 ? factor.x * x : factor.x * x + factor.y * times_i(x);
#else
  return factor * x;
#endif
}
#if 0  // )CL"
#endif
