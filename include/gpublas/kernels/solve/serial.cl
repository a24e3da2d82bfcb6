#ifdef __cplusplus
R"CL(";
#endif
// One work-item solves a panel of up to BLOCK unknowns, going down the stored columns in runs.

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void solve_serial(SOLVE_PARAMETERS) {
  local scalar_t unknowns[BLOCK];
  const matrix_t a = MATRIX(a);
  const int size = a.rows;
  for (int i = 0; i < size; ++i) unknowns[i] = load_element(address_in(VECTOR(x), i)) - EARLIER_SUM(i);

  for (int step = 0; step < size; ++step) {
    const int j = options & BACKWARD ? size - 1 - step : step;
    const long2 rows = rows_of(without_diagonal(a), span_of(j, 1));
    global const stored_t* column = address_at(a, rows.x, j);
    global const stored_t* later = address_at(a, rows.x, j + (options & BACKWARD ? -2 : 2));
    for (int i = 0; i < rows.y - rows.x; i += RUN_ELEMENTS) foresee(later + i * PARTS, 0);
    scalar_t value = unknowns[j];
    if (is_skipped(value, options)) {
      store_element(address_in(VECTOR(x), j), value);
      continue;
    }
    if (options & COLUMN_SUMS) value -= column_dot(column, unknowns + rows.x, rows.y - rows.x, CONJUGATES(options));
    if (!(options & UNIT_DIAGONAL)) value = quotient(value, column_element(address_at(a, j, j), CONJUGATES(options)));
    if (options & ROW_SUMS) add_column(column, -value, unknowns + rows.x, rows.y - rows.x, CONJUGATES(options));
    unknowns[j] = value;
    store_element(address_in(VECTOR(x), j), value);
  }
}
#if 0  // )CL"
#endif
