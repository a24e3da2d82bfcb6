#ifdef __cplusplus
R"CL(";
#endif
// Moves reals and runs between global memory and registers, converting the 16-bit types.
// Each `precision` argument is a constant, so its branches fold away.
// UNALIGNED_RUNS is set where a vector access needs no alignment to be fast, and USE_PTX on NVIDIA's sm_80 and later.

#ifndef UNALIGNED_RUNS
#define UNALIGNED_RUNS 0
#endif

typedef WIDE(ushort) run_bits_t;

INLINE int stored_bytes(int precision) { return IS_16_BIT(precision) ? 2 : sizeof(real_t); }

// Whether whole runs may be moved at `first` and at each multiple of `stride` reals from it.
INLINE bool runs_are_aligned(int precision, global const void* first, long stride) {
  return UNALIGNED_RUNS || ((size_t)first % (RUN * stored_bytes(precision)) == 0 && stride % RUN == 0);
}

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

#if UNALIGNED_RUNS
#define LOAD_WHOLE(type, from) WIDE(vload)(0, (global const type*)(from))
#define STORE_WHOLE(type, to, x) WIDE(vstore)(x, 0, (global type*)(to))
#else
#define LOAD_WHOLE(type, from) (*(global const WIDE(type)*)(from))
#define STORE_WHOLE(type, to, x) (*(global WIDE(type)*)(to) = (x))
#endif

INLINE run_t load_run(int precision, global const void* from) {
  return IS_16_BIT(precision) ? widen(LOAD_WHOLE(ushort, from)) : LOAD_WHOLE(REAL, from);
}

INLINE void store_run(int precision, global void* to, run_t x) {
  if (IS_16_BIT(precision)) {
    STORE_WHOLE(ushort, to, narrow(x));
  } else {
    STORE_WHOLE(REAL, to, x);
  }
}

// The first `count` reals of a run, at any alignment. The other lanes are zero and their memory is not read.
INLINE run_t load_lanes(int precision, global const void* from, int count) {
  if (IS_16_BIT(precision)) {
    run_bits_t bits;
    UNROLLED (i, RUN) ((ushort*)&bits)[i] = i < count ? ((global const ushort*)from)[i] : 0;
    return widen(bits);
  }
  run_t x;
  UNROLLED (i, RUN) LANE(x, i) = i < count ? ((global const real_t*)from)[i] : 0;
  return x;
}

INLINE void store_lanes(int precision, global void* to, run_t x, int count) {
  const run_bits_t bits = narrow(x);
  UNROLLED (i, RUN) {
    if (i >= count) continue;
    if (IS_16_BIT(precision)) {
      ((global ushort*)to)[i] = ((const ushort*)&bits)[i];
    } else {
      ((global real_t*)to)[i] = LANE(x, i);
    }
  }
}
#if 0  // )CL"
#endif
