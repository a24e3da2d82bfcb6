#ifdef __cplusplus
R"CL(";
#endif
// Squares of runs in registers.

// As a square of items of `width` reals.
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

// Element e is the sum of the elements of run e. Each round halves the runs, and the lanes that each has.
INLINE run_t sums_of_runs(run_t square[RUN_ELEMENTS]) {
  UNROLL
  for (int width = RUN / 2; width >= PARTS; width /= 2) {
    UNROLLED (i, RUN_ELEMENTS / 2) {
      if (i >= width / PARTS) continue;
      run_t kept, moved;
      UNROLLED (lane, RUN) {
        const int from = lane & width ? i + width / PARTS : i;
        LANE(kept, lane) = LANE(square[from], lane);
        LANE(moved, lane) = LANE(square[from], lane ^ width);
      }
      square[i] = kept + moved;
    }
  }
  return square[0];
}
#if 0  // )CL"
#endif
