#ifdef __cplusplus
R"CL(";
#endif
// The CPU engine: one work-item to a work-group, no barriers, and a BLOCK_M x BLOCK_N register tile.
// Local memory is plain cache here. It holds the tile's sums, a packed block of A and a few columns of B.

#define BLOCK_RUNS (BLOCK_M * PARTS / RUN)
#define PANELS (TILE_M / BLOCK_M)
#define DEPTH (TILE_K * PARTS)
// Columns of B that are copied at once: whole register tiles and whole runs.
#define STRIP (BLOCK_N * RUN)
// Lines of the strip are padded by a run, which keeps them in different cache sets.
#define STRIP_RUNS MAX(STRIP*(DEPTH / RUN + 1), TILE_K*(STRIP * PARTS / RUN + 1))

typedef run_t panel_t[DEPTH][BLOCK_RUNS];
typedef run_t block_t[BLOCK_N][BLOCK_RUNS];
#define FOR_EACH_RUN_OF_BLOCK(j, i) \
  UNROLLED (j, BLOCK_N)             \
    UNROLLED (i, BLOCK_RUNS)

// Lines are far apart, so the processor does not fetch them early by itself.
#define LINES_AHEAD 8
INLINE void foresee_run(operand_t x, int line, int position) { foresee(x.data + line * x.ld + position, 0); }

INLINE run_t read_any_run(operand_t x, int line, int position) {
  if (line < x.lines && position + RUN <= x.length) return read_run(x, line, position, true);
  if (line >= x.lines || position >= x.length) return 0;
  // It is quicker to load what lies between the lines too, and drop it.
  if (position + RUN - x.length > (x.lines - 1 - line) * x.ld) return read_run(x, line, position, false);
  return only_lanes(read_run(x, line, position, true), 0, x.length - position);
}

INLINE void pack_k_major(local panel_t* panels, operand_t a, int runs, int depth) {
  for (int i = 0; i < runs; ++i) {
    const int first = i * RUN / PARTS;
    for (int p = 0; p < depth * PARTS; p += RUN) {
      UNROLLED (r, RUN / PARTS) foresee_run(a, first + RUN / PARTS + r, p);
      run_t square[RUN];
      if (first + RUN / PARTS <= a.lines && p + RUN <= a.length) {
        UNROLLED (r, RUN) square[r] = expanded(read_run(a, first + r / PARTS, p, true), true, r % PARTS);
      } else {
        run_t edge[RUN];
#pragma nounroll
        for (int r = 0; r < RUN; ++r) edge[r] = expanded(read_any_run(a, first + r / PARTS, p), true, r % PARTS);
        UNROLLED (r, RUN) square[r] = edge[r];
      }
      transpose_square(square, 1);
      UNROLLED (r, RUN) panels[i / BLOCK_RUNS][p + r][i % BLOCK_RUNS] = square[r];
    }
  }
}

INLINE void pack_m_major(local panel_t* panels, operand_t a, int runs, int depth) {
  for (int p = 0; p < depth; ++p) {
    for (int i = 0; i < runs; ++i) {
      foresee_run(a, p + LINES_AHEAD, i * RUN);
      const run_t x = read_any_run(a, p, i * RUN);
      UNROLLED (part, PARTS) panels[i / BLOCK_RUNS][p * PARTS + part][i % BLOCK_RUNS] = expanded(x, false, part);
    }
  }
}

// Keeps B's own order. Returns the reals from one column to the next, and from one step of k to the next.
INLINE int2 copy_strip(local run_t* strip, operand_t b, int columns, int depth) {
  const int lines = b.k_major ? columns : depth, runs = CEIL_DIV((b.k_major ? depth : columns) * PARTS, RUN);
  const int pitch = (b.k_major ? DEPTH : STRIP * PARTS) / RUN + 1;
  for (int line = 0; line < lines; ++line) {
    for (int i = 0; i < runs; ++i) {
      foresee_run(b, line + LINES_AHEAD, i * RUN);
      strip[line * pitch + i] = read_any_run(b, line, i * RUN);
    }
  }
  return b.k_major ? (int2)(pitch * RUN, PARTS) : (int2)(PARTS, pitch * RUN);
}

