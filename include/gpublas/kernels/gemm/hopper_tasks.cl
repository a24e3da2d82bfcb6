#ifdef __cplusplus
R"CL(";
#endif
// How the Hopper engine shares out the tiles. Those of the last round, too few to occupy every compute unit, are cut
// along k into `cuts` tasks each. The warp that finishes last adds the partial sums in a fixed order, so no work-group
// waits for another and the result does not depend on timing.

typedef struct {
  uint whole_tiles, cut_tiles, cuts, steps;
} schedule_t;

typedef struct {
  int2 origin;
  uint first_step, steps;
  uint cut_tile, cut;  // of a task past the whole tiles
} task_t;

INLINE uint task_count(schedule_t s) { return s.whole_tiles + s.cut_tiles * s.cuts; }

INLINE task_t task_at(schedule_t s, uint index, int m, int n) {
  task_t task = {0, 0, s.steps, 0, 0};
  if (index >= s.whole_tiles) {
    task.cut_tile = (index - s.whole_tiles) % s.cut_tiles;
    task.cut = (index - s.whole_tiles) / s.cut_tiles;
    task.first_step = task.cut * (s.steps / s.cuts) + min(task.cut, s.steps % s.cuts);
    task.steps = s.steps / s.cuts + (task.cut < s.steps % s.cuts);
    index = s.whole_tiles + task.cut_tile;
  }
  task.origin = tile_origin(index, m, n);
  return task;
}

#define MULTIPLYING_WARPS (TILE_N / 16)

// Returns whether this warp came last, and now holds the total. `arrivals` are zero before and after a launch.
INLINE bool join_cuts(fragment_strip_t sums, task_t task, uint cuts, global float4* partials, global uint* arrivals) {
  const uint lane = get_local_id(0) % 32, slot = task.cut_tile * MULTIPLYING_WARPS + get_local_id(0) / 32;
  const uint warp_vectors = 32 * STRIP_SUMS / 4;
  partials += (size_t)slot * cuts * warp_vectors + lane;
  global float4* own = partials + task.cut * warp_vectors;
  UNROLL
  for (int i = 0; i < STRIP_SUMS; i += 4) own[8 * i] = (float4)(sums[i], sums[i + 1], sums[i + 2], sums[i + 3]);

  uint earlier = 0;
  ASM("fence.acq_rel.gpu;" ::: "memory");
  sync_warp();
  if (lane == 0)
    ASM("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
        : "=r"(earlier)
        : "l"(arrivals + slot), "r"(cuts - 1)
        : "memory");
  sync_warp();
  ASM("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(earlier));
  if (earlier != cuts - 1) return false;

  UNROLLED (i, STRIP_SUMS) sums[i] = 0;
  for (uint cut = 0; cut < cuts; ++cut, partials += warp_vectors) {
    UNROLL
    for (int i = 0; i < STRIP_SUMS; i += 4) {
      float x[4];
      ASM("ld.global.cg.v4.f32 {%0,%1,%2,%3}, [%4];"
          : "=f"(x[0]), "=f"(x[1]), "=f"(x[2]), "=f"(x[3])
          : "l"(partials + 8 * i)
          : "memory");
      UNROLLED (j, 4) sums[i + j] += x[j];
    }
  }
  return true;
}
#if 0  // )CL"
#endif
