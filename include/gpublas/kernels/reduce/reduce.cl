#ifdef __cplusplus
R"CL(";
#endif
// The reduce family. The file before this one says what is reduced: `lanes_t` accumulates runs in a work-item, and is
// folded to a `total_t`; totals combine, always in the same order; and the last is finished into the result.

#define ROUND (ITEMS * RUNS * RUN_ELEMENTS)

INLINE void accumulate_raw(lanes_t* lanes, raw_t raw_x[RUNS], raw_t raw_y[RUNS], int term, bool conjugate, int position,
                           int spacing) {
  run_t x[RUNS], y[RUNS];
  UNROLLED (i, RUNS) {
    x[i] = conjugate_if(conjugate, decode(raw_x[i]));
    y[i] = decode(raw_y[i]);
  }
  accumulate(lanes, x, y, term, position, spacing, ITEMS * RUN_ELEMENTS);
}

INLINE void clear(raw_t x[RUNS], raw_t y[RUNS]) {
  UNROLLED (i, RUNS) {
    x[i] = OUTSIDE;
    y[i] = 0;
  }
}

// The elements from `at` to before `end`, with neighbouring work-items on neighbouring elements.
INLINE void accumulate_elements(lanes_t* lanes, vector_t x, vector_t y, int at, int end, int term, bool conjugate) {
#pragma nounroll
  for (at += get_local_id(0); at < end; at += ITEMS * RUN_ELEMENTS) {
    raw_t raw_x[RUNS], raw_y[RUNS];
    clear(raw_x, raw_y);
    raw_x[0] = gather(vector_from(x, at), ITEMS, end - at, raw_x[0]);
    if (MULTIPLIES) raw_y[0] = gather(vector_from(y, at), ITEMS, end - at, 0);
    accumulate_raw(lanes, raw_x, raw_y, term, conjugate, at, ITEMS);
  }
}

// A work-item's runs of one round, as far as there are `count`.
INLINE void accumulate_runs(lanes_t* lanes, vector_t x, vector_t y, int at, int count, int term, bool conjugate) {
  raw_t raw_x[RUNS], raw_y[RUNS];
  clear(raw_x, raw_y);
  load_runs(raw_x, make_vector(x.data + (long)at * PARTS, PARTS), ITEMS, count);
  if (MULTIPLIES) load_runs(raw_y, make_vector(y.data + (long)at * PARTS, PARTS), ITEMS, count);
  accumulate_raw(lanes, raw_x, raw_y, term, conjugate, at, 1);
}

// Work-groups take `rounds` rounds each. The first also takes what comes before x's first aligned run.
INLINE total_t reduce_share(vector_t x, vector_t y, long size, int rounds, int term, bool conjugate) {
  const bool dense = is_dense(x) && is_dense(y);
  const long head = dense && size > MAX(ROUND, LINE_BYTES) ? elements_until_aligned(x) : 0,
             share = (long)rounds * ROUND;
  const long start = get_group_id(0) == 0 ? 0 : head + get_group_id(0) * share;
  const int length = max(min(size, head + (long)(get_group_id(0) + 1) * share) - start, 0L),
            lead = start == 0 ? head : 0;
  const int runs = dense ? (length - lead) / RUN_ELEMENTS : 0;
  x = vector_from(x, start);
  y = vector_from(y, start);

  lanes_t lanes = no_lanes();
  accumulate_elements(&lanes, x, y, 0, lead, term, conjugate);
#pragma nounroll
  for (int run = get_local_id(0); run < runs; run += ITEMS * RUNS) {
    if (ITEMS == 1 && runs - run >= RUNS) {
      accumulate_runs(&lanes, x, y, lead + run * RUN_ELEMENTS, RUNS, term, conjugate);
    } else {
      accumulate_runs(&lanes, x, y, lead + run * RUN_ELEMENTS, runs - run, term, conjugate);
    }
  }
  accumulate_elements(&lanes, x, y, lead + runs * RUN_ELEMENTS, length, term, conjugate);
  return fold(lanes, term, start);
}

// Work-item 0 gets the total. Eight at a time, which takes few barriers.
INLINE total_t combine_group(total_t own, local total_t* totals) {
  const uint id = get_local_id(0);
  totals[id] = own;
  UNROLL
  for (uint width = ITEMS; width > 1; width = CEIL_DIV(width, 8)) {
    const uint narrower = CEIL_DIV(width, 8);
    GROUP_BARRIER;
    if (id < narrower) {
      UNROLL
      for (uint i = narrower; i < width; i += narrower) own = combine(own, totals[id + i]);
      totals[id] = own;
    }
  }
  return own;
}

// The bits of `options`.
#define CONJUGATE_X 1
#define CONJUGATE_RESULT 2
#define WIDE_RESULT 4

// Several work-groups leave their totals in `scratch`. One work-group finishes: alone, or from `total_count` of those
// in a second launch. On NVIDIA's GPUs, the last to arrive does so.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void reduce(long size, VECTOR_PARAMETERS(x),
                                                                      VECTOR_PARAMETERS(y), int term, int options,
                                                                      int rounds, real_t start, global void* result,
                                                                      long result_at, global uchar* scratch,
                                                                      uint total_count) {
  local total_t totals[ITEMS];
  const uint id = get_local_id(0);
  global total_t* group_totals = (global total_t*)(scratch + SCRATCH_START);

  total_t own;
  if (total_count == 0) {
    own = combine_group(reduce_share(VECTOR(x), VECTOR(y), size, rounds, term, options & CONJUGATE_X), totals);
    if (get_num_groups(0) > 1) {
      if (id == 0) group_totals[get_group_id(0)] = own;
#ifdef USE_PTX
      if (!arrives_last(scratch, get_num_groups(0))) return;
      total_count = get_num_groups(0);
#else
      return;
#endif
    }
  }
  if (total_count != 0) {
    own = fold(no_lanes(), term, 0);
#pragma unroll 4
    for (uint i = id; i < total_count; i += ITEMS) own = combine(own, group_totals[i]);
    own = combine_group(own, totals);
  }
  if (id != 0) return;
#if IS_COMPLEX && MULTIPLIES
  own = conjugated_if(options & CONJUGATE_RESULT, own);
#endif
  finish(own, VECTOR(x), size, term, start, result, result_at, options & WIDE_RESULT);
}
#if 0  // )CL"
#endif
