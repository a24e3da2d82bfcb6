#ifdef __cplusplus
R"CL(";
#endif
// The portable engine, in plain OpenCL C 1.2. Operands are read in place. While one pair of tiles in local memory is
// multiplied, the next is on its way through registers.

// In local memory a tile is TILE_K lines of runs. Padding spreads the stores of a k-major operand over the banks.
#define PITCH(rows, k_major) ((rows) / RUN_ELEMENTS + ((k_major) && (rows) >= 32 ? 1 : 0))
#define A_PITCH PITCH(TILE_M, A_K_MAJOR)
#define B_PITCH PITCH(TILE_N, B_K_MAJOR)
#define TILE_RUNS(rows) ((rows) * TILE_K / RUN_ELEMENTS)
#define SHARE(rows) CEIL_DIV(TILE_RUNS(rows), ITEMS)

// The line, and the run within it, of the i-th run that this item moves.
INLINE uint2 share_position(int i, int rows, bool k_major) {
  const uint id = get_local_id(0), line_runs = (k_major ? TILE_K : rows) / RUN_ELEMENTS;
  // The first form is the same number, but lets the compiler see that only the line depends on i.
  if (ITEMS % line_runs == 0) return (uint2)(id / line_runs + i * (ITEMS / line_runs), id % line_runs);
  return (uint2)((id + i * ITEMS) / line_runs, (id + i * ITEMS) % line_runs);
}

INLINE bool is_in_share(int i, int rows) {
  return (i + 1) * ITEMS <= TILE_RUNS(rows) || get_local_id(0) + i * ITEMS < TILE_RUNS(rows);
}

INLINE void fetch_share(run_t* share, operand_t x, factor_rows_t factor, int rows, bool whole) {
  UNROLLED (i, SHARE(rows)) {
    const uint2 at = share_position(i, rows, x.k_major);
    if (is_in_share(i, rows))
      share[i] = STRUCTURED ? gather_run_of_factor(factor, x, at.x, at.y * RUN) : read_run(x, at.x, at.y * RUN, whole);
  }
}

// Asks once, where the compiler would ask for each run.
INLINE void fetch_any_share(run_t* share, operand_t x, factor_rows_t factor, int rows, bool whole) {
  if (whole) {
    fetch_share(share, x, factor, rows, true);
  } else {
    fetch_share(share, x, factor, rows, false);
  }
}

INLINE void fetch_share_of_a(run_t* share, operand_t a, factor_rows_t factor, patches_t patches, bool whole) {
#if PATCHES
  UNROLLED (i, SHARE(TILE_M)) {
    const uint2 at = share_position(i, TILE_M, false);
    if (is_in_share(i, TILE_M)) share[i] = gather_run_of_patches(patches, a, at.x, at.y * RUN);
  }
#else
  fetch_any_share(share, a, factor, TILE_M, whole);
#endif
}

INLINE void deposit_share(local run_t* tile, run_t* share, int rows, bool k_major) {
  const int pitch = PITCH(rows, k_major);
  UNROLLED (i, SHARE(rows)) {
    const uint2 at = share_position(i, rows, k_major);
    if (!is_in_share(i, rows)) continue;
    if (k_major) {
      local real_t* to = (local real_t*)(tile + at.y * RUN_ELEMENTS * pitch) + at.x * PARTS;
      UNROLLED (lane, RUN) to[lane / PARTS * pitch * RUN + lane % PARTS] = LANE(share[i], lane);
    } else {
      tile[at.x * pitch + at.y] = share[i];
    }
  }
}

INLINE void multiply_tiles(run_t sums[BLOCK_N][STORE_RUNS], local const run_t* a, local const run_t* b) {
  UNROLLED (p, TILE_K) {
    run_t x[STORE_RUNS], y[BLOCK_N / RUN_ELEMENTS];
    UNROLLED (i, STORE_RUNS) x[i] = a[p * A_PITCH + i * ITEMS_M];
    UNROLLED (j, BLOCK_N / RUN_ELEMENTS) y[j] = b[p * B_PITCH + j * ITEMS_N];
    FOR_EACH_STORED_RUN (j, i) {
      sums[j][i] += x[i] * LANE(y[j / RUN_ELEMENTS], j % RUN_ELEMENTS * PARTS);
#if IS_COMPLEX
      sums[j][i] += times_i(x[i]) * LANE(y[j / RUN_ELEMENTS], j % RUN_ELEMENTS * PARTS + 1);
#endif
    }
  }
}

