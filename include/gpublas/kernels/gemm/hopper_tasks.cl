#ifdef __cplusplus
R"CL(";
#endif
// How the Hopper engine shares out the tiles. Those of the last round, too few to occupy every compute unit, are cut
// along k into `cuts` tasks each. The warp that finishes last adds the partial sums in a fixed order, so no work-group
// waits for another and the result does not depend on timing.

typedef struct {
  uint whole_tiles, cut_tiles, cuts;
} schedule_t;

// A tile, or one cut of it.
typedef struct {
  uint tile, cut, cuts;
} turn_t;

INLINE uint turn_count(schedule_t s) { return s.whole_tiles + s.cut_tiles * s.cuts; }

// Where tiles differ in depth, every other round goes backwards, so that all compute units get about the same.
INLINE uint turn_index(uint round) {
  const uint groups = get_num_groups(0), group = get_group_id(0);
  return round * groups + (TRIANGLES && round % 2 == 1 ? groups - 1 - group : group);
}

INLINE turn_t turn_at(schedule_t s, uint index) {
  const turn_t whole = {index, 0, 1};
  if (index < s.whole_tiles) return whole;
  index -= s.whole_tiles;
  const turn_t cut = {s.whole_tiles + index % s.cut_tiles, index / s.cut_tiles, s.cuts};
  return cut;
}

#define FOR_EACH_TURN(index, schedule) \
  for (uint round = 0, index = turn_index(0); index < turn_count(schedule); index = turn_index(++round))
#define TURN_TASK(turn) cut_of(TASK((turn).tile, (int2)(TILE_M, TILE_N)), (turn).cut, (turn).cuts)

#define MULTIPLYING_WARPS (TILE_N / 16)

// Returns whether this warp came last, and now holds the total. `arrivals` are zero before and after a launch.
INLINE bool join_cuts(fragment_strip_t sums, uint cut_tile, uint own_cut, uint cuts, global float4* partials,
                      global uint* arrivals) {
  const uint lane = get_local_id(0) % 32, slot = cut_tile * MULTIPLYING_WARPS + get_local_id(0) / 32;
  const uint warp_vectors = 32 * STRIP_SUMS / 4;
  partials += (size_t)slot * cuts * warp_vectors + lane;
  global float4* own = partials + own_cut * warp_vectors;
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
