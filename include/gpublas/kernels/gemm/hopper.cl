#ifdef __cplusplus
R"CL(";
#endif
// The Hopper engine. One work-group stays on each compute unit. Its last warp feeds a ring of STAGES stages through the
// copy engine, and a warpgroup for each 64 columns multiplies them.
// The operands are 16-bit: the caller's own with PLANES 1, or those of pack.cl with PLANES 3.

#define ITEMS (32 * MULTIPLYING_WARPS + 32)
#define A_BYTES TILE_BYTES(WARP_ROWS)
#define B_BYTES TILE_BYTES(TILE_N)
#define STAGE_BYTES (PLANES * (A_BYTES + B_BYTES))

typedef struct {
  uint start, stage, phase;
} ring_t;

// After the stages come two drafts of tensor maps, and two barriers for each stage.
INLINE uint a_tile(ring_t r) { return r.start + r.stage * STAGE_BYTES; }
INLINE uint b_tile(ring_t r) { return a_tile(r) + PLANES * A_BYTES; }
INLINE uint drafts(ring_t r) { return r.start + STAGES * STAGE_BYTES; }
INLINE uint filled(ring_t r) { return drafts(r) + 2 * MAP_BYTES + 16 * r.stage; }
INLINE uint emptied(ring_t r) { return filled(r) + 8; }

INLINE void advance(ring_t* r) {
  if (++r->stage == STAGES) {
    r->stage = 0;
    r->phase ^= 1;
  }
}

INLINE void feed(ring_t* ring, task_t task, global const uchar* maps) {
  for (uint step = task.first_step; step < task.first_step + task.steps; ++step, advance(ring)) {
    await_phase(emptied(*ring), ring->phase ^ 1);
    arrive_expecting(filled(*ring), STAGE_BYTES);
    copy_tile(a_tile(*ring), maps, task.origin.x * PARTS, step * DEPTH, A_K_MAJOR, WARP_ROWS, filled(*ring));
    copy_tile(b_tile(*ring), maps + MAP_BYTES, task.origin.y, step * DEPTH, B_K_MAJOR, TILE_N, filled(*ring));
  }
}

// Of the products of planes, those too small to show in a float are left out. The smallest come first, because the
// matrix unit truncates as it adds.
INLINE void start_stage(fragment_strip_t sums, ring_t ring, uint warpgroup, bool keep) {
  const ulong a = tile_descriptor(a_tile(ring), A_K_MAJOR);
  const ulong b = tile_descriptor(b_tile(ring) + warpgroup * TILE_BYTES(64), B_K_MAJOR);
  await_phase(filled(ring), ring.phase);
  begin_multiplies();
  UNROLL for (int order = PLANES - 1; order >= 0; --order) {
    UNROLL for (int a_plane = 0; a_plane <= order; ++a_plane) {
      UNROLL for (int slice = 0; slice < DEPTH / 16; ++slice) {
        start_multiply(sums, a + a_plane * (A_BYTES / 16) + slice * SLICE_STEP(A_K_MAJOR),
                       b + (order - a_plane) * (B_BYTES / 16) + slice * SLICE_STEP(B_K_MAJOR), keep);
        keep = true;
      }
    }
  }
  commit_multiplies();
}

INLINE void release(uint emptied_barrier) {
  if (get_local_id(0) % 32 == 0) arrive(emptied_barrier);
}

INLINE void multiply(fragment_strip_t sums, ring_t* ring, uint warpgroup, uint steps) {
  UNROLL for (int i = 0; i < STRIP_SUMS; ++i) sums[i] = 0;
#if PLANES == 1
  uint previous = 0;
  for (uint step = 0; step < steps; ++step, advance(ring)) {
    start_stage(sums, *ring, warpgroup, true);
    await_all_but_last_commit();
    if (step != 0) release(previous);
    previous = emptied(*ring);
  }
  await_sums(sums);
  release(previous);
#else
  // The running sum stays outside the matrix unit, where additions round to nearest.
  fragment_strip_t stage_sums;
  UNROLL for (int i = 0; i < STRIP_SUMS; ++i) stage_sums[i] = 0;
  for (uint step = 0; step < steps; ++step, advance(ring)) {
    start_stage(stage_sums, *ring, warpgroup, false);
    await_sums(stage_sums);
    release(emptied(*ring));
    UNROLL for (int i = 0; i < STRIP_SUMS; ++i) sums[i] += stage_sums[i];
  }
#endif
}

// `scratch` starts with the guard and the arrival counts. The maps and partial sums are at the given byte offsets.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_hopper(GEMM_PARAMETERS, global uchar* scratch,
                                                                           ulong ticket, long maps_at, long partials_at,
                                                                           uint whole_tiles, uint cut_tiles, uint cuts) {
  // The swizzle needs tiles at multiples of 1024 bytes.
  local uint4 memory[(STAGES * STAGE_BYTES + 1024 + 512) / 16];
  if (PLANES == 3 && *(global const ulong*)scratch == ticket) return;

  const uint id = get_local_id(0);
  const schedule_t schedule = {whole_tiles, cut_tiles, cuts, CEIL_DIV(k, TILE_K)};
  ring_t ring = {((uint)(size_t)memory + 1023) & ~1023u, 0, 0};
  if (id < STAGES) {
    const ring_t own = {ring.start, id, 0};
    init_barrier(filled(own), 1);
    init_barrier(emptied(own), MULTIPLYING_WARPS);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // Through a shuffle, so that the compiler knows it to be the same in all lanes.
  uint warp = id / 32;
  ASM("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(warp));
  if (warp == MULTIPLYING_WARPS) {
    global uchar* maps = scratch + maps_at + get_group_id(0) * 2 * MAP_BYTES;
    publish_map(maps, drafts(ring), (global const ushort*)a_buffer + a_offset, a_ld, m * PARTS, k * PARTS, A_K_MAJOR, WARP_ROWS);
    publish_map(maps + MAP_BYTES, drafts(ring) + MAP_BYTES, (global const ushort*)b_buffer + b_offset, b_ld, n, k * PARTS,
                B_K_MAJOR, TILE_N);
    if (id % 32 != 0) return;
    for (uint index = get_group_id(0); index < task_count(schedule); index += get_num_groups(0))
      feed(&ring, task_at(schedule, index, m, n), maps);
    return;
  }

  for (uint index = get_group_id(0); index < task_count(schedule); index += get_num_groups(0)) {
    const task_t task = task_at(schedule, index, m, n);
    fragment_strip_t sums[1];
    multiply(sums[0], &ring, warp / 4, task.steps);
    if (index < whole_tiles ||
        join_cuts(sums[0], task, cuts, (global float4*)(scratch + partials_at), (global uint*)scratch + 2))
      store_fragments(OUTPUT, sums, task.origin.x * PARTS, task.origin.y + 16 * warp);
  }
}
#if 0  // )CL"
#endif
