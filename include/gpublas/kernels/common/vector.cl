#ifdef __cplusplus
R"CL(";
#endif
// A vector with any increment. Needs RUNS: how many runs a work-item has in flight.

// The host passes these in the order of vector_arguments(). `first` is where element 0 is.
#define VECTOR_PARAMETERS(x) global stored_t *x##_buffer, long x##_first, long x##_increment
#define VECTOR(x) make_vector(x##_buffer + x##_first * PARTS, x##_increment * PARTS)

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
  UNROLLED (i, RUN)
    if (i / PARTS * spacing < size) RAW_LANE(outside, i) = address_in(x, i / PARTS * spacing)[i % PARTS];
  return outside;
}

INLINE void scatter(vector_t x, int spacing, int size, raw_t values) {
  UNROLLED (i, RUN)
    if (i / PARTS * spacing < size) address_in(x, i / PARTS * spacing)[i % PARTS] = RAW_LANE(values, i);
}

// How many elements of a dense vector come before the first aligned run.
INLINE int elements_until_aligned(vector_t x) {
  return (0 - (size_t)x.data) / (PARTS * sizeof(stored_t)) % RUN_ELEMENTS;
}

// RUNS runs of a dense vector, `spacing` runs apart.
INLINE void load_runs(raw_t runs[RUNS], vector_t x, int spacing) {
  if (runs_are_aligned(x.data, 0)) {
    UNROLLED (i, RUNS) runs[i] = load_whole(x.data + i * spacing * RUN);
  } else {
    UNROLLED (i, RUNS) runs[i] = load_unaligned(x.data + i * spacing * RUN);
  }
}
#if 0  // )CL"
#endif
