#ifdef __cplusplus
R"CL(";
#endif
// Which tile of which member a work-group computes, and over which steps of k. The host's side is grid.hpp.
// TRIANGLES is set if C or an operand may be a triangle, and ANY_TILE if the kernel has no fixed tile.

// The tile columns in a band, whose work-groups share operands in cache.
// Split floats move so many bytes that the tiles in flight should form a square.
#ifdef ANY_TILE
#define BAND 1u
#define GRAIN 1
#else
#define BAND (PLANES == 3 ? 11u : 16u)
#define GRAIN TILE_K
#endif

// What every engine's kernel takes first. `grid` has the rows and columns of tiles and the cuts of k. `depths` has the
// steps of k that a row of A has before and after its own number, and the same for B.
#define GEMM_PARAMETERS                                                                                                \
  int m, int n, int k, OPERAND_PARAMETERS(a), OPERAND_PARAMETERS(b), OUTPUT_PARAMETERS, MEMBER_PARAMETERS, uint4 grid, \
      int4 depths

typedef struct {
  int2 origin;
  uint member, slot;  // the slot counts cuts as well as members
  int first, end;     // of k; `first` is a multiple of GRAIN
  bool is_empty;
} task_t;

// Those of `size` rows that any of `count` columns from `column` on has, if each has `band` rows around its number.
INLINE int2 band_span(int2 band, int column, int count, int size) {
  return (int2)(clamp(sub_sat(column, band.x), 0, size), clamp(add_sat(column + count, band.y), 0, size));
}

// The steps of k in which neither operand is all zeros, for a part of C.
INLINE int2 depth_span(int4 depths, int2 origin, int2 size, int k) {
  const int2 a = band_span(depths.xy, origin.x, size.x, k), b = band_span(depths.zw, origin.y, size.y, k);
  return (int2)(max(a.x, b.x), min(a.y, b.y));
}

INLINE bool has_triangular_factor(int4 depths) { return any(depths != INT_MAX); }

INLINE uint grains(task_t task) { return CEIL_DIV((uint)(task.end - task.first), GRAIN); }

INLINE task_t cut_of(task_t task, uint cut, uint cuts) {
  const uint share = grains(task) / cuts, spare = grains(task) % cuts, depth = task.end - task.first;
  const uint from = (cut * share + min(cut, spare)) * GRAIN,
             to = min(((cut + 1) * share + min(cut + 1, spare)) * GRAIN, depth);
  task.end = task.first + (from < to ? to : 0);
  task.first += from < to ? from : 0;
  return task;
}

// The tiles that a column of tiles has in a triangle: the first, and how many.
INLINE int2 tiles_in_column(int2 c_band, int column, int2 tile, int2 size) {
  const int2 rows = band_span(c_band, column * tile.y, min(tile.y, size.y - column * tile.y), size.x);
  return (int2)(rows.x / tile.x, rows.y > rows.x ? CEIL_DIV(rows.y, tile.x) - rows.x / tile.x : 0);
}

// A triangle is folded into a rectangle, in which each column of tiles shares with its like from the other side.
// Both start from the edge of C that they touch. Where no tile is left, the row is negative.
INLINE int2 unfolded(int2 at, int height, int2 c_band, int2 tile, int2 size) {
  int2 tiles = tiles_in_column(c_band, at.y, tile, size);
  if (at.x >= tiles.y) {
    const int other = CEIL_DIV(size.y, tile.y) - 1 - at.y;
    tiles = other == at.y ? 0 : tiles_in_column(c_band, other, tile, size);
    at = (int2)(height - 1 - at.x, other);
  }
  return (int2)(at.x >= tiles.y ? -1 : c_band.x == INT_MAX ? at.x : tiles.x + tiles.y - 1 - at.x, at.y);
}

INLINE task_t make_task(uint index, int2 tile, int2 size, int k, uint4 grid, int2 c_band, int4 depths) {
  const uint tiles = grid.x * grid.y, slot = index < tiles ? 0 : index / tiles;
  index -= slot * tiles;
  // The deepest tiles go first.
  if (TRIANGLES && min(depths.y, depths.w) != INT_MAX) index = tiles - 1 - index;
  int2 at = as_int2(tile_in_bands(index, grid.x, grid.y, BAND));
  if (TRIANGLES && min(c_band.x, c_band.y) != INT_MAX) at = unfolded(at, grid.x, c_band, tile, size);

  task_t task = {at * tile, slot, slot, 0, k, TRIANGLES && at.x < 0};
  if (TRIANGLES) {
    const int2 span = depth_span(depths, task.origin, tile, k);
    task.first = span.x / GRAIN * GRAIN;
    task.end = min(CEIL_DIV((uint)max(span.y, task.first), GRAIN) * GRAIN, (uint)k);
  }
  if (grid.z == 1) return task;
  task.member = slot / grid.z;
  return cut_of(task, slot % grid.z, grid.z);
}

INLINE task_t unless_alpha_is_zero(task_t task, bool is_zero) {
  if (is_zero) task.end = task.first;
  return task;
}

// Products with lists are not cut on the host, so their slots are their members.
#define TASK(index, tile)                                                                \
  unless_alpha_is_zero(make_task(index, tile, (int2)(m, n), k, grid, c_band.xy, depths), \
                       HAS_OWN_SCALARS&& is_zero(OWN_SCALAR(0, (index) / (grid.x * grid.y))))

INLINE operand_t task_operand(operand_t x, long member_offset, int row, task_t task) {
  x.data += member_offset * PARTS;
  return operand_from(x, row, task.first);
}
#define TASK_A(task, k_major) \
  task_operand(OPERAND(a, k_major, m, (task).end), MEMBER_OFFSET(0, (task).member), (task).origin.x, task)
#define TASK_B(task, k_major) \
  task_operand(OPERAND(b, k_major, n, (task).end), MEMBER_OFFSET(1, (task).member), (task).origin.y, task)
#if 0  // )CL"
#endif
