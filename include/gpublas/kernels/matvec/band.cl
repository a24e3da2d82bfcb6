#ifdef __cplusplus
R"CL(";
#endif
// For narrow bands and small matrices: a work-group owns its outputs, so one launch serves. Each has `share`
// work-items. At least TEAM neighbours share a column at a time, which makes their reads adjacent.

#define TEAM MIN(ITEMS, 8)

// Over every `share`-th column from `member` on.
INLINE scalar_t row_sum(matrix_t a, vector_t x, long row, uint member, uint share, uint team, int options) {
  const long2 columns = columns_of(a, span_of(row, 1));
  const int early = row & (team - 1), count = columns.y - columns.x;
  scalar_t sum = 0;
#pragma unroll 4
  for (int step = (int)member - early; step < count; step += share) {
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

#ifdef USE_PTX
INLINE void copy_results(vector_t y, long2 span, global uchar* scratch) {
  const vector_t results = make_vector((global stored_t*)(scratch + SCRATCH_START), PARTS);
  for (int first = get_local_id(0); first < span.y - span.x; first += ITEMS * RUN_ELEMENTS) {
    const int left = span.y - span.x - first;
    scatter(vector_from(y, span.x + first), ITEMS, left, gather(vector_from(results, first), ITEMS, left, 0));
  }
}
#endif

// Computes the outputs from `span.x` to before `span.y`. If it `copies`, those in the scratch memory then replace y.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_band(MATVEC_PARAMETERS, long2 span, uint share,
                                                                           int copies) {
  local scalar_t team_values[ITEMS * (TEAM | 1)];
  const matrix_t a = MATRIX(a), for_columns = HAS_BOTH_SUMS(options) ? without_diagonal(a) : a;
  if (ITEMS == 1) share = 1;
  const uint id = get_local_id(0), team = max(share, a.below + a.above >= 12 ? TEAM : 1u);
  const uint outputs = ITEMS >> (31 - clz(share)), own = id & (outputs - 1), own_member = id >> (31 - clz(outputs));
  for (int repeat = 0; repeat < REPEATS; ++repeat) {
    const long first = span.x + ((long)get_group_id(0) * REPEATS + repeat) * outputs, index = first + own;
    for (uint i = id; i < outputs * team; i += ITEMS) {
      const uint output = i >> (31 - clz(team)), member = i & (team - 1);
      const bool wanted = options & COLUMN_SUMS && first + output < span.y;
      team_values[TEAM_VALUE(output, member, team)] =
          wanted ? column_sum(for_columns, VECTOR(x), first + output, member, team, options) : 0;
    }
    const bool wanted = options & ROW_SUMS && index < span.y;
    const scalar_t across = wanted ? row_sum(a, VECTOR(x), index, own_member, share, min(team, outputs), options) : 0;
    GROUP_BARRIER;
    team_values[TEAM_VALUE(own, own_member, team)] += across;
    sum_teams(team_values, outputs, team);
    if (own_member == 0 && index < span.y) {
      const scalar_t diagonal = options & ADDS_X ? x_at(VECTOR(x), index, options) : 0;
      deliver_output(team_values[TEAM_VALUE(own, 0, team)] + diagonal, index, span, VECTOR(y), alpha, beta, scratch,
                     to_scratch);
    }
    if (REPEATS > 1) GROUP_BARRIER;
  }
#ifdef USE_PTX
  if (!copies) return;
  FENCED_BARRIER(CLK_GLOBAL_MEM_FENCE);
  if (arrives_last(scratch, get_num_groups(0))) copy_results(VECTOR(y), span, scratch);
#endif
}
#if 0  // )CL"
#endif
