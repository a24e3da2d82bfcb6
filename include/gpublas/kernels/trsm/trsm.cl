#ifdef __cplusplus
R"CL(";
#endif
// Solves a block for many right-hand sides, by substitution in steps of STEP unknowns.

INLINE void solve_step(local run_t* x, local const scalar_t* square, local const scalar_t* reciprocals) {
  run_t y[STEP];
  UNROLLED (i, STEP) y[i] = x[i * PITCH];
  UNROLLED (j, STEP) {
    y[j] = quick_quotient(y[j], square[j * STEP + j], reciprocals[j]);
    UNROLLED (i, STEP)
      if (i > j) y[i] = less_product(y[i], square[j * STEP + i], y[j]);
  }
  UNROLLED (i, STEP) x[i * PITCH] = y[i];
}

// A work-item updates a slice of SLICE unknowns at a time. A team with more members than there are steps shares each
// step.
#define SLICE MAX(MIN(BLOCK / TEAM, STEP), 1)
#define SLICES (STEP / SLICE)

INLINE void update_slice(local run_t* x, local const scalar_t* factors, local const run_t* solved) {
  run_t y[SLICE];
  UNROLLED (i, SLICE) y[i] = x[i * PITCH];
  UNROLLED (j, STEP) {
    const run_t known = solved[j * PITCH];
    UNROLLED (i, SLICE) y[i] = less_product(y[i], factors[j * STEP + i], known);
  }
  UNROLLED (i, SLICE) x[i * PITCH] = y[i];
}

// `x` is a team's run of unknowns, in which a slice stays with one work-item.
INLINE void substitute(local run_t* x, local const scalar_t* triangle, local const scalar_t* reciprocals, uint steps,
                       uint rank) {
  for (uint step = 0; step < steps; ++step) {
    local run_t* solved = x + step * STEP * PITCH;
    if (step * SLICES % TEAM == rank) solve_step(solved, triangle + SQUARE(step, step), reciprocals + step * STEP);
    GROUP_BARRIER;
    const uint next = (step + 1) * SLICES;
    for (uint slice = next + (rank - next) % TEAM; slice < steps * SLICES; slice += TEAM)
      update_slice(x + slice * SLICE * PITCH, triangle + IN_TRIANGLE(slice * SLICE, step * STEP), solved);
    if (SLICES > 1) GROUP_BARRIER;
  }
}

// A square of B: RUN_ELEMENTS lines of one run.
typedef struct {
  int row, lane;
  int line, position;  // in B
  int lines, length;   // what B has from there on
} square_t;

INLINE square_t square_at(uint index, int size, int columns, bool by_rows) {
  const uint down = BLOCK / RUN_ELEMENTS;
  const int row = (by_rows ? index / LANES : index % down) * RUN_ELEMENTS,
            lane = by_rows ? index % LANES : index / down;
  const int2 at = (int2)(row, lane * RUN_ELEMENTS), left = (int2)(size, columns) - at;
  const square_t square = {row,
                           lane,
                           by_rows ? at.x : at.y,
                           (by_rows ? at.y : at.x) * PARTS,
                           by_rows ? left.x : left.y,
                           min(by_rows ? left.y : left.x, RUN_ELEMENTS) * PARTS};
  return square;
}

INLINE int place_of(square_t square, int i, int size, int options) {
  const int row = square.row + i;
  return (row < size ? turned_row(row, size, options) : row) * PITCH + square.lane;
}

#define SQUARES (BLOCK / RUN_ELEMENTS * LANES)

