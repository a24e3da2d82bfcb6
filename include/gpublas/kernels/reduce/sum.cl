#ifdef __cplusplus
R"CL(";
#endif
// Reductions that add a term for each element: x, |re(x)| + |im(x)|, or with MULTIPLIES, x y.
// With SUMS_IN_DOUBLE, floats are multiplied and added in double.

#define OUTSIDE 0

#if SUMS_IN_DOUBLE
typedef WIDE(double) lanes_t;
typedef double total_t;

INLINE void accumulate(lanes_t* lanes, run_t x[RUNS], run_t y[RUNS], int term, int position, int spacing,
                       int run_spacing) {
  UNROLLED (i, RUNS) *lanes += WIDE(convert_double)(x[i]) * WIDE(convert_double)(y[i]);
}

INLINE total_t fold(lanes_t lanes, int term, long start) {
  total_t sum = 0;
  UNROLLED (i, RUN) sum += ((private double*)&lanes)[i];
  return sum;
}

INLINE void finish(total_t sum, vector_t x, long size, int term, real_t start, global void* result, long at,
                   bool wide) {
  if (wide) {
    ((global double*)result)[at] = start + sum;
  } else {
    ((global float*)result)[at] = start + sum;
  }
}
#else
typedef run_t lanes_t;
typedef scalar_t total_t;

INLINE void accumulate(lanes_t* lanes, run_t x[RUNS], run_t y[RUNS], int term, int position, int spacing,
                       int run_spacing) {
  run_t sum = 0;
  if (MULTIPLIES) {
    UNROLLED (i, RUNS) sum += run_product(x[i], y[i]);
  } else if (term == MAGNITUDE) {
    UNROLLED (i, RUNS) sum += fabs(x[i]);
  } else {
    UNROLLED (i, RUNS) sum += x[i];
  }
  *lanes += sum;
}

INLINE total_t fold(lanes_t lanes, int term, long start) { return sum_of_elements(lanes); }

INLINE void finish(total_t sum, vector_t x, long size, int term, real_t start, global void* result, long at,
                   bool wide) {
  if (term == MAGNITUDE || !IS_COMPLEX) {
    store_real(result, at, real_part(sum) + imaginary_part(sum), wide);
  } else {
    store_element((global stored_t*)result + at * PARTS, sum);
  }
}
#endif

INLINE lanes_t no_lanes(void) { return 0; }
INLINE total_t combine(total_t a, total_t b) { return a + b; }
#if 0  // )CL"
#endif
