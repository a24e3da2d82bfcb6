#ifdef __cplusplus
R"CL(";
#endif
// One work-item solves a panel of up to BLOCK unknowns, going down the stored columns in runs. Each unknown waits for
// the one before, so that one stays in a register, and the columns leave out the element that it is multiplied by.

INLINE void substitute(matrix_t a, vector_t x, local scalar_t* unknowns, int direction, int options) {
  const int size = a.rows, bandwidth = a.below + a.above;
  const bool is_lower = (direction > 0) == ((options & ROW_SUMS) != 0);
  reader_t reader = {extent_of(a), CONJUGATES(options)};
  long j = direction > 0 ? 0 : size - 1;
  global const stored_t *diagonal = address_at(a, j, j), *last_diagonal = diagonal;
  scalar_t value = 0;
  bool is_coupled = false;
  for (int step = 0; step < size; ++step, j += direction) {
    const long to_next = a.stride + 1 + a.growth * (j + (direction > 0));
    const int first = is_lower ? j + 2 : max(j - bandwidth, 0L),
              end = is_lower ? min(j + bandwidth + 1, (long)size) : j - 1;
    global const stored_t* top = diagonal - j * PARTS;
    reader.ahead = direction * bytes_ahead(to_next, 2);

    scalar_t rest = unknowns[j];
    if (options & COLUMN_SUMS) rest -= column_dot(reader, top + first * PARTS, unknowns + first, end - first);
    global const stored_t* coupling =
        options & ROW_SUMS ? last_diagonal + direction * PARTS : diagonal - direction * PARTS;
    value = is_coupled ? rest - product(column_element(reader, coupling), value) : rest;
    is_coupled = false;
    if (!is_skipped(value, options)) {
      if (!(options & UNIT_DIAGONAL)) value = quotient(value, column_element(reader, diagonal));
      if (options & ROW_SUMS) add_column(reader, top, -value, unknowns, first, end);
      is_coupled = bandwidth != 0;
    }
    if (options & COLUMN_SUMS) unknowns[j] = value;
    store_element(address_in(x, j), value);
    last_diagonal = diagonal;
    diagonal += direction * to_next * PARTS;
  }
}

kernel __attribute__((reqd_work_group_size(1, 1, 1))) void solve_serial(SOLVE_PARAMETERS) {
  local scalar_t unknowns[BLOCK + RUN_ELEMENTS];
  const matrix_t a = MATRIX(a);
  for (int i = 0; i < a.rows; ++i) unknowns[i] = load_element(address_in(VECTOR(x), i)) - EARLIER_SUM(i);
  // In each branch the compiler knows the answers to most tests in the loop.
  const int others = options & ~(ROW_SUMS | COLUMN_SUMS), direction = options & BACKWARD ? -1 : 1;
  if (options & ROW_SUMS) {
    substitute(a, VECTOR(x), unknowns, direction, others | ROW_SUMS);
  } else {
    substitute(a, VECTOR(x), unknowns, direction, others | COLUMN_SUMS);
  }
}
#if 0  // )CL"
#endif
