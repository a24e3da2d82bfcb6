#ifdef __cplusplus
R"CL(";
#endif
// Converts runs between float and the 16-bit types. USE_PTX is set on NVIDIA's sm_80 and later.

// 16-bit values are held in pairs. As a vector of ushort, each would take a register, and be unpacked as it arrives.
#if RUN == 2
#define PAIRS_OF_BITS uint
#elif RUN == 4
#define PAIRS_OF_BITS uint2
#elif RUN == 8
#define PAIRS_OF_BITS uint4
#else
#define PAIRS_OF_BITS uint8
#endif
typedef PAIRS_OF_BITS run_bits_t;
#define AS_BITS JOIN(as_, PAIRS_OF_BITS)
#define PAIR(bits, i) ((private uint*)&(bits))[i]

#if IS_DOUBLE
// Named only in branches that fold away.
INLINE run_t widen(run_bits_t bits) { return 0; }
INLINE run_bits_t narrow(run_t x) { return 0; }
#else
// The 16-bit type is half if that is the precision, and else bfloat16.
INLINE run_t widen(run_bits_t bits) {
#ifdef USE_PTX
  run_t x;
  UNROLLED (i, RUN / 2) {
    if (PRECISION == F16) {
      __asm__("{ .reg .b16 a, b; mov.b32 {a, b}, %2; cvt.f32.f16 %0, a; cvt.f32.f16 %1, b; }"
              : "=f"(LANE(x, 2 * i)), "=f"(LANE(x, 2 * i + 1))
              : "r"(PAIR(bits, i)));
    } else {
      LANE(x, 2 * i) = as_float(PAIR(bits, i) << 16);
      LANE(x, 2 * i + 1) = as_float(PAIR(bits, i) & 0xffff0000);
    }
  }
  return x;
#elif PRECISION == F16 && UNALIGNED_RUNS
  return WIDE(vload_half)(0, (const private half*)&bits);
#elif PRECISION == F16
  // A pair at a time: NVIDIA's compiler can lose the value of a vector that vload_half8 reads.
  run_t x;
  UNROLLED (i, RUN / 2) {
    const uint pair = PAIR(bits, i);
    UNROLLED (j, 2) LANE(x, 2 * i + j) = vload_half(j, (const private half*)&pair);
  }
  return x;
#else
  return WIDE(as_float)(WIDE(convert_uint)(WIDE(as_ushort)(bits)) << 16);
#endif
}

#if PRECISION == F16
#define NARROW_PAIR "cvt.rn.f16x2.f32 %0, %2, %1;"
#else
#define NARROW_PAIR "cvt.rn.bf16x2.f32 %0, %2, %1;"
#endif

// To nearest, ties to even.
INLINE run_bits_t narrow(run_t x) {
  run_bits_t bits;
#ifdef USE_PTX
  UNROLLED (i, RUN / 2) __asm__(NARROW_PAIR : "=r"(PAIR(bits, i)) : "f"(LANE(x, 2 * i)), "f"(LANE(x, 2 * i + 1)));
#elif PRECISION == F16
  JOIN(WIDE(vstore_half), _rte)(x, 0, (private half*)&bits);
#else
  // Rounding could carry a NaN into infinity.
  const WIDE(uint) wide = WIDE(as_uint)(x);
  bits = AS_BITS(WIDE(convert_ushort)(select(wide + 0x7fff + (wide >> 16 & 1), wide | 0x400000, x != x) >> 16));
#endif
  return bits;
}
#endif
#if 0  // )CL"
#endif
