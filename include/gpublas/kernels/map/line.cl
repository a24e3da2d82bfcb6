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
// These are for columns.cl.
#define RANK_UPDATE 16
#define CONJUGATE_ROW_X 32  // x where it is transposed
#define CONJUGATE_ROW_Y 64
#define REAL_DIAGONAL 128
#define Y_IS_X 256  // and beta is 0

#define STAGES_X (PAIRS && !UNALIGNED_RUNS)
#define IS_ALONE (ITEMS == 1 && UNALIGNED_RUNS)

typedef struct {
  vector_t z, x, y;
  scalar_t alpha, beta, gamma, delta;  // with PAIRS: z = gamma z + alpha x, and x = beta z + delta x
  int options;
  long further;  // bytes to add to STREAM_AHEAD when a CPU fetches z early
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

// Up to RUNS runs, `spacing` runs apart, as far as there are `count`. z is aligned. With PAIRS, x is too, unless it
// `stages` its new runs. A null pointer could not say so: NVIDIA's first local array is at address 0 before sm_90.
INLINE void map_runs(map_t f, int spacing, int count, int count_with_next, bool stages, local raw_t* staged) {
  raw_t z[RUNS], x[RUNS], y[RUNS];
  UNROLLED (i, RUNS) z[i] = x[i] = y[i] = 0;
  UNROLLED (i, RUNS) {
    foresee(f.z.data + i * spacing * RUN, STREAM_AHEAD);
    if (reads_z(f) && i * spacing < count) z[i] = load_whole(f.z.data + i * spacing * RUN);
  }
  // A matrix's kernel has too many registers for enough loads to be under way, so the next round is fetched early.
  UNROLLED (i, RUNS) {
    if (REPEATS > 1 && (RUNS + i) * spacing < count_with_next && (reads_z(f) || reads_x(f)))
      foresee_sector((reads_z(f) ? f.z.data : f.x.data) + (RUNS + i) * spacing * RUN);
  }
  if (reads_x(f)) load_runs(x, f.x, spacing, count);
  if (reads_y(f)) load_runs(y, f.y, spacing, count);
  UNROLLED (i, RUNS) {
    if (i * spacing >= count) break;
    apply(f, &z[i], &x[i], y[i]);
    store_whole(f.z.data + i * spacing * RUN, z[i]);
    if (stages) {
      staged[i * spacing] = x[i];
    } else if (PAIRS) {
      store_whole(f.x.data + i * spacing * RUN, x[i]);
    }
  }
}

typedef struct {
  raw_t z, x;
} results_t;

INLINE results_t results_at(map_t f, long at) {
  results_t run = {reads_z(f) ? load_whole(f.z.data + at) : 0, reads_x(f) ? load_whole(f.x.data + at) : 0};
  apply(f, &run.z, &run.x, reads_y(f) ? load_whole(f.y.data + at) : 0);
  return run;
}

INLINE void store_results(map_t f, long at, results_t run) {
  store_whole(f.z.data + at, run.z);
  if (PAIRS) store_whole(f.x.data + at, run.x);
}

INLINE void map_each_run(map_t f, long first, long end) {
#pragma nounroll
  for (long at = first; at < end; at += RUN) {
    foresee(f.z.data + at, STREAM_AHEAD + f.further);
    if (reads_x(f)) foresee(f.x.data + at, STREAM_AHEAD);
    if (reads_y(f)) foresee(f.y.data + at, STREAM_AHEAD);
    store_results(f, at, results_at(f, at));
  }
}

INLINE map_t adding(map_t f) {
  if (!PAIRS) f.gamma = from_real(1);
  return f;
}

// At least a run of dense elements, for a lone work-item on a CPU. The first and the last run overlap the aligned ones
// between them, so they are computed before those and stored after them.
INLINE void map_alone(map_t f, int size) {
  const long aligned = (elements_until_aligned(f.z) + RUN_ELEMENTS - 1) % RUN_ELEMENTS * PARTS + PARTS,
             last = size * PARTS - RUN;
  const results_t first_run = results_at(f, 0), last_run = results_at(f, last);
  const bool adds = !PAIRS && is_one(f.gamma) && reads_x(f) && !(f.options & X_TIMES_Y);
  // In each branch the compiler knows the answers to the tests in the loop.
  // NOLINTBEGIN(bugprone-branch-clone)
  if (PAIRS ? !(f.options & SWAP) : adds && is_zero(f.beta)) {
    map_each_run(adding(f), aligned, last);
  } else if (adds) {
    map_each_run(adding(f), aligned, last);
  } else if (!PAIRS && reads_z(f) && !reads_x(f) && is_zero(f.beta) && !(f.options & X_TIMES_Y)) {
    map_each_run(f, aligned, last);
  } else {
    map_each_run(f, aligned, last);
  }
  // NOLINTEND(bugprone-branch-clone)
  store_results(f, 0, first_run);
  store_results(f, last, last_run);
}

// Writes `count` staged runs to an x that is not aligned, in runs that are: writing part of a memory sector is slow.
INLINE void store_staged(vector_t x, local const stored_t* staged, int count) {
  const int id = get_local_id(0), lead = min(elements_until_aligned(x) * PARTS, count * RUN),
            whole = (count * RUN - lead) / RUN;
  FENCED_BARRIER(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  for (int i = id; i < whole; i += ITEMS) store_whole(x.data + lead + i * RUN, AS_RAW(WIDE(vload)(i, staged + lead)));
  for (int i = id; i < (count - whole) * RUN; i += ITEMS) {
    const int at = i < lead ? i : whole * RUN + i;
    x.data[at] = staged[at];
  }
  GROUP_BARRIER;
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

// `grid` has the size of a team, and the teams to a line.
INLINE share_t own_share(uint group, uint2 grid) {
  const uint id = get_local_id(0), team = grid.x, parts = grid.y;
  const share_t share = {((size_t)(group / parts) * ITEMS + id) >> (31 - clz(team)), group % parts, id & (team - 1),
                         team};
  return share;
}

// On a GPU, dense vectors go in runs that start where z is aligned, with the few elements around those taken singly.
// Otherwise neighbouring work-items take neighbouring elements. With STAGES_X, the whole work-group calls this
// together.
INLINE void map_line(map_t f, long size, share_t own, local raw_t* staged) {
  const int round = own.team * RUNS, head = min((long)elements_until_aligned(f.z), size);
  const bool dense = is_dense(f.z) && (!reads_x(f) || is_dense(f.x)) && (!reads_y(f) || is_dense(f.y));
  const long part_start = (long)own.part * REPEATS * round * RUN_ELEMENTS;
  const int part_size = clamp(size - part_start, 0L, (long)REPEATS * round * RUN_ELEMENTS);
  if (IS_ALONE && dense && part_size >= RUN_ELEMENTS) {
    map_alone(map_from(f, part_start), part_size);
    return;
  }
  const bool in_runs = !IS_ALONE && dense && runs_are_aligned(address_in(f.z, elements_until_aligned(f.z)), 0) &&
                       (!PAIRS || runs_are_aligned(address_in(f.x, elements_until_aligned(f.x)), 0));
  const long first_run = (long)own.part * REPEATS * round, runs = in_runs ? (size - head) / RUN_ELEMENTS : 0;

  const bool stages = STAGES_X && !runs_are_aligned(address_in(f.x, head), 0);
  for (int repeat = 0; repeat < REPEATS && first_run + repeat * round < runs; ++repeat) {
    const long run = first_run + repeat * round;
    const int count = min(runs - run, (long)round),
              count_with_next = repeat + 1 < REPEATS ? min(runs - run, 2L * round) : 0;
    const map_t here = map_from(f, head + run * RUN_ELEMENTS);
    map_runs(map_from(here, own.member * RUN_ELEMENTS), own.team, count - own.member, count_with_next - own.member,
             stages, staged + own.member);
    if (stages) store_staged(here.x, (local const stored_t*)staged, count);
  }

  const long start = in_runs ? 0 : part_start, whole = runs * RUN_ELEMENTS;
  const int singles = in_runs ? own.part == 0 ? size - whole : 0 : part_size;
#pragma nounroll
  for (int i = own.member; i < singles; i += own.team * (in_runs ? 1 : RUN_ELEMENTS))
    map_elements(map_from(f, start + i + (i >= head ? whole : 0)), own.team, in_runs ? 1 : singles - i);
}
#if 0  // )CL"
#endif
