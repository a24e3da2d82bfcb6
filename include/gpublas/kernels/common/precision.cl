#ifdef __cplusplus
R"CL(";
#endif
// The precisions. Needs PRECISION, a gpublas::precision.

#define INLINE static inline __attribute__((always_inline))
#define UNROLL _Pragma("unroll")
#define UNROLLED(i, count) \
  UNROLL                   \
  for (int i = 0; i < (count); ++i)
#define JOIN_EXPANDED(a, b) a##b
#define JOIN(a, b) JOIN_EXPANDED(a, b)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CEIL_DIV(a, b) (((a) + (b) - 1) / (b))

// Set where a vector access needs no alignment to be fast.
#ifndef UNALIGNED_RUNS
#define UNALIGNED_RUNS 0
#endif

#define F16 0
#define BF16 1
#define F32 2
#define F64 3
#define CF32 4
#define CF64 5

#define IS_16_BIT(precision) ((precision) == F16 || (precision) == BF16)
#define IS_DOUBLE (PRECISION == F64 || PRECISION == CF64)
#define IS_COMPLEX (PRECISION == CF32 || PRECISION == CF64)
// Kernels address memory in reals. An element has this many.
#define PARTS (IS_COMPLEX ? 2 : 1)

#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif

#if IS_DOUBLE
#define REAL double
#else
#define REAL float
#endif

// A real number in arithmetic, and one in memory.
typedef REAL real_t;
#if IS_16_BIT(PRECISION)
#define STORED ushort
#else
#define STORED REAL
#endif
typedef STORED stored_t;
#if 0  // )CL"
#endif
