#ifdef __cplusplus
R"CL(";
#endif
// Stores a warp's fragments. RUN is 2, or 4 for 16-bit results, which would otherwise write half sectors.

#if RUN == 4
INLINE float from_neighbour(float x) {
  ASM("shfl.sync.bfly.b32 %0, %0, 1, 31, -1;" : "+f"(x));
  return x;
}
#endif

// This lane's run of the RUN / 2 fragments whose first sum in a column is at `pairs`.
INLINE run_t gather_run(const real_t* pairs, uint t) {
#if RUN == 2
  return (run_t)(pairs[0], pairs[1]);
#else
  // Of two fragments, even lanes take four rows of the first and odd lanes four of the second.
  const float2 first = (float2)(pairs[0], pairs[1]), second = (float2)(pairs[4], pairs[5]);
  const float2 given = t % 2 ? first : second, taken = (float2)(from_neighbour(given.x), from_neighbour(given.y));
  return t % 2 ? (run_t)(taken, second) : (run_t)(first, taken);
#endif
}

INLINE void store_fragments(output_t c, fragment_strip_t strips[WARP_COLUMNS / 16], int row, int column) {
  const uint g = get_local_id(0) % 32 / 4, t = get_local_id(0) % 4;
  row += RUN == 2 ? 2 * t : t % 2 * 8 + t / 2 * 4;
  UNROLL
  for (int top = 0; top < WARP_ROWS; top += STORE_HEIGHT) {
    run_t sums[STORE_COLUMNS][STORE_RUNS];
    FOR_EACH_STORED_RUN (j, i) sums[j][i] = gather_run(&strips[j / 2][(top + STORE_ROW(i)) / 2 + j % 2 * 2], t);
    store_sums(c, sums, row + top, column + g);
  }
}
#if 0  // )CL"
#endif
