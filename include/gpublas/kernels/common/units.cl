#ifdef __cplusplus
R"CL(";
#endif
// For kernels whose work is a number of independent units. The host's side is units.hpp.

#define UNITS_KERNEL kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void

// Each work-item takes up to REPEATS of the units under `count`.
#define FOR_EACH_UNIT(unit, count)                                                    \
  for (uint unit = get_group_id(0) * (ITEMS * REPEATS) + get_local_id(0), repeat = 0; \
       repeat < REPEATS && unit < (count); ++repeat, unit += ITEMS)
#if 0  // )CL"
#endif
