#ifdef __cplusplus
R"CL(";
#endif
// Moves elements and runs between global memory and registers.

// A vector at any alignment. PoCL puts vload together from pairs, and often leaves the arithmetic on it in pairs too.
#define LOOSE(type)                \
  struct __attribute__((packed)) { \
    type value;                    \
  }
typedef LOOSE(run_t) loose_run_t;

#if UNALIGNED_RUNS
#define IN_MEMORY LOOSE
#else
#define IN_MEMORY(type) \
  struct {              \
    type value;         \
  }
#endif

#define LIST_OF_2(x, i) x[i], x[i + 1]
#define LIST_OF_4(x, i) LIST_OF_2(x, i), LIST_OF_2(x, i + 2)
#define LIST_OF_8(x, i) LIST_OF_4(x, i), LIST_OF_4(x, i + 4)
#define LIST_OF_16(x, i) LIST_OF_8(x, i), LIST_OF_8(x, i + 8)

// Defines access to runs of `type` in memory, held as `raw`, as functions whose names end in `suffix`. A "whole" run is
// aligned. The lanes from `first` to before `end` may be at any alignment. Other lanes read as zero and touch no
// memory.
#define DEFINE_RUN_ACCESS(suffix, type, raw)                                                                        \
  typedef IN_MEMORY(raw) whole##suffix##_t;                                                                         \
  INLINE bool runs_are_aligned##suffix(global const type* first, long stride) {                                     \
    return UNALIGNED_RUNS || ((size_t)first % (RUN * sizeof(type)) == 0 && stride % RUN == 0);                      \
  }                                                                                                                 \
  INLINE raw load_whole##suffix(global const type* from) { return ((global const whole##suffix##_t*)from)->value; } \
  INLINE void store_whole##suffix(global type* to, raw x) { ((global whole##suffix##_t*)to)->value = x; }           \
  INLINE raw load_lanes##suffix(global const type* from, int first, int end) {                                      \
    type lanes[RUN];                                                                                                \
    UNROLLED (i, RUN) lanes[i] = i >= first && i < end ? from[i] : 0;                                               \
    return JOIN(as_, raw)((WIDE(type))(WIDE(LIST_OF_)(lanes, 0)));                                                  \
  }                                                                                                                 \
  INLINE void store_lanes##suffix(global type* to, raw x, int first, int end) {                                     \
    const WIDE(type) lanes = WIDE(JOIN(as_, type))(x);                                                              \
    UNROLLED (i, RUN)                                                                                               \
      if (i >= first && i < end) to[i] = ((const private type*)&lanes)[i];                                          \
  }

// A run as it is in memory. Converting is a step of its own, so that several loads can be under way first.
#if IS_16_BIT(PRECISION)
#define RAW PAIRS_OF_BITS
#define decode widen
#define encode narrow
#else
#define RAW WIDE(REAL)
#define decode(raw) (raw)
#define encode(x) (x)
#endif
typedef RAW raw_t;
DEFINE_RUN_ACCESS(, STORED, RAW)

// The same with a lane for each real.
typedef WIDE(STORED) stored_run_t;
#define AS_RAW JOIN(as_, RAW)
#define AS_STORED_RUN WIDE(JOIN(as_, STORED))
#define STORED_LANE(run, i) ((private stored_t*)&(run))[i]

// Asks a CPU to fetch what is `bytes` further on. PoCL's prefetch() does nothing.
INLINE void foresee(global const stored_t* at, long bytes) {
#if defined(__x86_64__) || defined(__aarch64__)
  __builtin_prefetch((const void*)((size_t)at + bytes), 0, 2);
#endif
}

// Asks NVIDIA's second-level cache for a sector, which takes no register.
INLINE void foresee_sector(global const stored_t* at) {
#ifdef USE_PTX
  __asm__ volatile("prefetch.global.L2 [%0];" ::"l"(at));
#endif
}

// A whole run that is read only once, so it should not push what is read again out of the nearest cache.
INLINE raw_t load_once(global const stored_t* from) {
#if defined(USE_PTX) && RUN == (IS_16_BIT(PRECISION) ? 8 : IS_DOUBLE ? 2 : 4)
  uint x, y, z, w;
  __asm__ volatile("ld.global.L1::no_allocate.v4.u32 {%0,%1,%2,%3}, [%4];"
                   : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                   : "l"(from));
  return AS_RAW((uint4)(x, y, z, w));
#else
  return load_whole(from);
#endif
}

// A whole run at any alignment.
INLINE raw_t load_unaligned(global const stored_t* from) {
#if IS_16_BIT(PRECISION) && RUN == 8 && !UNALIGNED_RUNS && defined(__ENDIAN_LITTLE__)
  // Five loads in place of eight: three aligned pairs, and the two lanes that they leave.
  const bool odd = (size_t)from % 4 != 0;
  global const uint* pairs = (global const uint*)(from + odd);
  const uint4 body = (uint4)(pairs[0], pairs[1], pairs[2], from[7]), other = from[odd ? 0 : 6];
  return odd ? (uint4)(other.x, body.xyz >> 16) | body << 16 : (uint4)(body.xyz, other.x | body.w << 16);
#else
  return UNALIGNED_RUNS ? load_whole(from) : AS_RAW(WIDE(vload)(0, from));
#endif
}

INLINE scalar_t decode_element(raw_t raw) { return element_of(decode(raw), 0); }
INLINE scalar_t load_element(global const stored_t* from) { return decode_element(load_lanes(from, 0, PARTS)); }
INLINE void store_element(global stored_t* to, scalar_t x) { store_lanes(to, encode(repeated(x)), 0, PARTS); }
#if 0  // )CL"
#endif
