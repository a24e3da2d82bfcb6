#ifdef __cplusplus
R"CL(";
#endif
// The Euclidean norm. Sums of squares that are too large or too small to be safe are taken again from scaled values,
// and kept apart.

#define OUTSIDE 0

#if IS_DOUBLE
#define SAFE_SQUARES 0x1p900
#define SCALE 0x1p600
#else
#define SAFE_SQUARES 0x1p88f
#define SCALE 0x1p88f
#endif

typedef struct {
  run_t small, middle, large;
} lanes_t;
// Small, middle and large.
typedef JOIN(REAL, 4) total_t;

INLINE lanes_t no_lanes(void) {
  const lanes_t lanes = {0, 0, 0};
  return lanes;
}

INLINE run_t squares(run_t x[RUNS], real_t scale) {
  run_t sum = 0;
  UNROLLED (i, RUNS) sum += (x[i] * scale) * (x[i] * scale);
  return sum;
}

INLINE void accumulate(lanes_t* lanes, run_t x[RUNS], run_t y[RUNS], int term, int position, int spacing,
                       int run_spacing) {
  const run_t plain = squares(x, 1);
  // One test serves all lanes: what underflows in one of them does not show in their sum.
  const scalar_t parts = sum_of_elements(plain);
  const real_t all = real_part(parts) + imaginary_part(parts);
  if (PRECISION != F16 && all > SAFE_SQUARES) {
    lanes->large += squares(x, 1 / SCALE);
  } else if (PRECISION != F16 && all < 1 / SAFE_SQUARES) {
    lanes->small += squares(x, SCALE);
  } else {
    lanes->middle += plain;
  }
}

INLINE total_t fold(lanes_t lanes, int term, long start) {
  total_t total = 0;
  UNROLLED (i, RUN) total.xyz += (JOIN(REAL, 3))(LANE(lanes.small, i), LANE(lanes.middle, i), LANE(lanes.large, i));
  return total;
}

INLINE total_t combine(total_t a, total_t b) { return a + b; }

INLINE void finish(total_t total, vector_t x, long size, int term, real_t start, global void* result, long at,
                   bool wide) {
  const real_t norm = total.z != 0   ? sqrt(total.z + total.y / SCALE / SCALE) * SCALE
                      : total.y != 0 ? sqrt(total.y + total.x / SCALE / SCALE)
                                     : sqrt(total.x) / SCALE;
  store_real(result, at, norm, wide);
}
#if 0  // )CL"
#endif
