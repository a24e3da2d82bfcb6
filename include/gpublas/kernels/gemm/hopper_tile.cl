#ifdef __cplusplus
R"CL(";
#endif
// How the Hopper engine's tiles lie in local memory.
// With PLANES 1 both operands are 16-bit. With PLANES 3, A is the three planes that pack.cl made, and B is floats,
// which are split on their way into registers.

// No build option selects sm_90a, so what stands behind SM_90A is a comment until the host edits the PTX.
#define SM_90A "//@sm_90a "
// What stands behind this becomes a comment then.
#define BEFORE_SM_90A "/*@sm_90*/"

#define DEPTH (TILE_K * PARTS)

// A tile keeps its operand's lines, cut into boxes of at most 128 bytes a line, as the copy engine writes them.
typedef struct {
  int lines, line_bytes, planes;
} tile_shape_t;

#define A_PLANE_BYTES (WARP_ROWS * DEPTH * 2)
#define B_BYTES (TILE_N * DEPTH * (int)sizeof(stored_t))

// Lines and bytes in a line: of the whole operand, of a tile, or up to a position.
INLINE int2 a_extent(int rows, int depth) {
  return A_K_MAJOR ? (int2)(rows, 2 * depth) * PARTS : (int2)(depth, 2 * rows) * PARTS;
}
INLINE int2 b_extent(int columns, int depth) {
  const int bytes = PARTS * sizeof(stored_t);
  return B_K_MAJOR ? (int2)(columns, depth * bytes) : (int2)(depth, columns * bytes);
}

INLINE tile_shape_t tile_shape(int2 extent, int planes) {
  const tile_shape_t shape = {extent.x, extent.y, planes};
  return shape;
}
#define A_SHAPE tile_shape(a_extent(TILE_M, TILE_K), PLANES)
#define B_SHAPE tile_shape(b_extent(TILE_N, TILE_K), 1)

INLINE int box_width(tile_shape_t shape) { return MIN(shape.line_bytes, 128); }

// Where a byte of a tile with 128-byte boxes is. Each line's 16-byte chunks are swizzled by its number.
INLINE uint swizzled(tile_shape_t shape, uint line, uint byte) {
  return (byte / 128 * shape.lines + line) * 128 + (byte % 128 ^ line % 8 * 16);
}

// How the matrix unit is told of a 16-bit tile.
INLINE ulong tile_descriptor(uint address, tile_shape_t shape) {
  const ulong to_next_box = shape.lines * box_width(shape) / 16, to_eighth_line = box_width(shape) / 2;
  const ulong swizzle = box_width(shape) == 128 ? 1 : 2;
  return (address & 0x3ffff) / 16 | to_next_box << 16 | to_eighth_line << 32 | swizzle << 62;
}

// What to add to a descriptor to move on by 16 steps of k.
#define SLICE_STEP(k_major) ((k_major) ? 2 : 128)
#if 0  // )CL"
#endif
