#ifdef __cplusplus
R"CL(";
#endif
// Adds up, for each of `outputs` outputs, the `count` values that a team of work-items left in local memory.
// Both numbers are powers of two. An odd pitch keeps the outputs in different banks.

#define TEAM_VALUE(output, member, count) ((output) * ((count) | 1) + (member))

// Leaves each total in the place of member 0, ready for the work-item whose id is the output modulo ITEMS.
INLINE void sum_teams(local scalar_t* values, uint outputs, uint count) {
  const uint shift = 31 - clz(outputs);
  uint width = count;
  do {
    const uint narrower = CEIL_DIV(width, 8);
    GROUP_BARRIER;
#pragma nounroll
    for (uint i = get_local_id(0); i < outputs * narrower; i += ITEMS) {
      local scalar_t* own = values + TEAM_VALUE(i & (outputs - 1), i >> shift, count);
      scalar_t sum = *own;
      UNROLL
      for (uint other = 1; other < 8; ++other)
        if (other * narrower < width) sum += own[other * narrower];
      *own = sum;
    }
    width = narrower;
  } while (width > 1);
}
#if 0  // )CL"
#endif
