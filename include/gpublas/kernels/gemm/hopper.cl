#ifdef __cplusplus
R"CL(";
#endif
// The Hopper engine. One work-group stays on each compute unit. Its last warpgroup feeds a ring of STAGES stages
// through the copy engine, and a warpgroup for each 64 columns multiplies them.

#define ITEMS (32 * TILE_WARPS + 128)
#define STAGE_BYTES (PLANES * A_PLANE_BYTES + B_BYTES)
#define SLICES (DEPTH / 16)

typedef struct {
  uint start, stage, phase;
} ring_t;

// After the stages come two drafts of tensor maps, and two barriers for each stage.
INLINE uint a_tile(ring_t r) { return r.start + r.stage * STAGE_BYTES; }
INLINE uint b_tile(ring_t r) { return a_tile(r) + PLANES * A_PLANE_BYTES; }
INLINE uint drafts(ring_t r) { return r.start + STAGES * STAGE_BYTES; }
INLINE uint filled(ring_t r) { return drafts(r) + 2 * MAP_BYTES + 16 * r.stage; }
INLINE uint emptied(ring_t r) { return filled(r) + 8; }

INLINE void advance(ring_t* r) {
  if (++r->stage == STAGES) {
    r->stage = 0;
    r->phase ^= 1;
  }
}

// `members` says which member of A's map and of B's.
INLINE void feed(ring_t* ring, task_t task, uint2 members, global const uchar* maps) {
  for (int depth = task.first; depth < task.end; depth += TILE_K, advance(ring)) {
    await_phase(emptied(*ring), ring->phase ^ 1);
    arrive_expecting(filled(*ring), STAGE_BYTES);
    copy_tile(a_tile(*ring), maps, a_extent(task.origin.x, depth), members.x, A_SHAPE, filled(*ring));
    copy_tile(b_tile(*ring), maps + MAP_BYTES, b_extent(task.origin.y, depth), members.y, B_SHAPE, filled(*ring));
  }
}

INLINE void release(uint emptied_barrier) {
  if (get_local_id(0) % 32 == 0) arrive(emptied_barrier);
}

#if PLANES == 1
INLINE void multiply(fragment_strip_t sums, ring_t* ring, uint warp, uint steps, bool conjugate_b) {
  uint previous = 0;
  for (uint step = 0; step < steps; ++step, advance(ring)) {
    const ulong a = tile_descriptor(a_tile(*ring), A_SHAPE);
    const ulong b = tile_descriptor(b_tile(*ring) + warp / 4 * 64 * DEPTH * 2, B_SHAPE);
    await_phase(filled(*ring), ring->phase);
    begin_multiplies();
    UNROLLED (slice, SLICES) {
      uint halves[4] = {(uint)b + slice * SLICE_STEP(B_K_MAJOR), b >> 32, 0, 0};
      start_multiply(sums, a + slice * SLICE_STEP(A_K_MAJOR), halves, true);
    }
    commit_multiplies();
    await_all_but_last_commit();
    if (step != 0) release(previous);
    previous = emptied(*ring);
  }
  await_sums(sums);
  if (steps != 0) release(previous);
}
#else
// Where the real at `depth` in a column is in B's tile.
INLINE uint b_offset(uint column, uint depth) {
  return B_K_MAJOR ? swizzled(B_SHAPE, column, 4 * depth)
                   : swizzled(B_SHAPE, depth / PARTS, 4 * (column * PARTS + depth % PARTS));
}

// The address of a constant position relative to a lane's own. They share no bits, so the swizzle applies to each
// apart.
INLINE uint b_address(uint own, uint column, uint depth) {
  return (own ^ b_offset(column, depth) % 128) + b_offset(column, depth) / 128 * 128;
}

// Two consecutive reals of k.
INLINE float2 load_pair(uint own, uint column, uint depth) {
  float x, y;
  if (B_K_MAJOR || IS_COMPLEX) {
    ASM("ld.shared.v2.f32 {%0, %1}, [%2];" : "=f"(x), "=f"(y) : "r"(b_address(own, column, depth)) : "memory");
  } else {
    ASM("ld.shared.f32 %0, [%1];" : "=f"(x) : "r"(b_address(own, column, depth)) : "memory");
    ASM("ld.shared.f32 %0, [%1];" : "=f"(y) : "r"(b_address(own, column, depth + 1)) : "memory");
  }
  return (float2)(x, y);
}

INLINE void load_planes(uint planes[SLICES][PLANES][4], uint tile, uint warp, bool conjugate) {
  const uint g = get_local_id(0) % 32 / 4, t = get_local_id(0) % 4, own = tile + b_offset(16 * warp + g, 2 * t);
  UNROLLED (slice, SLICES) {
    UNROLLED (i, 4) {
      float2 rest = conjugate_if(conjugate, load_pair(own, i % 2 * 8, 16 * slice + i / 2 * 8));
      UNROLLED (plane, PLANES) {
        planes[slice][plane][i] = take_plane(&rest);
        // Keeps the compiler from moving this work in among the multiplies.
        ASM("" : "+r"(planes[slice][plane][i]));
      }
    }
  }
}

