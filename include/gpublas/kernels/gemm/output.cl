#ifdef __cplusplus
R"CL(";
#endif
// C as the engines see it: column-major, in the precision RESULT, with rows counted in reals.

#if IS_16_BIT(RESULT)
#define RESULT_REAL ushort
#define RESULT_RAW PAIRS_OF_BITS
#define decode_result widen
#define encode_result narrow
#else
#define RESULT_REAL REAL
#define RESULT_RAW WIDE(REAL)
#define decode_result(x) (x)
#define encode_result(x) (x)
#endif
typedef RESULT_REAL result_t;
DEFINE_RUN_ACCESS(_of_result, RESULT_REAL, RESULT_RAW)

// `bias_places` has the first element and the increment of each bias.
#if EPILOGUE != 0
#define BIAS_PARAMETERS , global const result_t *row_bias, global const result_t *column_bias, long4 bias_places
#define BIASES bias_from(row_bias, bias_places.x, bias_places.y), bias_from(column_bias, bias_places.z, bias_places.w)
#else
#define BIAS_PARAMETERS
#define BIASES bias_from(0, 0, 0), bias_from(0, 0, 0)
#endif

// `c_place` has the offset and the leading dimension. `c_band` has the rows that a column has before and after its own
// number, and whether the diagonal is real.
#define OUTPUT_PARAMETERS \
  scalar_t alpha, scalar_t beta, global result_t *c_buffer, long2 c_place, int4 c_band BIAS_PARAMETERS

typedef struct {
  global const result_t* data;  // null if there is none
  long increment;
} bias_t;

typedef struct {
  global result_t* data;
  long ld;
  int rows, columns;
  scalar_t alpha, beta;
  int4 band;
  bias_t row_bias, column_bias;
} output_t;

INLINE bias_t bias_from(global const result_t* data, long first, long increment) {
  const bias_t bias = {data ? data + first : 0, increment};
  return bias;
}

#define OUTPUT(slot)                                        \
  {c_buffer + (c_place.x + MEMBER_OFFSET(2, slot)) * PARTS, \
   c_place.y * PARTS,                                       \
   m * PARTS,                                               \
   n,                                                       \
   MEMBER_ALPHA(slot),                                      \
   MEMBER_BETA(slot),                                       \
   c_band,                                                  \
   BIASES}

// What is left of C from `row` and `column` on.
INLINE output_t output_from(output_t c, int row, int column) {
  c.data += column * c.ld + row;
  c.rows -= row;
  c.columns -= column;
  c.band.x = add_sat(c.band.x, row / PARTS - column);
  c.band.y = add_sat(c.band.y, column - row / PARTS);
  c.row_bias = bias_from(c.row_bias.data, row * c.row_bias.increment, c.row_bias.increment);
  c.column_bias = bias_from(c.column_bias.data, column * c.column_bias.increment, c.column_bias.increment);
  return c;
}

// The lanes of the run at `row` and `column` that are part of C: the first, and the end. They may exceed the run.
INLINE int2 lanes_inside(output_t c, int row, int column) {
  const int end = column < c.columns ? c.rows - row : 0;
  if (!TRIANGLES) return (int2)(0, end);
  const int2 band = clamp(c.band.xy, (int2)(-(1 << 29)), (int2)(1 << 29));
  return (int2)((column - band.x) * PARTS - row, min(end, (column + band.y + 1) * PARTS - row));
}

#define FOR_EACH_STORED_RUN(j, i) \
  UNROLLED (j, STORE_COLUMNS)     \
    UNROLLED (i, STORE_RUNS)
#if 0  // )CL"
#endif
