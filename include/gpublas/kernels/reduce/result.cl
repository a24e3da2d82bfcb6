#ifdef __cplusplus
R"CL(";
#endif
// What all reductions share.

// The bits of `term`, which says what counts of each element.
#define MAGNITUDE 1
#define SMALLEST 2

// A real result is stored like the inputs, or `wide`: in the type of the arithmetic.

INLINE void store_real(global void* result, long at, real_t x, bool wide) {
  if (wide) {
    ((global real_t*)result)[at] = x;
  } else {
    store_lanes((global stored_t*)result + at, encode((run_t)x), 0, 1);
  }
}
#if 0  // )CL"
#endif
