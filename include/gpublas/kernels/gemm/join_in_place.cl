#ifdef __cplusplus
R"CL(";
#endif
// On NVIDIA's GPUs, the cuts of a tile join without a launch of their own. The warp that finishes last adds the partial
// sums in a fixed order, so no work-group waits for another and the result does not depend on timing.
// Each of a tile's TILE_WARPS warps has ITEM_SUMS sums in each lane.

#ifdef JOINS
#if IS_DOUBLE
#define QUAD_REALS 2
#else
#define QUAD_REALS 4
#endif
typedef JOIN(REAL, QUAD_REALS) quad_t;

INLINE void sync_warp(void) { __asm__ volatile("bar.warp.sync -1;" ::: "memory"); }

// Past the cache of this compute unit, which may hold what an earlier launch left.
INLINE quad_t load_quad(global const quad_t* from) {
  uint x, y, z, w;
  __asm__ volatile("ld.global.cg.v4.u32 {%0,%1,%2,%3}, [%4];"
                   : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
                   : "l"(from)
                   : "memory");
  return JOIN(as_, JOIN(REAL, QUAD_REALS))((uint4)(x, y, z, w));
}

// Returns whether this warp came last, and now holds the total.
INLINE bool join_cuts(real_t* sums, uint tile, uint own_cut, uint cuts, global uchar* scratch, long partials_at) {
  const uint lane = get_local_id(0) % 32, slot = tile * TILE_WARPS + get_local_id(0) / 32;
  const uint quads = ITEM_SUMS / QUAD_REALS;
  global quad_t* partials = (global quad_t*)(scratch + partials_at) + (size_t)slot * cuts * 32 * quads + lane;
  UNROLLED (i, quads) {
    quad_t own;
    UNROLLED (j, QUAD_REALS) LANE(own, j) = sums[i * QUAD_REALS + j];
    partials[32 * (own_cut * quads + i)] = own;
  }

  __asm__ volatile("fence.acq_rel.gpu;" ::: "memory");
  sync_warp();
  uint last = lane == 0 && is_last_arrival(scratch, slot, cuts);
  sync_warp();
  __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(last));
  if (!last) return false;

  UNROLLED (i, ITEM_SUMS) sums[i] = 0;
  // With few sums, several cuts are loaded at once, so that their latencies overlap.
#if ITEM_SUMS <= 4 * QUAD_REALS
#pragma unroll 4
#endif
  for (uint cut = 0; cut < cuts; ++cut, partials += 32 * quads) {
    UNROLLED (i, quads) {
      quad_t part = load_quad(partials + 32 * i);
      UNROLLED (j, QUAD_REALS) sums[i * QUAD_REALS + j] += LANE(part, j);
    }
  }
  return true;
}

// For the engines whose work-groups are numbered by member, cut and tile.
#define HOLDS_TOTAL(sums, task)                                                                         \
  join_cuts((real_t*)(sums), (task).member* grid.x* grid.y + (uint)get_group_id(0) % (grid.x * grid.y), \
            (task).slot % grid.z, grid.z, scratch, partials_at)
#define OUTPUT_SLOT(task) (task).member
#else
#define HOLDS_TOTAL(sums, task) true
#define OUTPUT_SLOT(task) (task).slot
#endif
#if 0  // )CL"
#endif
