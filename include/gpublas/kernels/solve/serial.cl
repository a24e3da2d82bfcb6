#ifdef __cplusplus
R"CL(";
#endif
// One work-item solves a panel of up to BLOCK unknowns, going down the stored columns in runs.

INLINE run_t column_run(global const stored_t* from, int options) {
  return conjugate_if(CONJUGATES(options), decode(load_unaligned(from)));
}
INLINE scalar_t column_element(global const stored_t* from, int options) {
  return conjugated_if(CONJUGATES(options), load_element(from));
}

INLINE scalar_t column_dot(global const stored_t* column, local const scalar_t* x, int count, int options) {
  int i = 0;
  scalar_t sum = 0;
  if (count >= RUN_ELEMENTS) {
    run_t sums = 0;
    for (; i + RUN_ELEMENTS <= count; i += RUN_ELEMENTS)
      sums += run_product(column_run(column + i * PARTS, options), WIDE(vload)(0, (local const real_t*)(x + i)));
    sum = sum_of_elements(sums);
  }
  for (; i < count; ++i) sum += product(column_element(column + i * PARTS, options), x[i]);
  return sum;
}

INLINE void subtract_column(global const stored_t* column, scalar_t factor, local scalar_t* x, int count, int options) {
  int i = 0;
  for (; i + RUN_ELEMENTS <= count; i += RUN_ELEMENTS) {
    local real_t* to = (local real_t*)(x + i);
    WIDE(vstore)(WIDE(vload)(0, to) - run_product(column_run(column + i * PARTS, options), repeated(factor)), 0, to);
  }
  for (; i < count; ++i) x[i] -= product(column_element(column + i * PARTS, options), factor);
}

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
    if (options & COLUMN_SUMS) value -= column_dot(column, unknowns + rows.x, rows.y - rows.x, options);
    if (!(options & UNIT_DIAGONAL)) value = quotient(value, column_element(address_at(a, j, j), options));
    if (options & ROW_SUMS) subtract_column(column, value, unknowns + rows.x, rows.y - rows.x, options);
    unknowns[j] = value;
    store_element(address_in(VECTOR(x), j), value);
  }
}
#if 0  // )CL"
#endif