// The matrix unit truncates as it adds. So the smallest products of planes come first, and the running sum stays
// outside the unit. Products too small to show in a float are left out.
INLINE void multiply(fragment_strip_t sums, ring_t* ring, uint warp, uint steps, bool conjugate_b) {
  fragment_strip_t stage_sums;
  UNROLLED (i, STRIP_SUMS) stage_sums[i] = 0;
  for (uint step = 0; step < steps; ++step, advance(ring)) {
    const ulong a = tile_descriptor(a_tile(*ring), A_SHAPE);
    uint b[SLICES][PLANES][4];
    await_phase(filled(*ring), ring->phase);
    load_planes(b, b_tile(*ring), warp, conjugate_b);
    begin_multiplies();
    bool keep = false;
    UNROLL
    for (int order = PLANES - 1; order >= 0; --order) {
      UNROLL
      for (int plane = 0; plane <= order; ++plane) {
        UNROLL
        for (int slice = 0; slice < SLICES; ++slice, keep = true)
          start_multiply(stage_sums, a + plane * (A_PLANE_BYTES / 16) + slice * SLICE_STEP(A_K_MAJOR),
                         b[slice][order - plane], keep);
      }
    }
    commit_multiplies();
    await_sums(stage_sums);
    release(emptied(*ring));
    UNROLLED (i, STRIP_SUMS) sums[i] += stage_sums[i];
  }
}
#endif

// `scratch` starts with the guard and the arrival counts. The maps and partial sums are at the given byte offsets.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_hopper(GEMM_PARAMETERS, global uchar* scratch,
                                                                           ulong ticket, long maps_at, long partials_at,
                                                                           uint whole_tiles, uint cut_tiles,
                                                                           uint cuts) {
  // The swizzle needs tiles at multiples of 1024 bytes.
  local uint4 memory[(STAGES * STAGE_BYTES + 1024 + 512) / 16];
  // Until the host takes it out, the assembler has nothing to do. That shortens the first of the two builds.
  ASM(BEFORE_SM_90A "exit;");
  if (PLANES == 3 && *(global const ulong*)scratch == ticket) return;

  const uint id = get_local_id(0);
  const schedule_t schedule = {whole_tiles, cut_tiles, cuts};
  ring_t ring = {((uint)(size_t)memory + 1023) & ~1023u, 0, 0};
  if (id < STAGES) {
    const ring_t own = {ring.start, id, 0};
    init_barrier(filled(own), 1);
    init_barrier(emptied(own), TILE_WARPS);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  // Through a shuffle, so that the compiler knows it to be the same in all lanes.
  uint warp = id / 32;
  ASM("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(warp));
  if (warp >= TILE_WARPS) {
    // Two multiplying warpgroups need more than their third of the registers.
    if (TILE_N == 128) ASM(SM_90A "setmaxnreg.dec.sync.aligned.u32 24;");
    if (warp != TILE_WARPS) return;
    global uchar* maps = scratch + maps_at + get_group_id(0) * 2 * MAP_BYTES;
    const uint members = (whole_tiles + cut_tiles) / (grid.x * grid.y);
    const long b_bytes = PARTS * sizeof(stored_t);
    publish_map(maps, drafts(ring), (global const ushort*)a_buffer + a_place.x, 2 * a_place.y, a_extent(m, k), members,
                2 * strides.x, A_SHAPE);
    publish_map(maps + MAP_BYTES, drafts(ring) + MAP_BYTES, b_buffer + b_place.x * PARTS, b_place.y * b_bytes,
                b_extent(n, k), members, strides.y * b_bytes, B_SHAPE);
    if (id % 32 != 0) return;
    FOR_EACH_TURN (index, schedule) {
      const turn_t turn = turn_at(schedule, index);
      const task_t task = TURN_TASK(turn);
      if (!task.is_empty) feed(&ring, task, (uint2)(strides.x != 0, strides.y != 0) * task.member, maps);
    }
    return;
  }

  if (TILE_N == 128) ASM(SM_90A "setmaxnreg.inc.sync.aligned.u32 240;");
  FOR_EACH_TURN (index, schedule) {
    const turn_t turn = turn_at(schedule, index);
    const task_t task = TURN_TASK(turn);
    if (task.is_empty) continue;
    fragment_strip_t sums[1];
    UNROLLED (i, STRIP_SUMS) sums[0][i] = 0;
    multiply(sums[0], &ring, warp, grains(task), (int)b_place.z != 0);
    if (turn.cuts != 1 && !join_cuts(sums[0], turn.tile - whole_tiles, turn.cut, cuts, scratch, partials_at)) continue;
    const output_t c = OUTPUT(task.slot);
    store_fragments(c, sums, task.origin.x * PARTS, task.origin.y + 16 * warp);
  }
}
#if 0  // )CL"
#endif