// X = inverse(A) * (factor * B + sums) replaces B. The sums are what the `earlier` unknowns contribute,
// in aligned runs in the order of B.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void trsm(int size, int earlier, int columns,
                                                                    global const stored_t* a, long a_offset,
                                                                    long2 a_steps, scalar_t factor, global stored_t* b,
                                                                    long b_offset, long b_ld,
                                                                    global const scalar_t* sums, long sums_offset,
                                                                    long sums_ld, int options, int repeats) {
  local scalar_t triangle[SQUARE(STEPS, 0)], reciprocals[BLOCK];
  local run_t x[BLOCK * PITCH];
  const uint id = get_local_id(0), lane = id % LANES, rank = id / LANES;
  const bool by_rows = options & BY_ROWS;
  const int used_steps = CEIL_DIV(size, STEP);
  load_triangle(triangle, a + a_offset * PARTS, a_steps, size, options);
  GROUP_BARRIER;
  for (uint i = id; i < used_steps * STEP; i += ITEMS) reciprocals[i] = reciprocal(triangle[IN_TRIANGLE(i, i)]);

  const long2 b_steps = by_rows ? (long2)(b_ld, 1) : (long2)(1, b_ld),
              sums_steps = by_rows ? (long2)(sums_ld, 1) : (long2)(1, sums_ld);
  const long end = min(((long)get_group_id(0) + 1) * repeats * WIDTH, (long)columns);
  for (long left = (long)get_group_id(0) * repeats * WIDTH; left < end; left += WIDTH) {
    global stored_t* part = b + (b_offset + left * b_steps.y) * PARTS;
    global const scalar_t* part_sums = sums + sums_offset + left * sums_steps.y;
    const bool aligned = runs_are_aligned(part, b_ld * PARTS);
#pragma unroll 4
    for (uint index = id; index < SQUARES; index += ITEMS) {
      const square_t s = square_at(index, size, columns - left, by_rows);
      run_t runs[RUN_ELEMENTS];
      UNROLLED (i, RUN_ELEMENTS) {
        global const stored_t* from = part + (s.line + i) * b_ld * PARTS + s.position;
        const int length = i < s.lines ? s.length : 0;
        runs[i] = scaled(factor, decode(aligned && length == RUN ? load_whole(from) : load_lanes(from, 0, length)));
        if (options & HAS_SUMS && length > 0)
          runs[i] += only_lanes(
              *(global const run_t*)((global const real_t*)(part_sums + (s.line + i) * sums_ld) + s.position), 0,
              length);
      }
      if (!by_rows) transpose_square(runs, PARTS);
      UNROLLED (i, RUN_ELEMENTS) x[place_of(s, i, size, options)] = runs[i];
    }
    GROUP_BARRIER;

    substitute(x + lane, triangle, reciprocals, used_steps, rank);

    // An unknown that is not finite shows in all after it.
    const bool is_solved =
        (earlier == 0 || options & HAS_SUMS) && all(isfinite(x[(used_steps * STEP - 1) * PITCH + lane]));
    const int first = lane * RUN_ELEMENTS;
    const sides_t unsolved = {a + a_offset * PARTS,
                              part + first * b_steps.y * PARTS,
                              part_sums + first * sums_steps.y,
                              a_steps,
                              b_steps,
                              sums_steps,
                              size,
                              earlier,
                              is_solved ? 0 : min((int)(columns - left) - first, RUN_ELEMENTS),
                              options};
    solve_carefully(x + lane, triangle, unsolved, factor, rank);

    for (uint index = id; index < SQUARES; index += ITEMS) {
      const square_t s = square_at(index, size, columns - left, by_rows);
      run_t runs[RUN_ELEMENTS];
      UNROLLED (i, RUN_ELEMENTS) runs[i] = x[place_of(s, i, size, options)];
      if (!by_rows) transpose_square(runs, PARTS);
      UNROLLED (i, RUN_ELEMENTS) {
        global stored_t* to = part + (s.line + i) * b_ld * PARTS + s.position;
        if (aligned && i < s.lines && s.length == RUN) {
          store_whole(to, encode(runs[i]));
        } else {
          store_lanes(to, encode(runs[i]), 0, i < s.lines ? s.length : 0);
        }
      }
    }
    GROUP_BARRIER;
  }
}
#if 0  // )CL"
#endif
