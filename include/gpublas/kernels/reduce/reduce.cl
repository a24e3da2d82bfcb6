#ifdef __cplusplus
R"CL(";
#endif
// The reduce family. The file before this one says what is reduced: `lanes_t` accumulates runs in a work-item, and is
// folded to a `total_t`; totals combine, always in the same order; and the last is finished into the result.

#define ROUND (ITEMS * RUNS * RUN_ELEMENTS)

// Up to ROUND elements, with neighbouring work-items on neighbouring elements.
INLINE void accumulate_elements(lanes_t* lanes, vector_t x, vector_t y, int size, int position, int term,
                                bool conjugate) {
  run_t xs[RUNS], ys[RUNS];
  raw_t raw_x[RUNS], raw_y[RUNS];
#if ITEMS == 1
#pragma nounroll
#else
#pragma unroll
#endif
  for (int i = 0; i < RUNS; ++i) {
    const int first = i * ITEMS * RUN_ELEMENTS + get_local_id(0);
    raw_x[i] = gather(vector_from(x, first), ITEMS, size - first, encode((run_t)OUTSIDE));
    raw_y[i] = gather(vector_from(y, first), ITEMS, READS_Y(term) ? size - first : 0, 0);
  }
  UNROLLED (i, RUNS) {
    xs[i] = conjugate_if(conjugate, decode(raw_x[i]));
    ys[i] = decode(raw_y[i]);
  }
  accumulate(lanes, xs, ys, term, position + get_local_id(0), ITEMS, ITEMS * RUN_ELEMENTS);
}

// ROUND elements of dense vectors.
INLINE void accumulate_runs(lanes_t* lanes, vector_t x, vector_t y, int position, int term, bool conjugate) {
  const int first = get_local_id(0) * RUN_ELEMENTS;
  run_t xs[RUNS], ys[RUNS];
  raw_t raw_x[RUNS], raw_y[RUNS];
  UNROLLED (i, RUNS) raw_y[i] = 0;
  load_runs(raw_x, vector_from(x, first), ITEMS);
  if (READS_Y(term)) load_runs(raw_y, vector_from(y, first), ITEMS);
  UNROLLED (i, RUNS) {
    xs[i] = conjugate_if(conjugate, decode(raw_x[i]));
    ys[i] = decode(raw_y[i]);
  }
  accumulate(lanes, xs, ys, term, position + first, 1, ITEMS * RUN_ELEMENTS);
}

// Work-groups take `rounds` rounds each. The first also takes what comes before x's first aligned run.
INLINE total_t reduce_share(vector_t x, vector_t y, long size, int rounds, int term, bool conjugate) {
  const bool dense = is_dense(x) && is_dense(y);
  const long head = dense && size > ROUND ? elements_until_aligned(x) : 0, share = (long)rounds * ROUND;
  const long start = get_group_id(0) == 0 ? 0 : head + get_group_id(0) * share;
  const int length = min(size, head + (long)(get_group_id(0) + 1) * share) - start;
  x = vector_from(x, start);
  y = vector_from(y, start);
  lanes_t lanes = no_lanes();
  for (int at = 0, taken; at < length; at += taken) {
    taken = start + at < head ? head : min(length - at, ROUND);
    if (dense && taken == ROUND) {
      accumulate_runs(&lanes, vector_from(x, at), vector_from(y, at), at, term, conjugate);
    } else {
      accumulate_elements(&lanes, vector_from(x, at), vector_from(y, at), taken, at, term, conjugate);
    }
  }
  return fold(lanes, term, start);
}

// The bits of `options`.
#define CONJUGATE_X 1
#define CONJUGATE_RESULT 2
#define WIDE_RESULT 4

// Several work-groups leave their totals in `scratch`. One work-group finishes: alone, or from `total_count` of those.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void reduce(long size, VECTOR_PARAMETERS(x),
                                                                      VECTOR_PARAMETERS(y), int term, int options,
                                                                      int rounds, real_t start, global void* result,
                                                                      long result_at, global uchar* scratch,
                                                                      uint total_count) {
  local total_t totals[ITEMS];
  const uint id = get_local_id(0);
  global total_t* group_totals = (global total_t*)(scratch + SCRATCH_START);

  total_t own = fold(no_lanes(), term, 0);
  if (total_count == 0) own = reduce_share(VECTOR(x), VECTOR(y), size, rounds, term, options & CONJUGATE_X);
#pragma unroll 4
  for (uint i = id; i < total_count; i += ITEMS) own = combine(own, group_totals[i]);

  // Four at a time, which halves the barriers.
  totals[id] = own;
  for (uint width = ITEMS; width > 1;) {
    const uint narrower = CEIL_DIV(width, 4);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (id < narrower) {
      for (uint i = id + narrower; i < width; i += narrower) own = combine(own, totals[i]);
      totals[id] = own;
    }
    width = narrower;
  }
  if (id != 0) return;
  if (get_num_groups(0) > 1) {
    group_totals[get_group_id(0)] = own;
    return;
  }
  finish(own, VECTOR(x), size, term, start, result, result_at, options & WIDE_RESULT);
#if IS_COMPLEX
  if (options & CONJUGATE_RESULT) ((global real_t*)result)[2 * result_at + 1] *= -1;
#endif
}
#if 0  // )CL"
#endif
