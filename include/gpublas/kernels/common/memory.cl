#ifdef __cplusplus
R"CL(";
#endif
// Moves elements and runs between global memory and registers.
// UNALIGNED_RUNS is set where a vector access needs no alignment to be fast.

#ifndef UNALIGNED_RUNS
#define UNALIGNED_RUNS 0
#endif

#if UNALIGNED_RUNS
#define LOAD_WHOLE(type, from) WIDE(vload)(0, from)
#define STORE_WHOLE(type, to, x) WIDE(vstore)(x, 0, to)
#else
#define LOAD_WHOLE(type, from) (*(global const WIDE(type)*)(from))
#define STORE_WHOLE(type, to, x) (*(global WIDE(type)*)(to) = (x))
#endif

// Defines access to runs of `type` in memory, as functions whose names end in `suffix`. A "whole" run is aligned.
// The lanes from `first` to before `end` may be at any alignment. Other lanes read as zero and touch no memory.
#define DEFINE_RUN_ACCESS(suffix, type)                                                            \
  INLINE bool runs_are_aligned##suffix(global const type* first, long stride) {                    \
    return UNALIGNED_RUNS || ((size_t)first % (RUN * sizeof(type)) == 0 && stride % RUN == 0);     \
  }                                                                                                \
  INLINE WIDE(type) load_whole##suffix(global const type* from) { return LOAD_WHOLE(type, from); } \
  INLINE void store_whole##suffix(global type* to, WIDE(type) x) { STORE_WHOLE(type, to, x); }     \
  INLINE WIDE(type) load_lanes##suffix(global const type* from, int first, int end) {              \
    WIDE(type) x;                                                                                  \
    UNROLLED (i, RUN) ((private type*)&x)[i] = i >= first && i < end ? from[i] : 0;                \
    return x;                                                                                      \
  }                                                                                                \
  INLINE void store_lanes##suffix(global type* to, WIDE(type) x, int first, int end) {             \
    UNROLLED (i, RUN)                                                                              \
      if (i >= first && i < end) to[i] = ((private type*)&x)[i];                                   \
  }

DEFINE_RUN_ACCESS(, STORED)

// A run as it is in memory. Converting is a step of its own, so that several loads can be under way first.
typedef WIDE(STORED) raw_t;
#define RAW_LANE(raw, i) ((private stored_t*)&(raw))[i]

#if IS_16_BIT(PRECISION)
#define decode widen
#define encode narrow
#else
#define decode(raw) (raw)
#define encode(x) (x)
#endif

// A whole run at any alignment.
INLINE raw_t load_unaligned(global const stored_t* from) {
#if IS_16_BIT(PRECISION) && RUN == 8 && !UNALIGNED_RUNS && defined(__ENDIAN_LITTLE__)
  // Five loads in place of eight: three aligned pairs, and the two lanes that they leave.
  const bool odd = (size_t)from % 4 != 0;
  global const uint* pairs = (global const uint*)(from + odd);
  const uint4 body = (uint4)(pairs[0], pairs[1], pairs[2], from[7]), other = from[odd ? 0 : 6];
  return as_ushort8(odd ? (uint4)(other.x, body.xyz >> 16) | body << 16 : (uint4)(body.xyz, other.x | body.w << 16));
#else
  return WIDE(vload)(0, from);
#endif
}

INLINE scalar_t load_element(global const stored_t* from) { return element_of(decode(load_lanes(from, 0, PARTS)), 0); }
INLINE void store_element(global stored_t* to, scalar_t x) { store_lanes(to, encode(repeated(x)), 0, PARTS); }
#if 0  // )CL"
#endif
