#ifdef __cplusplus
R"CL(";
#endif
// Converts runs between float and the 16-bit types. USE_PTX is set on NVIDIA's sm_80 and later.

typedef WIDE(ushort) run_bits_t;

#if IS_DOUBLE
// Named only in branches that fold away.
INLINE run_t widen(run_bits_t bits) { return 0; }
INLINE run_bits_t narrow(run_t x) { return 0; }
#else
// The 16-bit type is half if that is the precision, and else bfloat16.
INLINE run_t widen(run_bits_t bits) {
#if PRECISION != F16
  return WIDE(as_float)(WIDE(convert_uint)(bits) << 16);
#elif defined(USE_PTX)
  run_t x;
  UNROLLED (i, RUN) __asm__("cvt.f32.f16 %0, %1;" : "=f"(LANE(x, i)) : "h"(((ushort*)&bits)[i]));
  return x;
#else
  return WIDE(vload_half)(0, (const private half*)&bits);
#endif
}

#if PRECISION != F16
#define NARROW_PAIR "cvt.rn.bf16x2.f32 %0, %2, %1;"
#else
#define NARROW_PAIR "cvt.rn.f16x2.f32 %0, %2, %1;"
#endif

// To nearest, ties to even.
INLINE run_bits_t narrow(run_t x) {
#ifdef USE_PTX
  union {
    uint pairs[RUN / 2];
    run_bits_t all;
  } bits;
  UNROLLED (i, RUN / 2) __asm__(NARROW_PAIR : "=r"(bits.pairs[i]) : "f"(LANE(x, 2 * i)), "f"(LANE(x, 2 * i + 1)));
  return bits.all;
#elif PRECISION != F16
  // Rounding could carry a NaN into infinity.
  const WIDE(uint) wide = WIDE(as_uint)(x);
  return WIDE(convert_ushort)(select(wide + 0x7fff + (wide >> 16 & 1), wide | 0x400000, x != x) >> 16);
#else
  run_bits_t bits;
  JOIN(WIDE(vstore_half), _rte)(x, 0, (private half*)&bits);
  return bits;
#endif
}
#endif
#if 0  // )CL"
#endif