// With a `ticket`, this stands in for a split product, and runs only if packing raised the guard.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_portable(
    GEMM_PARAMETERS, global uchar* scratch, long partials_at, ulong ticket PATCH_PARAMETERS STRUCTURE_PARAMETERS) {
  local run_t a_tiles[2][TILE_K * A_PITCH], b_tiles[2][TILE_K * B_PITCH];
  const task_t task = TASK((uint)get_group_id(0), (int2)(TILE_M, TILE_N));
  // A structured product has neither case, and PoCL miscompiles its last barrier if a return may pass it by.
  if (!STRUCTURED && ((ticket != 0 && *(global const ulong*)scratch != ticket) || task.is_empty)) return;
  const uint2 item = item_position(get_local_id(0));
  operand_t a = TASK_A(task, A_K_MAJOR), b = TASK_B(task, B_K_MAJOR);
  const patches_t patches = TASK_PATCHES(task);
  const factor_rows_t a_factor = TASK_FACTOR(a, task.origin.x, task), b_factor = TASK_FACTOR(b, task.origin.y, task);
  const bool a_whole = PATCHES || (!STRUCTURED && task.origin.x + TILE_M <= m && is_aligned(a)),
             b_whole = !STRUCTURED && task.origin.y + TILE_N <= n && is_aligned(b);

  run_t sums[BLOCK_N][STORE_RUNS], a_share[SHARE(TILE_M)], b_share[SHARE(TILE_N)];
  FOR_EACH_STORED_RUN (j, i) sums[j][i] = 0;
  fetch_share_of_a(a_share, a, a_factor, patches, a_whole && task.end - task.first >= TILE_K);
  fetch_any_share(b_share, b, b_factor, TILE_N, b_whole && task.end - task.first >= TILE_K);

  for (int left = task.end - task.first, stage = 0; left > 0; left -= TILE_K, stage ^= 1) {
    deposit_share(a_tiles[stage], a_share, TILE_M, A_K_MAJOR);
    deposit_share(b_tiles[stage], b_share, TILE_N, B_K_MAJOR);
    GROUP_BARRIER;
    a = operand_from(a, 0, TILE_K);
    b = operand_from(b, 0, TILE_K);
    // Keep this branch in the loop: without it, NVIDIA's compiler moves the loads behind the arithmetic.
    if (a_whole && b_whole && left >= 2 * TILE_K) {
      fetch_share_of_a(a_share, a, a_factor, patches, true);
      fetch_share(b_share, b, b_factor, TILE_N, true);
    } else if (left > TILE_K) {
      fetch_share_of_a(a_share, a, a_factor, patches, a_whole && left >= 2 * TILE_K);
      fetch_any_share(b_share, b, b_factor, TILE_N, b_whole && left >= 2 * TILE_K);
    }
    multiply_tiles(sums, a_tiles[stage] + item.x, b_tiles[stage] + item.y);
  }
  if (STRUCTURED) {
    mend_sums(sums, a_factor, b_factor, convert_int2(item) * RUN_ELEMENTS, (int2)(m, n), depths, task.first);
    // C may replace an operand, of which this work-group then has whole lines.
    FENCED_BARRIER(CLK_GLOBAL_MEM_FENCE);
  }
  if (!HOLDS_TOTAL(sums, task)) return;
  const output_t c = OUTPUT(OUTPUT_SLOT(task));
  store_sums(c, sums, task.origin.x * PARTS + item.x * RUN, task.origin.y + item.y * RUN_ELEMENTS);
}
#if 0  // )CL"
#endif
