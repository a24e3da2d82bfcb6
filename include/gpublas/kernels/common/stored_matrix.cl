#ifdef __cplusplus
R"CL(";
#endif
// A column-major matrix that is dense, band or packed, of which only the diagonals from -above to below exist.
// A triangle is such a band. So is a triangle without its diagonal, where one of the two is -1.

// The host passes these in the order of stored_matrix::arguments().
#define MATRIX_PARAMETERS(a) global stored_t *a##_buffer, long8 a##_fields
#define MATRIX(a) make_matrix(a##_buffer, a##_fields.s0, a##_fields.s1, a##_fields.s2, convert_int4(a##_fields.hi))

typedef struct {
  global stored_t* data;
  long stride;
  int growth;  // 1 or -1 if each column is that much longer than the one before, as when packed
  long rows, columns, below, above;
} matrix_t;

INLINE matrix_t make_matrix(global stored_t* buffer, long origin, long stride, int growth, int4 shape) {
  const matrix_t a = {buffer + origin * PARTS, stride, growth, shape.x, shape.y, shape.z, shape.w};
  return a;
}

INLINE global stored_t* address_at(matrix_t a, long row, long column) {
  return a.data + (row + column * a.stride + a.growth * (column * (column + 1) >> 1)) * PARTS;
}

// The rows that exist in any of the columns from span.x to before span.y, in the same form.
INLINE long2 rows_of(matrix_t a, long2 span) {
  return (long2)(max(span.x - a.above, 0L), min(span.y + a.below, a.rows));
}
INLINE long2 columns_of(matrix_t a, long2 span) {
  return (long2)(max(span.x - a.below, 0L), min(span.y + a.above, a.columns));
}
INLINE long2 span_of(long first, long count) { return (long2)(first, first + count); }
INLINE long2 overlap(long2 a, long2 b) { return (long2)(max(a.x, b.x), min(a.y, b.y)); }

// A matrix's first and last element. A CPU is quicker to load all that lies between two columns too, and drop it.
typedef struct {
  global const stored_t *lowest, *highest;
} extent_t;

INLINE extent_t extent_of(matrix_t a) {
  const long last_column = min(a.columns, a.rows + a.above) - 1;
  const extent_t extent = {address_at(a, max(-a.above, 0L), max(-a.below, 0L)),
                           address_at(a, min(last_column + a.below, a.rows - 1), last_column)};
  return extent;
}

// Like load_lanes, but the other lanes may hold anything.
INLINE raw_t load_at_least(extent_t extent, global const stored_t* from, int first, int end) {
  const bool is_between = UNALIGNED_RUNS && from >= extent.lowest && from + RUN <= extent.highest;
  return is_between ? load_whole(from) : load_lanes(from, first, end);
}

INLINE uint balanced_group(void) { return ITEMS == 1 ? GROUP_FROM_BOTH_ENDS : get_group_id(0); }
#if 0  // )CL"
#endif
