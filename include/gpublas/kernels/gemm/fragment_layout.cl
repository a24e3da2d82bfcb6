#ifdef __cplusplus
R"CL(";
#endif
// Where NVIDIA's matrix units leave a warp's WARP_ROWS x WARP_COLUMNS sums.
// C's columns are the instructions' M side and its rows their N side, so that a lane's pairs are adjacent in memory.
// A fragment is 8 rows by 16 columns. Lane 4g + t has rows 2t and 2t + 1 of columns g and g + 8.

#define ASM __asm__ volatile

#ifdef BLOCK_M
#define WARP_ROWS (BLOCK_M * PARTS)
#define WARP_COLUMNS BLOCK_N
#else
#define WARP_ROWS (TILE_M * PARTS)
#define WARP_COLUMNS 16
#endif

// More rows at once would spill registers.
#define STORE_HEIGHT MIN(WARP_ROWS, 64)
#define STORE_RUNS (STORE_HEIGHT / (4 * RUN))
#define STORE_COLUMNS (WARP_COLUMNS / 8)
#define STORE_ROW(i) ((i) * 4 * RUN)
#define STORE_COLUMN(j) ((j) * 8)

#define TILE_WARPS (TILE_M * PARTS / WARP_ROWS * (TILE_N / WARP_COLUMNS))
#define ITEM_SUMS (WARP_ROWS * WARP_COLUMNS / 32)

// Four sums of each fragment, for 16 columns.
#define STRIP_SUMS (WARP_ROWS / 2)
typedef real_t fragment_strip_t[STRIP_SUMS];
#if 0  // )CL"
#endif
