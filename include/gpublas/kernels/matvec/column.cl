#ifdef __cplusplus
R"CL(";
#endif
// A lone work-item's operations on stored elements of a column and as many in local memory. Runs may pass the ends of
// both, and what they find there is dropped.

// Up to this many elements are quicker one by one.
#define FEW 4

typedef struct {
  extent_t extent;
  bool conjugate;
  long ahead;  // bytes from what is read to what is fetched early
} reader_t;

// So many columns further along the diagonal, or more if they are short.
INLINE long bytes_ahead(long diagonal_step, int columns) {
  return max(diagonal_step * columns * PARTS * (long)sizeof(stored_t), 2L * STREAM_AHEAD);
}

INLINE run_t plus_terms(run_t sum, reader_t a, global const stored_t* from, run_t factors) {
  foresee(from, a.ahead);
  return plus_product(sum, decode(load_unaligned(from)), a.conjugate, factors);
}

// The elements from `first` to before `end` of a run, times those of `factors`, and zero in the others.
INLINE run_t edge_terms(reader_t a, global const stored_t* from, run_t factors, int first, int end) {
  foresee(from, a.ahead);
  const run_t values = conjugate_if(a.conjugate, decode(load_at_least(a.extent, from, first * PARTS, end * PARTS)));
  return only_lanes(run_product(values, factors), first * PARTS, end * PARTS);
}

INLINE scalar_t column_element(reader_t a, global const stored_t* from) {
  return conjugated_if(a.conjugate, load_element(from));
}

INLINE run_t local_run(local const scalar_t* x) { return ((local const loose_run_t*)x)->value; }

INLINE scalar_t column_dot(reader_t a, global const stored_t* column, local const scalar_t* x, int count) {
  if (count <= FEW) {
    scalar_t sum = 0;
    foresee(column, a.ahead);
    UNROLLED (i, FEW)
      if (i < count) sum += product(column_element(a, column + i * PARTS), x[i]);
    return sum;
  }
  run_t sums = 0;
  int i = 0;
#pragma nounroll
  for (; i + RUN_ELEMENTS < count; i += RUN_ELEMENTS) sums = plus_terms(sums, a, column + i * PARTS, local_run(x + i));
  return sum_of_elements(sums + edge_terms(a, column + i * PARTS, local_run(x + i), 0, count - i));
}

INLINE void add_to_run(local scalar_t* x, run_t terms) { ((local loose_run_t*)x)->value += terms; }

// Adds the rows from `first` to before `end`. The runs of x are the same for every column, since a load that is part
// of one recent store and part of another would wait for both to reach the cache.
INLINE void add_column(reader_t a, global const stored_t* top, scalar_t factor, local scalar_t* x, int first, int end) {
  if (end - first <= FEW) {
    foresee(top + first * PARTS, a.ahead);
    UNROLLED (i, FEW)
      if (first + i < end) x[first + i] += product(column_element(a, top + (first + i) * PARTS), factor);
    return;
  }
  int i = first & -RUN_ELEMENTS;
  add_to_run(x + i, edge_terms(a, top + i * PARTS, repeated(factor), first - i, end - i));
#pragma nounroll
  for (i += RUN_ELEMENTS; i + RUN_ELEMENTS <= end; i += RUN_ELEMENTS)
    ((local loose_run_t*)(x + i))->value = plus_terms(local_run(x + i), a, top + i * PARTS, repeated(factor));
  if (i < end) add_to_run(x + i, edge_terms(a, top + i * PARTS, repeated(factor), 0, end - i));
}
#if 0  // )CL"
#endif
