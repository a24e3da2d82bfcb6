#ifdef __cplusplus
R"CL(";
#endif
// Work-groups: their barriers, and the orders in which they take work.

// A lone work-item needs no barrier. They are slow on a CPU, and PoCL 7 runs the code after an empty loop with one
// twice.
#define FENCED_BARRIER(fences)       \
  do {                               \
    if (ITEMS != 1) barrier(fences); \
  } while (0)
#define GROUP_BARRIER FENCED_BARRIER(CLK_LOCAL_MEM_FENCE)

// A CPU's threads take work-groups in long stretches. Numbering them from both ends in turn evens out a triangle.
#define GROUP_FROM_BOTH_ENDS \
  (uint)(get_group_id(0) % 2 == 0 ? get_group_id(0) / 2 : get_num_groups(0) - 1 - get_group_id(0) / 2)

// The row and column of a tile. Tiles are numbered in bands of columns, so that those which run together are
// neighbours.
INLINE uint2 tile_in_bands(uint index, uint rows, uint columns, uint band) {
  const uint first = index / rows / band * band, width = min(band, columns - first), within = index - first * rows;
  return (uint2)(within / width, first + within % width);
}
#if 0  // )CL"
#endif
