#ifdef __cplusplus
R"CL(";
#endif
// The index of the first element with the largest key. As in reference BLAS, a NaN wins only if it comes first.

// What stands in for elements that do not exist, as it is stored: a NaN.
#if IS_16_BIT(PRECISION)
#define OUTSIDE 0x7fff7fff
#else
#define OUTSIDE NAN
#endif

typedef struct {
  real_t key;
  int position;  // from the start of the work-group's share
} lanes_t;

typedef struct {
  real_t key;
  long index;
} total_t;

INLINE lanes_t no_lanes(void) {
  const lanes_t best = {-INFINITY, -1};
  return best;
}

#if IS_DOUBLE
#define BITS ulong
#else
#define BITS uint
#endif

// Both lanes of a complex element get its key.
INLINE run_t keys_of(run_t x, int term) {
  if (IS_COMPLEX) x = fabs(x) + fabs(times_i(x));
  // One instruction clears the sign, flips it, or both.
  const BITS sign = (BITS)1 << (8 * sizeof(real_t) - 1);
  return WIDE(JOIN(as_, REAL))((WIDE(JOIN(as_, BITS))(x) & (term & MAGNITUDE ? ~sign : ~(BITS)0)) ^
                               (term & SMALLEST ? sign : 0));
}

// Both pass over a NaN key. A CPU needs several instructions for fmax.
#if ITEMS == 1
#define LARGER(best, key) ((key) > (best) ? (key) : (best))
#else
#define LARGER fmax
#endif

INLINE int first_with(run_t keys, real_t key) {
  int first = 0;
  UNROLL
  for (int e = RUN_ELEMENTS - 1; e >= 0; --e)
    if (LANE(keys, e * PARTS) == key) first = e;
  return first;
}

INLINE real_t largest_of(run_t keys) {
  UNROLL
  for (int width = RUN / 2; width >= PARTS; width /= 2) {
    UNROLLED (i, RUN / 2)
      if (i < width) LANE(keys, i) = LARGER(LANE(keys, i), LANE(keys, i + width));
  }
  return keys.s0;
}

// Of adjacent elements, only the start of the best run is noted, and finish() looks for the element.
INLINE void accumulate(lanes_t* best, run_t x[RUNS], run_t y[RUNS], int term, int position, int spacing,
                       int run_spacing) {
  // A lone work-item rarely meets a new best, and is slow to compare the lanes of a run.
  if (ITEMS == 1) {
    run_t largest = best->key;
    UNROLLED (i, RUNS) largest = LARGER(largest, keys_of(x[i], term));
    if (largest_of(largest) == best->key) return;
  }
  UNROLLED (i, RUNS) {
    const run_t keys = keys_of(x[i], term);
    const real_t key = largest_of(ITEMS == 1 ? LARGER((run_t)best->key, keys) : keys);
    if (!(key > best->key)) continue;
    best->key = key;
    best->position = position + i * run_spacing + (spacing == 1 ? 0 : first_with(keys, key) * spacing);
  }
}

INLINE total_t fold(lanes_t best, int term, long start) {
  const total_t total = {best.key, best.position < 0 ? 0 : start + best.position};
  return total;
}

INLINE total_t combine(total_t a, total_t b) { return b.key > a.key || (b.key == a.key && b.index < a.index) ? b : a; }

INLINE void finish(total_t best, vector_t x, long size, int term, real_t start, global void* result, long at,
                   bool wide) {
  const scalar_t first = size == 0 ? 0 : load_element(x.data);
  const raw_t run = gather(vector_from(x, best.index), 1, min(size - best.index, (long)RUN_ELEMENTS), OUTSIDE);
  const long index = is_nan(first) ? 0 : best.index + first_with(keys_of(decode(run), term), best.key);
  if (wide) {
    ((global ulong*)result)[at] = index;
  } else {
    ((global uint*)result)[at] = index;
  }
}
#if 0  // )CL"
#endif
