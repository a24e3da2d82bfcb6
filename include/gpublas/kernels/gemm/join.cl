#ifdef __cplusplus
R"CL(";
#endif
// Adds up the partial sums of a product that was cut along k, in a fixed order, and stores the total as engines do.
// Each cut's sums are a column-major matrix of whole runs. A run of C is `team` units, which share its cuts.

UNITS_KERNEL gemm_join(int m, int n, uint members, OUTPUT_PARAMETERS, MEMBER_PARAMETERS, global const uchar* scratch,
                       long partials_at, uint cuts, uint team) {
#if TEAMS
  local run_t shares[ITEMS];
#endif
  const uint down = CEIL_DIV(m, RUN_ELEMENTS), runs = down * n, places = ITEMS / team;
  const uint place = get_local_id(0) % places, rank = get_local_id(0) / places;
  for (uint repeat = 0; repeat < REPEATS; ++repeat) {
    const uint run = (get_group_id(0) * REPEATS + repeat) * places + place, member = run / runs, within = run % runs;
    const int row = within % down * RUN, column = within / down;
    run_t sum[1][1] = {{0}};
    const output_t c = OUTPUT(min(member, members - 1));
    // The engines write only the lanes that C has.
    const int2 lanes = member < members ? lanes_inside(c, row, column) : 0;
    global const run_t* partials = (global const run_t*)(scratch + partials_at) + (ulong)member * cuts * runs + within;
    if (lanes.x <= 0 && lanes.y >= RUN) {
#pragma unroll 8
      for (uint cut = rank; cut < cuts; cut += team) sum[0][0] += partials[(ulong)cut * runs];
    } else if (max(lanes.x, 0) < min(lanes.y, RUN)) {
#pragma unroll 4
      for (uint cut = rank; cut < cuts; cut += team) {
        global const real_t* reals = (global const real_t*)(partials + (ulong)cut * runs);
        UNROLLED (i, RUN) LANE(sum[0][0], i) += i >= lanes.x && i < lanes.y ? reals[i] : 0;
      }
    }
#if TEAMS
    shares[get_local_id(0)] = sum[0][0];
    GROUP_BARRIER;
    for (uint other = 1; other < team && rank == 0; ++other) sum[0][0] += shares[other * places + place];
#endif
    if (member < members && rank == 0) store_sums(c, sum, row, column);
  }
}
#if 0  // )CL"
#endif
