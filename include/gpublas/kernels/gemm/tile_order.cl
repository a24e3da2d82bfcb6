#ifdef __cplusplus
R"CL(";
#endif
// Tiles of C are numbered in bands of tile columns, so that work-groups which run together share operands in cache.

// Split floats move so many bytes that the tiles in flight should form a square.
#if defined(PLANES) && PLANES == 3
#define BAND 11u
#else
#define BAND 16u
#endif

// The first row and column of a tile, in elements.
INLINE int2 tile_origin(uint tile, int m, int n) {
  const uint tile_rows = CEIL_DIV(m, TILE_M), tile_columns = CEIL_DIV(n, TILE_N);
  const uint first = tile / tile_rows / BAND * BAND, width = min(BAND, tile_columns - first);
  const uint within = tile - first * tile_rows;
  return (int2)(within / width * TILE_M, (first + within % width) * TILE_N);
}
#if 0  // )CL"
#endif
