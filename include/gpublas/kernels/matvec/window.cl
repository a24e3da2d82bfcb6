#ifdef __cplusplus
R"CL(";
#endif
// matvec_band for a lone work-item and at most REPEATS diagonals. It takes REPEATS outputs, with their part of x in
// local memory, and forms a run of them at a time.

typedef struct {
  local const scalar_t* values;
  long first;
} window_t;

INLINE local const scalar_t* in_window(window_t x, long index) { return x.values + (index - x.first); }

// For the run of rows from `row` on, all of which these columns have if they are `whole`.
INLINE run_t plus_columns(run_t sums, matrix_t a, reader_t reader, window_t x, long row, long2 columns, bool whole,
                          int options) {
  global const stored_t* from = address_at(a, row, columns.x);
  // A run of rows brings in about a run for each of its columns. Memory is quickest to give those in its own order.
  global const stored_t* upcoming = address_at(a, row, row + a.above) + (columns.x - row + a.below) * RUN;
#pragma nounroll
  for (long j = columns.x; j < columns.y; ++j, upcoming += RUN, from += (a.stride + a.growth * j) * PARTS) {
    const scalar_t factor = *in_window(x, j);
    reader.ahead = (size_t)upcoming - (size_t)from + 2 * STREAM_AHEAD;
    if (is_skipped(factor, options)) continue;
    sums += whole ? plus_terms(0, reader, from, repeated(factor))
                  : edge_terms(reader, from, repeated(factor), j - a.above - row, min(j + a.below + 1, a.rows) - row);
  }
  return sums;
}

INLINE run_t row_sums(matrix_t a, reader_t reader, window_t x, long row, int options) {
  const long2 columns = columns_of(a, span_of(row, RUN_ELEMENTS));
  const long first = row + RUN_ELEMENTS > a.rows ? columns.y
                                                 : min(max(row + RUN_ELEMENTS - 1 - a.below, columns.x), columns.y),
             end = max(min(row + a.above + 1, columns.y), first);
  run_t sums = plus_columns(0, a, reader, x, row, (long2)(columns.x, first), false, options);
  sums = plus_columns(sums, a, reader, x, row, (long2)(first, end), true, options);
  return plus_columns(sums, a, reader, x, row, (long2)(end, columns.y), false, options);
}

INLINE scalar_t column_sum(matrix_t a, reader_t reader, window_t x, long column) {
  const long2 rows = rows_of(a, span_of(column, 1));
  return column_dot(reader, address_at(a, rows.x, column), in_window(x, rows.x), max(rows.y - rows.x, 0L));
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void matvec_window(MATVEC_PARAMETERS, long2 span, uint share,
                                                                         int copies) {
  local scalar_t values[3 * REPEATS + 2 * RUN_ELEMENTS];
  const matrix_t a = MATRIX(a), off_diagonal = HAS_BOTH_SUMS(options) ? without_diagonal(a) : a;
  const long ahead = bytes_ahead(a.stride + 1, 2 * RUN_ELEMENTS);
  const reader_t in_rows = {extent_of(a), options & CONJUGATE_IN_ROWS, ahead},
                 in_columns = {in_rows.extent, options & CONJUGATE_IN_COLUMNS, ahead};
  const long2 outputs = overlap(span_of(span.x + (long)get_group_id(0) * REPEATS, REPEATS), span);
  const long2 across = options & ROW_SUMS ? columns_of(a, outputs) : outputs,
              down = options & COLUMN_SUMS ? rows_of(a, outputs) : outputs;
  const long2 inputs = HAS_BOTH_SUMS(options) || options & ADDS_X
                           ? (long2)(min(min(across.x, down.x), outputs.x), max(max(across.y, down.y), outputs.y))
                       : options & ROW_SUMS ? across
                                            : down;
  for (long i = inputs.x; i < inputs.y; ++i) values[i - inputs.x] = x_at(VECTOR(x), i, options);
  const window_t x = {values, inputs.x};

  for (long first = outputs.x; first < outputs.y; first += RUN_ELEMENTS) {
    scalar_t sums[RUN_ELEMENTS];
    WIDE(vstore)(options & ROW_SUMS ? row_sums(off_diagonal, in_rows, x, first, options) : 0, 0, (private real_t*)sums);
#pragma nounroll
    for (long i = first; i < min(first + RUN_ELEMENTS, outputs.y); ++i) {
      scalar_t sum = sums[i - first];
      if (options & ADDS_X) sum += *in_window(x, i);
      if (HAS_BOTH_SUMS(options)) {
        const scalar_t diagonal = column_element(in_rows, address_at(a, i, i));
        sum += product(options & REAL_DIAGONAL ? from_real(real_part(diagonal)) : diagonal, *in_window(x, i));
      }
      if (options & COLUMN_SUMS) sum += column_sum(off_diagonal, in_columns, x, i);
      deliver_output(sum, i, span, VECTOR(y), alpha, beta, scratch, to_scratch);
    }
  }
}
#if 0  // )CL"
#endif
