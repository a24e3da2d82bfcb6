#ifdef __cplusplus
R"CL(";
#endif
// Adds up the slots into y. On a GPU, a team of `team` work-items takes each output.

INLINE void finish_output(vector_t x, vector_t y, long index, scalar_t sum, scalar_t alpha, scalar_t beta,
                          int options) {
  update_y(y, index, sum + (options & ADDS_X ? x_at(x, index, options) : 0), alpha, beta);
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_finish(MATVEC_PARAMETERS, uint2 cell_size,
                                                                             uint row_slots, uint team) {
  const matrix_t a = MATRIX(a);
  const long size = options & ROW_SUMS ? a.rows : a.columns;
#if ITEMS == 1
  // Outputs in the same row and column of cells have the same slots, so a CPU adds those as vectors.
  const long2 outputs = cell_span(get_group_id(0), REPEATS, size);
  for (long first = outputs.x, end; first < outputs.y; first = end) {
    end = min(cell_span(first / cell_size.x, cell_size.x, outputs.y).y,
              cell_span(first / cell_size.y, cell_size.y, outputs.y).y);
    const uint2 counts = slot_counts(a, cell_size, options, first);
    scalar_t sums[REPEATS];
    for (long i = first; i < end; ++i) sums[i - first] = 0;
    for (uint slot = 0; slot < counts.y; ++slot) {
      global const scalar_t* from = slot_among(counts, scratch, a, row_slots, slot);
      for (long i = first; i < end; ++i) sums[i - first] += from[i];
    }
    for (long i = first; i < end; ++i) finish_output(VECTOR(x), VECTOR(y), i, sums[i - first], alpha, beta, options);
  }
#else
  local scalar_t team_values[ITEMS * 3 / 2];
  const uint outputs = ITEMS / team, output = get_local_id(0) % outputs, member = get_local_id(0) / outputs;
  for (int repeat = 0; repeat < REPEATS; ++repeat) {
    const long index = ((long)get_group_id(0) * REPEATS + repeat) * outputs + output;
    team_values[TEAM_VALUE(output, member, team)] =
        index < size ? sum_of_slots(scratch, a, cell_size, row_slots, options, index, member, team) : 0;
    sum_teams(team_values, outputs, team);
    if (member == 0 && index < size)
      finish_output(VECTOR(x), VECTOR(y), index, team_values[TEAM_VALUE(output, 0, team)], alpha, beta, options);
    if (REPEATS > 1) GROUP_BARRIER;
  }
#endif
}
#if 0  // )CL"
#endif
