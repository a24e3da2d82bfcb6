#ifdef __cplusplus
R"CL(";
#endif
// Arithmetic on one element, real or complex.

#if IS_COMPLEX
typedef JOIN(REAL, 2) scalar_t;

INLINE scalar_t from_real(real_t x) { return (scalar_t)(x, 0); }
INLINE real_t real_part(scalar_t x) { return x.x; }
INLINE real_t imaginary_part(scalar_t x) { return x.y; }
INLINE scalar_t conjugated_if(bool wanted, scalar_t x) { return (scalar_t)(x.x, wanted ? -x.y : x.y); }
INLINE scalar_t product(scalar_t a, scalar_t b) { return (scalar_t)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
#else
typedef REAL scalar_t;

INLINE scalar_t from_real(real_t x) { return x; }
INLINE real_t real_part(scalar_t x) { return x; }
INLINE real_t imaginary_part(scalar_t x) { return 0; }
INLINE scalar_t conjugated_if(bool wanted, scalar_t x) { return x; }
INLINE scalar_t product(scalar_t a, scalar_t b) { return a * b; }
#endif

INLINE bool is_zero(scalar_t x) { return real_part(x) == 0 && imaginary_part(x) == 0; }
INLINE bool is_one(scalar_t x) { return real_part(x) == 1 && imaginary_part(x) == 0; }
INLINE bool is_finite(scalar_t x) { return isfinite(real_part(x)) && isfinite(imaginary_part(x)); }
INLINE bool is_nan(scalar_t x) { return isnan(real_part(x)) || isnan(imaginary_part(x)); }
INLINE bool is_all_nan(scalar_t x) { return isnan(real_part(x)) && (!IS_COMPLEX || isnan(imaginary_part(x))); }
INLINE real_t larger_part(scalar_t x) { return fmax(fabs(real_part(x)), fabs(imaginary_part(x))); }

// A real factor must not turn an infinite part into a NaN in the other part.
INLINE scalar_t times(scalar_t factor, scalar_t x) {
  return imaginary_part(factor) == 0 ? real_part(factor) * x : product(factor, x);
}

// x times 2 to the `shift`. Some implementations get ldexp() of a vector and one exponent wrong.
#if IS_COMPLEX
INLINE scalar_t shifted(scalar_t x, int shift) { return ldexp(x, (int2)shift); }
#else
INLINE scalar_t shifted(scalar_t x, int shift) { return ldexp(x, shift); }
#endif

// The power of two that brings x near 1, as an exponent. Zero for 0, Inf and NaN.
INLINE int normalising_shift(scalar_t x) { return is_finite(x) && !is_zero(x) ? -ilogb(larger_part(x)) : 0; }

// Overflows or underflows only where the quotient does.
INLINE scalar_t quotient(scalar_t a, scalar_t b) {
  if (imaginary_part(b) == 0) return a / real_part(b);
  if (is_finite(a) && isinf(larger_part(b))) return 0;
  const int a_shift = normalising_shift(a), b_shift = normalising_shift(b);
  const scalar_t near_one = shifted(b, b_shift), conjugate = conjugated_if(true, near_one);
  return shifted(product(shifted(a, a_shift), conjugate) / real_part(product(near_one, conjugate)), b_shift - a_shift);
}

// NaN where multiplying by it would not be safe.
INLINE scalar_t reciprocal(scalar_t d) {
  return larger_part(d) > 0x1p-60f && larger_part(d) < 0x1p60f ? quotient(from_real(1), d) : NAN;
}
#if 0  // )CL"
#endif
