#ifdef __cplusplus
R"CL(";
#endif
// Solves a triangle of up to BLOCK unknowns for many right-hand sides, by substitution. Positions count in the order of
// solving, so the triangle is lower. A run holds one unknown of several right-hand sides. Each of LANES runs has a team
// of TEAM work-items, which share the steps of STEP unknowns.

#define STEP MIN(BLOCK, 8)
#define STEPS (BLOCK / STEP)
#define LANES (ITEMS / TEAM)
#define WIDTH (LANES * RUN_ELEMENTS)
// Lines of unknowns are padded, so that a column is in different banks.
#define PITCH (LANES | 1)
// The loads that a work-item has under way at once.
#define BATCH (ITEMS == 1 ? 1 : 8)

// The triangle is kept as squares of STEP x STEP, each by columns.
#define SQUARE(row_step, column_step) (((row_step) * ((row_step) + 1) / 2 + (column_step)) * STEP * STEP)

#define UNIT_DIAGONAL 1
#define BACKWARD 2
#define CONJUGATE 4
#define BY_ROWS 8
#define HAS_SUMS 16

// Element (i, j), in the order of solving, is `steps.x` * i + `steps.y` * j elements from `a`. Past `size` the triangle
// is the identity.
INLINE void load_triangle(local scalar_t* triangle, global const stored_t* a, long2 steps, int size, int options) {
  const bool along_rows = abs(steps.y) == 1;
  const uint count = SQUARE(CEIL_DIV(size, STEP), 0);
  uint row_step = 0;
  for (uint first = get_local_id(0); first < count; first += BATCH * ITEMS) {
    raw_t raw[BATCH];
    bool is_one[BATCH];
    UNROLLED (e, BATCH) {
      const uint index = first + e * ITEMS;
      while (SQUARE(row_step + 1, 0) <= index) ++row_step;
      const uint2 within = (uint2)(index % STEP, index / STEP % STEP);
      const int i = row_step * STEP + (along_rows ? within.y : within.x),
                j = (index - SQUARE(row_step, 0)) / (STEP * STEP) * STEP + (along_rows ? within.x : within.y);
      is_one[e] = i == j && (options & UNIT_DIAGONAL || i >= size);
      raw[e] = load_lanes(a + (i * steps.x + j * steps.y) * PARTS, 0, i < size && j <= i && !is_one[e] ? PARTS : 0);
    }
    UNROLLED (e, BATCH) {
      const uint index = first + e * ITEMS,
                 turned = index / (STEP * STEP) * STEP * STEP + index % STEP * STEP + index / STEP % STEP;
      if (index < count)
        triangle[along_rows ? turned : index] =
            is_one[e] ? from_real(1) : conjugated_if(options & CONJUGATE, decode_element(raw[e]));
    }
  }
}

INLINE run_t divided(run_t b, scalar_t d) {
#if IS_COMPLEX
  scalar_t elements[RUN_ELEMENTS];
  UNROLLED (e, RUN_ELEMENTS) elements[e] = element_of(b, e);
#pragma nounroll
  for (int e = 0; e < RUN_ELEMENTS; ++e) elements[e] = quotient(elements[e], d);
  UNROLLED (i, RUN) LANE(b, i) = i % 2 == 0 ? elements[i / 2].x : elements[i / 2].y;
  return b;
#else
  return b / d;
#endif
}

INLINE void solve_step_by_division(local run_t* x, local const scalar_t* square) {
#pragma nounroll
  for (int j = 0; j < STEP; ++j) {
    const run_t known = x[j * PITCH] = divided(x[j * PITCH], square[j * STEP + j]);
#pragma nounroll
    for (int i = j + 1; i < STEP; ++i) x[i * PITCH] = less_product(x[i * PITCH], square[j * STEP + i], known);
  }
}

