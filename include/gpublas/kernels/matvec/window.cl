#ifdef __cplusplus
R"CL(";
#endif
// matvec_band for a lone work-item and at most REPEATS diagonals. It takes REPEATS outputs, with them and their part of
// x in local memory, and goes down the stored columns.

INLINE void foresee_band(global const stored_t* column, int count) {
  for (int i = 0; i < count; i += RUN_ELEMENTS) foresee(column + i * PARTS, 2 * STREAM_AHEAD);
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void matvec_window(MATVEC_PARAMETERS, long2 span, uint share,
                                                                         int copies) {
  local scalar_t sums[REPEATS], window[3 * REPEATS];
  const matrix_t a = MATRIX(a), off_diagonal = HAS_BOTH_SUMS(options) ? without_diagonal(a) : a;
  const long2 outputs = overlap(span_of(span.x + (long)get_group_id(0) * REPEATS, REPEATS), span);
  const long2 across = options & ROW_SUMS ? columns_of(a, outputs) : outputs,
              down = options & COLUMN_SUMS ? rows_of(a, outputs) : outputs;
  const long2 inputs = HAS_BOTH_SUMS(options) || options & ADDS_X
                           ? (long2)(min(min(across.x, down.x), outputs.x), max(max(across.y, down.y), outputs.y))
                       : options & ROW_SUMS ? across
                                            : down;
  for (long i = inputs.x; i < inputs.y; ++i) window[i - inputs.x] = x_at(VECTOR(x), i, options);

  for (long j = outputs.x; j < outputs.y; ++j) {
    scalar_t sum = options & ADDS_X ? window[j - inputs.x] : 0;
    if (HAS_BOTH_SUMS(options)) {
      const scalar_t diagonal = column_element(address_at(a, j, j), options & CONJUGATE_IN_ROWS);
      sum = product(options & REAL_DIAGONAL ? from_real(real_part(diagonal)) : diagonal, window[j - inputs.x]);
    }
    if (options & COLUMN_SUMS) {
      const long2 rows = rows_of(off_diagonal, span_of(j, 1));
      foresee_band(address_at(a, rows.x, j), rows.y - rows.x);
      sum += column_dot(address_at(a, rows.x, j), window + (rows.x - inputs.x), max(rows.y - rows.x, 0L),
                        options & CONJUGATE_IN_COLUMNS);
    }
    sums[j - outputs.x] = sum;
  }
  for (long j = across.x; j < across.y && options & ROW_SUMS; ++j) {
    const long2 rows = overlap(rows_of(off_diagonal, span_of(j, 1)), outputs);
    foresee_band(address_at(a, rows.x, j), rows.y - rows.x);
    if (is_skipped(window[j - inputs.x], options)) continue;
    add_column(address_at(a, rows.x, j), window[j - inputs.x], sums + (rows.x - outputs.x), max(rows.y - rows.x, 0L),
               options & CONJUGATE_IN_ROWS);
  }
  for (long i = outputs.x; i < outputs.y; ++i)
    deliver_output(sums[i - outputs.x], i, span, VECTOR(y), alpha, beta, scratch, to_scratch);
}
#if 0  // )CL"
#endif
