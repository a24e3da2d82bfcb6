#ifdef __cplusplus
R"CL(";
#endif
// A matrix is cut into cells of `size.x` rows and `size.y` columns, each with sums of its own. The cells that a row or
// a column crosses inside the band are numbered from 0, and each number is a slot: a vector of sums in scratch memory.

// The first cell, and the count of cells, across a row of cells or down a column of them.
INLINE uint2 cells_in(long2 span, uint size) {
  const uint first = (uint)span.x / size;
  return (uint2)(first, span.y > span.x ? (uint)(span.y - 1) / size + 1 - first : 0);
}
INLINE long2 cell_span(uint cell, uint size, long limit) {
  return overlap(span_of((long)cell * size, size), span_of(0, limit));
}
INLINE uint2 cells_across(matrix_t a, uint2 size, uint cell_row) {
  return cells_in(columns_of(a, cell_span(cell_row, size.x, a.rows)), size.y);
}
INLINE uint2 cells_down(matrix_t a, uint2 size, uint cell_column) {
  return cells_in(rows_of(a, cell_span(cell_column, size.y, a.columns)), size.x);
}

// The slots of row sums come first.
INLINE global scalar_t* row_slot(global uchar* scratch, matrix_t a, uint slot) {
  return (global scalar_t*)(scratch + SCRATCH_START) + slot * a.rows;
}
INLINE global scalar_t* column_slot(global uchar* scratch, matrix_t a, uint row_slots, uint slot) {
  return row_slot(scratch, a, row_slots) + slot * a.columns;
}

// How many slots of row sums an output has, and how many in all.
INLINE uint2 slot_counts(matrix_t a, uint2 size, int options, uint index) {
  const uint across = options & ROW_SUMS ? cells_across(a, size, index / size.x).y : 0;
  return (uint2)(across, across + (options & COLUMN_SUMS ? cells_down(a, size, index / size.y).y : 0));
}

INLINE global scalar_t* slot_among(uint2 counts, global uchar* scratch, matrix_t a, uint row_slots, uint slot) {
  return slot < counts.x ? row_slot(scratch, a, slot) : column_slot(scratch, a, row_slots, slot - counts.x);
}

// The sum for one output over every `step`-th slot from `first` on.
INLINE scalar_t sum_of_slots(global uchar* scratch, matrix_t a, uint2 size, uint row_slots, int options, uint index,
                             uint first, uint step) {
  const uint2 counts = slot_counts(a, size, options, index);
  scalar_t sum = 0;
#pragma unroll 4
  for (uint slot = first; slot < counts.y; slot += step) sum += slot_among(counts, scratch, a, row_slots, slot)[index];
  return sum;
}
#if 0  // )CL"
#endif
