#ifdef __cplusplus
R"CL(";
#endif
// The portable engine: where a work-item's BLOCK_M x BLOCK_N sums lie in its group's tile.
// The items' runs interleave, so that neighbours read neighbouring local memory.

#define ITEMS_M (TILE_M / BLOCK_M)
#define ITEMS_N (TILE_N / BLOCK_N)
#define ITEMS (ITEMS_M * ITEMS_N)
#define TILE_WARPS (ITEMS / 32)
#define ITEM_SUMS (BLOCK_M * BLOCK_N * PARTS)

#define STORE_RUNS (BLOCK_M / RUN_ELEMENTS)
#define STORE_COLUMNS BLOCK_N
#define STORE_ROW(i) ((i) * ITEMS_M * RUN)
#define STORE_COLUMN(j) ((j) / RUN_ELEMENTS * ITEMS_N * RUN_ELEMENTS + (j) % RUN_ELEMENTS)

// Consecutive items form patches of up to 8 x 4, which read less local memory than a line of 32 would.
#define PATCH_M MIN(8, ITEMS_M & -ITEMS_M)
#define PATCH_N MIN(4, ITEMS_N & -ITEMS_N)

INLINE uint2 item_position(uint id) {
  const uint patch = id / (PATCH_M * PATCH_N), patches_down = ITEMS_M / PATCH_M;
  return (uint2)(patch % patches_down * PATCH_M + id % PATCH_M,
                 patch / patches_down * PATCH_N + id / PATCH_M % PATCH_N);
}
#if 0  // )CL"
#endif
