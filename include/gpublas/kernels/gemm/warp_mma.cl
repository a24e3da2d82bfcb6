#ifdef __cplusplus
R"CL(";
#endif
// The warp engine's matrix instructions: how a slice of k gets from a tile into registers, and how it is multiplied.
// A tile in local memory keeps its operand's order. Padding its lines puts the reads of a warp in different banks.

#define CHUNK (16 / (int)sizeof(stored_t))
#define PADDING(k_major) (IS_DOUBLE && (!IS_COMPLEX || (k_major)) ? 4 : 8)
#define LINE_LENGTH(rows, k_major) (((k_major) ? TILE_K : (rows)) * PARTS)
#define TILE_LINES(rows, k_major) ((k_major) ? (rows) : TILE_K)
#define PITCH(rows, k_major) (LINE_LENGTH(rows, k_major) + PADDING(k_major))
#define A_PITCH PITCH(TILE_M, A_K_MAJOR)
#define B_PITCH PITCH(TILE_N, B_K_MAJOR)

INLINE uint local_address(local const void* pointer) { return (uint)(size_t)pointer; }

#if IS_DOUBLE
#define SLICE 4
typedef struct {
  double a[WARP_ROWS / 8][1], b[WARP_COLUMNS / 16][2];
} slice_t;

// Complex operands stay in place: these indices, with imaginary_sign(), read them as expanded() would lay them out.
INLINE uint a_index(uint row, uint depth) {
  if (!IS_COMPLEX) return A_K_MAJOR ? row * A_PITCH + depth : depth * A_PITCH + row;
  return (A_K_MAJOR ? row / 2 * A_PITCH + depth / 2 * 2 : depth / 2 * A_PITCH + row / 2 * 2) + (row + depth) % 2;
}

INLINE uint b_index(uint column, uint depth) {
  return B_K_MAJOR ? column * B_PITCH + depth : depth / PARTS * B_PITCH + column * PARTS + depth % PARTS;
}

// The sign bit for this lane's elements of A. It also carries both conjugations.
INLINE uint imaginary_sign(uint lane, bool conjugate_a, bool conjugate_b) {
  const bool imaginary_row = lane / 4 % 2, imaginary_b = lane % 2, imaginary_a = imaginary_row != imaginary_b;
  return (uint)((imaginary_a && imaginary_b) ^ (imaginary_a && conjugate_a) ^ (imaginary_b && conjugate_b)) << 31;
}

INLINE uint2 lane_offsets(uint lane, uint row, uint column) {
  return (uint2)(a_index(row + lane / 4, lane % 4), b_index(column + lane / 4, lane % 4));
}

INLINE void load_slice(slice_t* to, local const double* a, local const double* b, int depth) {
  UNROLLED (i, WARP_ROWS / 8) to->a[i][0] = a[a_index(8 * i, depth)];
  UNROLLED (j, WARP_COLUMNS / 8) to->b[j / 2][j % 2] = b[b_index(8 * j, depth)];
}

INLINE void apply_sign(slice_t* x, uint sign) {
  UNROLLED (i, WARP_ROWS / 8) x->a[i][0] = as_double(as_uint2(x->a[i][0]) ^ (uint2)(0, sign));
}

INLINE void multiply_fragment(double* s, const double* a, const double* b) {
#if NVIDIA_SM >= 90
  ASM("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};" : "+d"(s[0]),
      "+d"(s[1]), "+d"(s[2]), "+d"(s[3]) : "d"(b[0]), "d"(b[1]), "d"(a[0]));
#else
  UNROLLED (h, 2) {
    ASM("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};" : "+d"(s[2 * h]),
        "+d"(s[2 * h + 1]) : "d"(b[h]), "d"(a[0]));
  }
#endif
}

#else
#define SLICE 16
typedef struct {
  uint a[WARP_ROWS / 8][2], b[WARP_COLUMNS / 16][4];
} slice_t;

INLINE uint tile_index(uint row, uint depth, uint pitch, bool k_major) {
  return k_major ? row * pitch + depth : depth * pitch + row;
}

// ldmatrix reads four 8 x 8 squares, and each lane names one line of one of them.
INLINE uint square_line(uint lane, uint row, uint depth, uint pitch, bool k_major) {
  return tile_index(row, depth, pitch, k_major) + lane % 8 * pitch;
}

INLINE uint2 lane_offsets(uint lane, uint row, uint column) {
  const uint low = lane / 8 % 2 * 8, high = lane / 16 * 8;
  return (uint2)(square_line(lane, row + high, low, A_PITCH, A_K_MAJOR),
                 square_line(lane, column + low, high, B_PITCH, B_K_MAJOR));
}

#define LOAD_SQUARES(options, w, x, y, z, from)                                                               \
  ASM("ldmatrix.sync.aligned.m8n8.x4" options ".shared.b16 {%0,%1,%2,%3}, [%4];" : "=r"(w), "=r"(x), "=r"(y), \
      "=r"(z) : "r"(local_address(from)) : "memory")

INLINE void load_squares(uint* low, uint* high, local const ushort* from, bool k_major) {
  if (k_major) {
    LOAD_SQUARES("", low[0], low[1], high[0], high[1], from);
  } else {
    LOAD_SQUARES(".trans", low[0], low[1], high[0], high[1], from);
  }
}

INLINE void load_slice(slice_t* to, local const ushort* a, local const ushort* b, int depth) {
  UNROLL
  for (int i = 0; i < WARP_ROWS / 8; i += 2)
    load_squares(to->a[i], to->a[i + 1], a + tile_index(8 * i, depth, A_PITCH, A_K_MAJOR), A_K_MAJOR);
  UNROLLED (j, WARP_COLUMNS / 16)
    load_squares(to->b[j], to->b[j] + 2, b + tile_index(16 * j, depth, B_PITCH, B_K_MAJOR), B_K_MAJOR);
}

#if PRECISION == F16
#define MMA_TYPES "f32.f16.f16.f32"
#else
#define MMA_TYPES "f32.bf16.bf16.f32"
#endif

INLINE void multiply_fragment(float* s, const uint* a, const uint* b) {
  ASM("mma.sync.aligned.m16n8k16.row.col." MMA_TYPES
      " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};" : "+f"(s[0]),
      "+f"(s[1]), "+f"(s[2]), "+f"(s[3]) : "r"(b[0]), "r"(b[1]), "r"(b[2]), "r"(b[3]), "r"(a[0]), "r"(a[1]));
}
#endif
#if 0  // )CL"
#endif
