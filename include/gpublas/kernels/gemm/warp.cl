#ifdef __cplusplus
R"CL(";
#endif
// The NVIDIA warp engine. cp.async keeps STAGES tiles of each operand on their way into local memory, and each warp
// multiplies one slice of k while it loads the next. Lines start at multiples of 16 bytes, unless MISALIGNED is set.

#define WARPS_M (TILE_M / BLOCK_M)
#define ITEMS (32 * TILE_WARPS)
#define SLICES (TILE_K * PARTS / SLICE)
#define A_TILE (TILE_LINES(TILE_M, A_K_MAJOR) * A_PITCH)
#define STAGE (A_TILE + TILE_LINES(TILE_N, B_K_MAJOR) * B_PITCH)

// cp.async moves no less than 4 bytes, or one real.
#define GRANULE (IS_DOUBLE ? 8 : 4)

// Starts to copy 16 bytes in `unit`s: all at once, granules, or reals. Those past the first `bytes` become zero and are
// not read.
INLINE void copy_chunk(local stored_t* to, global const stored_t* from, int bytes, int unit) {
  if (unit == 16) {
    ASM("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(local_address(to)), "l"(from), "r"(bytes) : "memory");
  } else if (unit == GRANULE) {
    UNROLLED (i, 16 / GRANULE) {
      ASM("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(local_address(to) + i * GRANULE),
          "l"((global const uchar*)from + i * GRANULE), "n"(GRANULE),
          "r"(clamp(bytes - i * GRANULE, 0, GRANULE)) : "memory");
    }
  } else {
    ushort lanes[8];
    UNROLLED (i, 8) lanes[i] = 2 * i < bytes ? ((global const ushort*)from)[i] : 0;
    *(local uint4*)to = as_uint4((ushort8)(LIST_OF_8(lanes, 0)));
  }
}

// Starts this item's copies. What lies outside the operand becomes zero.
INLINE void copy_chunks(local stored_t* tile, operand_t x, int rows, int unit) {
  const uint line_chunks = LINE_LENGTH(rows, x.k_major) / CHUNK, lines_at_once = ITEMS / line_chunks;
  const int pitch = PITCH(rows, x.k_major), copies = TILE_LINES(rows, x.k_major) / lines_at_once;
  const int line = (uint)get_local_id(0) / line_chunks, position = (uint)get_local_id(0) % line_chunks * CHUNK;
  const int bytes = clamp(x.length - position, 0, CHUNK) * sizeof(stored_t);
  local stored_t* to = tile + line * pitch + position;
  global const stored_t* from = x.data + line * x.ld + position;
  UNROLLED (i, copies) {
    const int further = i * lines_at_once;
    copy_chunk(to + further * pitch, from + further * x.ld, further < x.lines - line ? bytes : 0, unit);
  }
}

// The branches stay outside the loop, so that its loads overlap.
INLINE void copy_tile(local stored_t* tile, operand_t x, int rows) {
  const uint misalignment = MISALIGNED ? ((size_t)x.data | x.ld * sizeof(stored_t)) % 16 : 0;
  if (misalignment == 0) {
    copy_chunks(tile, x, rows, 16);
  } else if (IS_DOUBLE || misalignment % GRANULE == 0) {
    copy_chunks(tile, x, rows, GRANULE);
  } else {
    copy_chunks(tile, x, rows, 2);
  }
}

INLINE void copy_next_tiles(local stored_t* stage, operand_t* a, operand_t* b) {
  copy_tile(stage, *a, TILE_M);
  copy_tile(stage + A_TILE, *b, TILE_N);
  ASM("cp.async.commit_group;" :: : "memory");
  *a = operand_from(*a, 0, TILE_K);
  *b = operand_from(*b, 0, TILE_K);
}

INLINE void await_oldest_stage(void) {
  ASM("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
  barrier(CLK_LOCAL_MEM_FENCE);
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_warp(GEMM_PARAMETERS, global uchar* scratch,
                                                                         long partials_at) {
  local stored_t tiles[STAGES * STAGE] __attribute__((aligned(128)));
  const uint warp = get_local_id(0) / 32, lane = get_local_id(0) % 32;
  const uint row = warp % WARPS_M * WARP_ROWS, column = warp / WARPS_M * WARP_COLUMNS;
  const uint2 offsets = lane_offsets(lane, row, column) + (uint2)(0, A_TILE);
  const task_t task = TASK((uint)get_group_id(0), (int2)(TILE_M, TILE_N));
  if (task.is_empty) return;
  operand_t a = TASK_A(task, A_K_MAJOR), b = TASK_B(task, B_K_MAJOR);

  for (int stage = 0; stage < STAGES - 1; ++stage) copy_next_tiles(tiles + stage * STAGE, &a, &b);
  fragment_strip_t sums[WARP_COLUMNS / 16];
  UNROLLED (j, WARP_COLUMNS / 16)
    UNROLLED (i, STRIP_SUMS) sums[j][i] = 0;

  uint reading = 0, filling = (STAGES - 1) * STAGE;
  slice_t slices[2];
  await_oldest_stage();
  load_slice(&slices[0], tiles + offsets.x, tiles + offsets.y, 0);
  for (int left = task.end - task.first; left > 0; left -= TILE_K) {
    UNROLLED (s, SLICES) {
      if (s == SLICES - 1) {
        await_oldest_stage();
        filling = reading;
        reading = reading == (STAGES - 1) * STAGE ? 0 : reading + STAGE;
      }
      load_slice(&slices[(s + 1) % 2], tiles + reading + offsets.x, tiles + reading + offsets.y,
                 (s + 1) % SLICES * SLICE);
      slice_t* now = &slices[s % 2];
#if IS_COMPLEX
      apply_sign(now, imaginary_sign(lane, a.conjugate, b.conjugate));
#endif
      UNROLLED (j, WARP_COLUMNS / 16) {
        UNROLLED (i, WARP_ROWS / 8) multiply_fragment(&sums[j][4 * i], now->a[i], now->b[j]);
        if (s == 0 && j == 0) copy_next_tiles(tiles + filling, &a, &b);
      }
    }
  }
  ASM("cp.async.wait_all;" :: : "memory");
  if (!HOLDS_TOTAL(sums, task)) return;
  const output_t c = OUTPUT(OUTPUT_SLOT(task));
  store_fragments(c, sums, task.origin.x * PARTS + row, task.origin.y + column);
}
#if 0  // )CL"
#endif
