#ifdef __cplusplus
R"CL(";
#endif
// For narrow bands: a work-item owns an output, so one launch serves and nothing is added up afterwards.
// Up to TEAM neighbours share a column at a time, which makes their reads adjacent.

#define TEAM MIN(ITEMS, 8)

INLINE scalar_t row_sum(matrix_t a, vector_t x, long row, uint team, int options) {
  const long2 columns = columns_of(a, span_of(row, 1));
  const int early = row & (team - 1), count = columns.y - columns.x;
  scalar_t sum = 0;
#pragma unroll 4
  for (int step = -early; step < count; ++step) {
    if (step < 0) continue;
    const long column = columns.x + step;
    scalar_t value = conjugated_if(options & CONJUGATE_IN_ROWS, load_element(address_at(a, row, column)));
    if (IS_COMPLEX && options & REAL_DIAGONAL && column == row) value = from_real(real_part(value));
    const scalar_t factor = x_at(x, column, options);
    sum += is_skipped(factor, options) ? 0 : product(value, factor);
  }
  return sum;
}

// Over every `team`-th row from `member` on.
INLINE scalar_t column_sum(matrix_t a, vector_t x, long column, uint member, uint team, int options) {
  const long2 rows = rows_of(a, span_of(column, 1));
  global const stored_t* top = address_at(a, rows.x, column);
  const long count = rows.y - rows.x;
  scalar_t sum = 0;
#pragma unroll 4
  for (long i = member; i < count; i += team)
    sum += product(conjugated_if(options & CONJUGATE_IN_COLUMNS, load_element(top + i * PARTS)),
                   x_at(x, rows.x + i, options));
  return sum;
}

// Computes the outputs from `span.x` to before `span.y`.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_band(MATVEC_PARAMETERS, long2 span) {
  local scalar_t team_values[ITEMS * (TEAM | 1)];
  const matrix_t a = MATRIX(a), for_columns = HAS_BOTH_SUMS(options) ? without_diagonal(a) : a;
  const uint id = get_local_id(0), team = a.below + a.above >= 12 ? TEAM : 1;
  for (int repeat = 0; repeat < REPEATS; ++repeat) {
    const long first = span.x + ((long)get_group_id(0) * REPEATS + repeat) * ITEMS, index = first + id;
    for (uint pass = 0; pass < team; ++pass) {
      const uint output = (pass * ITEMS + id) / team, member = id & (team - 1);
      const bool wanted = options & COLUMN_SUMS && first + output < span.y;
      team_values[TEAM_VALUE(output, member, team)] =
          wanted ? column_sum(for_columns, VECTOR(x), first + output, member, team, options) : 0;
    }
    scalar_t sum = options & ROW_SUMS && index < span.y ? row_sum(a, VECTOR(x), index, team, options) : 0;
    sum_teams(team_values, ITEMS, team);
    if (index < span.y) {
      sum += team_values[TEAM_VALUE(id, 0, team)] + (options & ADDS_X ? x_at(VECTOR(x), index, options) : 0);
      deliver_output(sum, index, span, VECTOR(y), alpha, beta, scratch, to_scratch);
    }
    if (REPEATS > 1) GROUP_BARRIER;
  }
}
#if 0  // )CL"
#endif