INLINE void solve_step(local run_t* x, local const scalar_t* square, local const scalar_t* reciprocals) {
  run_t y[STEP];
  UNROLLED (i, STEP) y[i] = x[i * PITCH];
  UNROLLED (j, STEP) {
    y[j] = quick_quotient(y[j], square[j * STEP + j], reciprocals[j]);
    UNROLLED (i, STEP)
      if (i > j) y[i] = less_product(y[i], square[j * STEP + i], y[j]);
  }
  // An unknown that is not finite shows in all after it.
  if (all(isfinite(y[STEP - 1]))) {
    UNROLLED (i, STEP) x[i * PITCH] = y[i];
  } else {
    solve_step_by_division(x, square);
  }
}

INLINE void update_step(local run_t* x, local const scalar_t* square, local const run_t* solved) {
  run_t y[STEP];
  UNROLLED (i, STEP) y[i] = x[i * PITCH];
  UNROLLED (j, STEP) {
    const run_t known = solved[j * PITCH];
    UNROLLED (i, STEP) y[i] = less_product(y[i], square[j * STEP + i], known);
  }
  UNROLLED (i, STEP) x[i * PITCH] = y[i];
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
  return (options & BACKWARD && row < size ? size - 1 - row : row) * PITCH + square.lane;
}

#define SQUARES (BLOCK / RUN_ELEMENTS * LANES)

// X = inverse(A) * (factor * B + sums) replaces B. The sums are floats in whole runs, laid out in the order of B.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void trsm(int size, int columns, global const stored_t* a,
                                                                    long a_offset, long2 a_steps, scalar_t factor,
                                                                    global stored_t* b, long b_offset, long b_ld,
                                                                    global const real_t* sums, long sums_offset,
                                                                    long sums_ld, int options, int repeats) {
  local scalar_t triangle[SQUARE(STEPS, 0)], reciprocals[BLOCK];
  local run_t x[BLOCK * PITCH];
  const uint id = get_local_id(0), lane = id % LANES, rank = id / LANES;
  const bool by_rows = options & BY_ROWS;
  const int used_steps = CEIL_DIV(size, STEP);
  load_triangle(triangle, a + a_offset * PARTS, a_steps, size, options);
  GROUP_BARRIER;
  for (uint i = id; i < used_steps * STEP; i += ITEMS)
    reciprocals[i] = reciprocal(triangle[SQUARE(i / STEP, i / STEP) + i % STEP * (STEP + 1)]);

  const long end = min(((long)get_group_id(0) + 1) * repeats * WIDTH, (long)columns);
  for (long left = (long)get_group_id(0) * repeats * WIDTH; left < end; left += WIDTH) {
    global stored_t* part = b + (b_offset + left * (by_rows ? 1 : b_ld)) * PARTS;
    const bool aligned = runs_are_aligned(part, b_ld * PARTS);
#pragma unroll 4
    for (uint index = id; index < SQUARES; index += ITEMS) {
      const square_t s = square_at(index, size, columns - left, by_rows);
      run_t runs[RUN_ELEMENTS];
      UNROLLED (i, RUN_ELEMENTS) {
        global const stored_t* from = part + (s.line + i) * b_ld * PARTS + s.position;
        const int length = i < s.lines ? s.length : 0;
        runs[i] = scaled(factor, decode(aligned && length == RUN ? load_whole(from) : load_lanes(from, 0, length)));
        if (IS_16_BIT(PRECISION) && options & HAS_SUMS && length > 0)
          runs[i] += only_lanes(
              WIDE(vload)(0, sums + sums_offset + left * (by_rows ? 1 : sums_ld) + (s.line + i) * sums_ld + s.position),
              0, length);
      }
      if (!by_rows) transpose_square(runs, PARTS);
      UNROLLED (i, RUN_ELEMENTS) x[place_of(s, i, size, options)] = runs[i];
    }
    GROUP_BARRIER;

    for (int step = 0; step < used_steps; ++step) {
      local run_t* solved = x + step * STEP * PITCH + lane;
      if (step % TEAM == rank) solve_step(solved, triangle + SQUARE(step, step), reciprocals + step * STEP);
      GROUP_BARRIER;
      // A step stays with one work-item, so its updates and its solve need no barrier between them.
      for (int later = step + 1 + (rank - step - 1) % TEAM; later < used_steps; later += TEAM)
        update_step(x + later * STEP * PITCH + lane, triangle + SQUARE(later, step), solved);
    }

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
