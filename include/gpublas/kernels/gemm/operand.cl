#ifdef __cplusplus
R"CL(";
#endif
// How engines see the inputs of C = A * B. A is m x k and B is taken as n x k, so both are `rows` x `depth`.
// An operand is stored in lines: one for each row if it is k-major, else one for each step of the depth.

// The place has the offset, the leading dimension, and whether the operand is conjugated and k-major.
#define OPERAND_PARAMETERS(x) global const stored_t *x##_buffer, long4 x##_place
#define IS_K_MAJOR(x) (x##_place.s3 != 0)
#define OPERAND(x, k_major, rows, depth) make_operand(x##_buffer, x##_place, k_major, rows, depth)

typedef struct {
  global const stored_t* data;
  long ld;  // reals from one line to the next
  int lines;
  int length;  // reals in a line
  bool k_major, conjugate;
} operand_t;

INLINE operand_t make_operand(global const stored_t* buffer, long4 place, bool k_major, int rows, int depth) {
  const operand_t x = {buffer + place.x * PARTS,         place.y * PARTS, k_major ? rows : depth,
                       (k_major ? depth : rows) * PARTS, k_major,         (int)place.z != 0};
  return x;
}

// What is left of x from `row` and `depth` on.
INLINE operand_t operand_from(operand_t x, int row, int depth) {
  const int line = x.k_major ? row : depth, position = (x.k_major ? depth : row) * PARTS;
  x.data += line * x.ld + position;
  x.lines -= line;
  x.length -= position;
  return x;
}

INLINE bool is_aligned(operand_t x) { return runs_are_aligned(x.data, x.ld); }

// The run at `position` reals into a line. Unless the caller knows it to be `whole` (inside x and aligned), what lies
// outside x reads as zero.
INLINE run_t read_run(operand_t x, int line, int position, bool whole) {
  global const stored_t* from = x.data + line * x.ld + position;
  return conjugate_if(x.conjugate,
                      decode(whole ? load_whole(from) : load_lanes(from, 0, line < x.lines ? x.length - position : 0)));
}

// A complex product is a real one of twice the height and depth, in which each element a of A becomes the block
// [re(a) -im(a); im(a) re(a)]. This gives line `part` of the blocks of a run.
INLINE run_t expanded(run_t a, bool k_major, int part) {
  a = conjugate_if(k_major, a);
  return part == 0 ? a : times_i(a);
}

// Takes the nearest bfloat16 values out of `rest`. Three such planes sum to a float.
INLINE run_bits_t take_plane(run_t* rest) {
  const run_bits_t plane = narrow(*rest);
  *rest -= widen(plane);
  return plane;
}
#if 0  // )CL"
#endif
