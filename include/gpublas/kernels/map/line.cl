#ifdef __cplusplus
R"CL(";
#endif
// The map family: one operation on each element of up to three vectors, z, x and y.
// With PAIRS, z and x are both rotated or swapped. Otherwise z = alpha x + beta y + gamma z, where
// a term with a zero factor is not read.

// The bits of `options`.
#define CONJUGATE_X 1
#define CONJUGATE_Y 2
#define X_TIMES_Y 4  // z = alpha x y + gamma z
#define SWAP 8

typedef struct {
  vector_t z, x, y;
  scalar_t alpha, beta, gamma, delta;  // with PAIRS: z = gamma z + alpha x, and x = beta z + delta x
  int options;
} map_t;

INLINE bool reads_z(map_t f) { return PAIRS || !is_zero(f.gamma); }
INLINE bool reads_x(map_t f) { return PAIRS || !is_zero(f.alpha); }
INLINE bool reads_y(map_t f) { return !PAIRS && (f.options & X_TIMES_Y ? reads_x(f) : !is_zero(f.beta)); }

// Copies keep every bit, of NaNs too.
INLINE void apply(map_t f, raw_t* z, raw_t* x, raw_t y) {
  const raw_t old_z = *z;
  if (PAIRS && f.options & SWAP) {
    *z = *x;
    *x = old_z;
  } else if (PAIRS) {
    *z = encode(scaled(f.gamma, decode(old_z)) + scaled(f.alpha, decode(*x)));
    *x = encode(scaled(f.beta, decode(old_z)) + scaled(f.delta, decode(*x)));
  } else if (is_one(f.alpha) && !reads_y(f) && !reads_z(f) && !(f.options & CONJUGATE_X)) {
    *z = *x;
  } else {
    const run_t first = conjugate_if(f.options & CONJUGATE_X, decode(*x)),
                second = conjugate_if(f.options & CONJUGATE_Y, decode(y));
    // Minus zero, because adding it changes nothing, not even the sign of a zero.
    run_t sum = reads_z(f) ? scaled(f.gamma, decode(old_z)) : reads_x(f) || reads_y(f) ? -(run_t)0 : (run_t)0;
    if (reads_x(f)) sum += scaled(f.alpha, f.options & X_TIMES_Y ? run_product(first, second) : first);
    if (!is_zero(f.beta)) sum += scaled(f.beta, second);
    *z = encode(sum);
  }
}

INLINE map_t map_from(map_t f, long index) {
  f.z = vector_from(f.z, index);
  f.x = vector_from(f.x, index);
  f.y = vector_from(f.y, index);
  return f;
}

// RUNS aligned runs, `spacing` runs apart.
INLINE void map_runs(map_t f, int spacing) {
  raw_t z[RUNS], x[RUNS], y[RUNS];
  UNROLLED (i, RUNS) z[i] = x[i] = y[i] = 0;
  if (reads_x(f)) load_runs(x, f.x, spacing);
  if (reads_y(f)) load_runs(y, f.y, spacing);
  if (reads_z(f)) {
    UNROLLED (i, RUNS) z[i] = load_whole(f.z.data + i * spacing * RUN);
  }
  UNROLLED (i, RUNS) {
    apply(f, &z[i], &x[i], y[i]);
    store_whole(f.z.data + i * spacing * RUN, z[i]);
    if (PAIRS) store_whole(f.x.data + i * spacing * RUN, x[i]);
  }
}

// One run of elements that are `spacing` apart, as far as `size` goes.
INLINE void map_elements(map_t f, int spacing, int size) {
  raw_t z = gather(f.z, spacing, reads_z(f) ? size : 0, 0), x = gather(f.x, spacing, reads_x(f) ? size : 0, 0);
  apply(f, &z, &x, gather(f.y, spacing, reads_y(f) ? size : 0, 0));
  scatter(f.z, spacing, size, z);
  if (PAIRS) scatter(f.x, spacing, size, x);
}

// A team of work-items takes REPEATS * RUNS runs each of one line. Lines that are short share a work-group.
typedef struct {
  size_t line;
  uint part, member, team;
} share_t;

INLINE share_t own_share(uint team, uint parts) {
  const uint group = get_group_id(0), id = get_local_id(0);
  const share_t share = {(size_t)(group / parts) * (ITEMS / team) + id / team, group % parts, id & (team - 1), team};
  return share;
}

// Where the outputs are dense and aligned alike, runs start at their alignment. Otherwise neighbouring work-items take
// neighbouring elements.
INLINE void map_line(map_t f, long size, share_t own) {
  const int round = own.team * RUNS * RUN_ELEMENTS;
  const bool dense = is_dense(f.z) && (!reads_x(f) || is_dense(f.x)) && (!reads_y(f) || is_dense(f.y));
  const int head = elements_until_aligned(f.z);
  const bool in_runs =
      dense && runs_are_aligned(address_in(f.z, head), 0) && (!PAIRS || runs_are_aligned(address_in(f.x, head), 0));
  const int spacing = in_runs ? 1 : own.team;
  long at = (long)own.part * REPEATS * round + (in_runs ? head + own.member * RUN_ELEMENTS : own.member);

  // The elements before the first aligned run are run -1 of the first work-item.
  int i = in_runs && head != 0 && own.part == 0 && own.member == 0 ? -1 : 0;
  for (int repeat = 0; repeat < REPEATS && (at < size || i < 0); ++repeat, at += round, i = 0) {
    int end = RUNS;
    if (in_runs && at + round - (own.team - 1) * RUN_ELEMENTS <= size) {
      map_runs(map_from(f, at), own.team);
      end = 0;
    }
#pragma nounroll
    for (; i < end; ++i) {
      const long first = i < 0 ? 0 : at + i * own.team * RUN_ELEMENTS;
      if (first >= size) break;
      map_elements(map_from(f, first), spacing, min(size - first, (long)(i < 0 ? head : round)));
    }
  }
}
#if 0  // )CL"
#endif
