#ifdef __cplusplus
R"CL(";
#endif
// Transposes runs in registers, as a square of items of `width` reals.

INLINE void transpose_square(run_t* square, int width) {
  const int side = RUN / width;
  UNROLL
  for (int round = 1; round < side; round *= 2) {
    run_t next[RUN];
    UNROLLED (i, side) {
      // The even items of two runs, or their odd items.
      UNROLLED (lane, RUN) {
        const int from = (lane / width * 2 + i / (side / 2)) * width + lane % width;
        LANE(next[i], lane) = LANE(square[i % (side / 2) * 2 + from / RUN], from % RUN);
      }
    }
    UNROLLED (i, side) square[i] = next[i];
  }
}
#if 0  // )CL"
#endif