INLINE void multiply_block(local block_t* total, bool first, local const panel_t* a, local const real_t* b,
                           int2 b_strides, int2 steps) {
  block_t sums;
  FOR_EACH_RUN_OF_BLOCK (j, i) sums[j][i] = 0;
  b += steps.x * b_strides.y;
  for (long p = steps.x; p < steps.y; ++p, b += b_strides.y) {
    UNROLLED (part, PARTS) {
      FOR_EACH_RUN_OF_BLOCK (j, i) sums[j][i] += (*a)[p * PARTS + part][i] * b[(long)j * b_strides.x + part];
    }
  }
  if (!first)
    FOR_EACH_RUN_OF_BLOCK (j, i) sums[j][i] += (*total)[j][i];
  FOR_EACH_RUN_OF_BLOCK (j, i) (*total)[j][i] = sums[j][i];
}

// The first `rows` of column j of the tile that is left of `c`.
INLINE void store_column(output_t c, local const block_t* totals, int j, int rows) {
  const int2 wanted = band_span(c.band.xy, j, 1, rows);
  // A diagonal that must be made real is at one end.
  const int2 whole = wanted + (int2)(c.band.z, -c.band.z);
  for (int i = wanted.x / RUN_ELEMENTS; i * RUN_ELEMENTS < wanted.y; ++i) {
    run_t sum[1][1] = {{totals[i / BLOCK_RUNS][j % BLOCK_N][i % BLOCK_RUNS]}};
    foresee((global const stored_t*)(c.data + (j + LINES_AHEAD) * c.ld + i * RUN), 0);
    if (i * RUN_ELEMENTS >= whole.x && (i + 1) * RUN_ELEMENTS <= whole.y) {
      store_sums_at(output_from(c, i * RUN, j), sum, true);
    } else {
      store_sums(c, sum, i * RUN, j);
    }
  }
}

// Each work-group takes `height` x `width` of C, which the host keeps within TILE_M x TILE_N.
kernel __attribute__((reqd_work_group_size(1, 1, 1))) void gemm_cpu(GEMM_PARAMETERS, int height, int width) {
  local block_t totals[TILE_N / BLOCK_N][PANELS];
  local panel_t panels[PANELS];
  local run_t strip[STRIP_RUNS];

  const bool is_uneven = has_triangular_factor(depths);
  const uint index = is_uneven ? GROUP_FROM_BOTH_ENDS : (uint)get_group_id(0);
  const task_t task = TASK(index, (int2)(height, width));
  if (task.is_empty) return;
  const int row = task.origin.x, column = task.origin.y;
  const int rows = min(height, m - row), columns = min(width, n - column), used_panels = CEIL_DIV(rows, BLOCK_M);
  operand_t a = TASK_A(task, IS_K_MAJOR(a)), b = TASK_B(task, IS_K_MAJOR(b));

  // Runs once when k is 0, to clear the totals.
  int start = task.first;
  do {
    const int depth = min(task.end - start, TILE_K);
    if (a.k_major) {
      pack_k_major(panels, a, used_panels * BLOCK_RUNS, depth);
    } else {
      pack_m_major(panels, a, used_panels * BLOCK_RUNS, depth);
    }
    for (int first = 0; first < columns; first += STRIP) {
      const int blocks = CEIL_DIV(min(STRIP, columns - first), BLOCK_N);
      const int2 strides = copy_strip(strip, operand_from(b, first, 0), blocks * BLOCK_N, depth);
      for (int j = 0; j < blocks; ++j) {
        const int left = column + first + j * BLOCK_N;
        const int2 wanted = band_span(c_band.xy, left, BLOCK_N, m) - row;
        for (int i = max(wanted.x, 0) / BLOCK_M; i < used_panels && i * BLOCK_M < wanted.y; ++i) {
          const int2 steps =
              !is_uneven
                  ? (int2)(0, depth)
                  : clamp(depth_span(depths, (int2)(row + i * BLOCK_M, left), (int2)(BLOCK_M, BLOCK_N), k) - start, 0,
                          depth);
          multiply_block(&totals[first / BLOCK_N + j][i], start == task.first, &panels[i],
                         (local const real_t*)strip + j * BLOCK_N * strides.x, strides, steps);
        }
      }
    }
    a = operand_from(a, 0, depth);
    b = operand_from(b, 0, depth);
    start += depth;
  } while (start < task.end);

  const output_t c = OUTPUT(task.slot);
  const output_t tile = output_from(c, row * PARTS, column);
  for (int j = 0; j < columns; ++j) store_column(tile, totals[j / BLOCK_N], j, rows);
}
#if 0  // )CL"
#endif
