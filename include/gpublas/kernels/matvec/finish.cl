#ifdef __cplusplus
R"CL(";
#endif
// Adds up the slots into y. A team of `team` work-items takes each output.

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_finish(MATVEC_PARAMETERS, uint2 cell_size,
                                                                             uint row_slots, uint team) {
  local scalar_t team_values[ITEMS * 3 / 2];
  const matrix_t a = MATRIX(a);
  const long size = options & ROW_SUMS ? a.rows : a.columns;
  const uint outputs = ITEMS / team, output = get_local_id(0) % outputs, member = get_local_id(0) / outputs;
  for (int repeat = 0; repeat < REPEATS; ++repeat) {
    const long index = ((long)get_group_id(0) * REPEATS + repeat) * outputs + output;
    team_values[TEAM_VALUE(output, member, team)] =
        index < size ? sum_of_slots(scratch, a, cell_size, row_slots, options, index, member, team) : 0;
    sum_teams(team_values, outputs, team);
    if (member == 0 && index < size) {
      const scalar_t diagonal = options & ADDS_X ? x_at(VECTOR(x), index, options) : 0;
      update_y(VECTOR(y), index, team_values[TEAM_VALUE(output, 0, team)] + diagonal, alpha, beta);
    }
    if (REPEATS > 1) GROUP_BARRIER;
  }
}
#if 0  // )CL"
#endif
