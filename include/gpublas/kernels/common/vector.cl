#ifdef __cplusplus
R"CL(";
#endif
// A vector with any increment. Needs ITEMS, and RUNS: how many runs a work-item has in flight.

// The place has where element 0 is, and the increment.
#define VECTOR_PARAMETERS(v) global stored_t *v##_buffer, long2 v##_place
#define VECTOR(v) make_vector(v##_buffer + v##_place.x * PARTS, v##_place.y * PARTS)

typedef struct {
  global stored_t* data;
  long step;  // reals from one element to the next
} vector_t;

INLINE vector_t make_vector(global stored_t* data, long step) {
  const vector_t x = {data, step};
  return x;
}

INLINE bool is_dense(vector_t x) { return x.step == PARTS; }
INLINE global stored_t* address_in(vector_t x, long index) { return x.data + index * x.step; }
INLINE vector_t vector_from(vector_t x, long index) { return make_vector(address_in(x, index), x.step); }

// Elements 0, `spacing`, 2 * `spacing` ... as a run. Those at or past `size` read as `outside`.
INLINE raw_t gather(vector_t x, int spacing, int size, raw_t outside) {
  stored_t lanes[RUN];
  UNROLLED (i, RUN)
    lanes[i] = i / PARTS * spacing < size ? address_in(x, i / PARTS * spacing)[i % PARTS] : AS_STORED_RUN(outside).s0;
  return AS_RAW((stored_run_t)(WIDE(LIST_OF_)(lanes, 0)));
}

INLINE void scatter(vector_t x, int spacing, int size, raw_t values) {
  stored_run_t lanes = AS_STORED_RUN(values);
  UNROLLED (i, RUN)
    if (i / PARTS * spacing < size) address_in(x, i / PARTS * spacing)[i % PARTS] = STORED_LANE(lanes, i);
}

// How many elements of a dense vector come before the first that starts a cache line. Runs that start there are
// aligned, and neighbouring work-items do not split a memory sector, which would be slow to write.
#define LINE_BYTES MAX(ITEMS == 1 ? 64 : 128, RUN * sizeof(stored_t))
INLINE int elements_until_aligned(vector_t x) { return (0 - (size_t)x.data) % LINE_BYTES / (PARTS * sizeof(stored_t)); }

#define STREAM_AHEAD 2048

// Up to RUNS runs of a dense vector, `spacing` runs apart, as far as it has `count` whole runs.
INLINE void load_runs(raw_t runs[RUNS], vector_t x, int spacing, int count) {
  UNROLLED (i, RUNS) foresee(x.data + i * spacing * RUN, STREAM_AHEAD);
  if (runs_are_aligned(x.data, 0)) {
    UNROLLED (i, RUNS)
      if (i * spacing < count) runs[i] = load_whole(x.data + i * spacing * RUN);
  } else if ((RUNS - 1) * spacing < count) {
    // Without a branch between them, no load waits for the one before.
    UNROLLED (i, RUNS) runs[i] = load_unaligned(x.data + i * spacing * RUN);
  } else {
    UNROLLED (i, RUNS - 1)
      if (i * spacing < count) runs[i] = load_unaligned(x.data + i * spacing * RUN);
  }
}
#if 0  // )CL"
#endif
