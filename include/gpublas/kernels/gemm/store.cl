#ifdef __cplusplus
R"CL(";
#endif
// The last step of every engine: C = alpha * sums + beta * C, and then the epilogue.
// A work-item stores STORE_COLUMNS x STORE_RUNS runs at once. The engine places them, relative to the first, with
// STORE_COLUMN(j) and STORE_ROW(i), which rise with their arguments.

INLINE global result_t* run_address(output_t c, int j, int i) { return c.data + STORE_COLUMN(j) * c.ld + STORE_ROW(i); }
INLINE int2 stored_lanes(output_t c, int j, int i) { return lanes_inside(c, STORE_ROW(i), STORE_COLUMN(j)); }

// Whether all runs are aligned and inside C, and clear of a triangle's diagonal.
INLINE bool are_whole(output_t c) {
  const int last_row = STORE_ROW(STORE_RUNS - 1), last_column = STORE_COLUMN(STORE_COLUMNS - 1);
  return last_column < c.columns && last_row + RUN <= c.rows && runs_are_aligned_of_result(c.data, c.ld) &&
         (!TRIANGLES || (last_column < c.band.x && (last_row + RUN) / PARTS <= c.band.y));
}

INLINE void add_old_values(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS], bool whole) {
  FOR_EACH_STORED_RUN (j, i) {
    global const result_t* from = run_address(c, j, i);
    const int2 lanes = stored_lanes(c, j, i);
    sums[j][i] += scaled(
        c.beta, decode_result(whole ? load_whole_of_result(from) : load_lanes_of_result(from, lanes.x, lanes.y)));
  }
}

INLINE void write_edge(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS]) {
  FOR_EACH_STORED_RUN (j, i) {
    if (TRIANGLES && IS_COMPLEX && c.band.z) {
      // The diagonal is the nearer edge of the band.
      const int diagonal = STORE_COLUMN(j) + (c.band.x < c.band.y ? -c.band.x : c.band.y);
      UNROLLED (e, RUN / 2)
        if (STORE_ROW(i) / 2 + e == diagonal) LANE(sums[j][i], 2 * e + 1) = 0;
    }
    const int2 lanes = stored_lanes(c, j, i);
    store_lanes_of_result(run_address(c, j, i), encode_result(sums[j][i]), lanes.x, lanes.y);
  }
}

// All loads come before the first store, so that their latencies overlap.
INLINE void store_sums_at(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS], bool whole) {
  FOR_EACH_STORED_RUN (j, i) sums[j][i] = scaled(c.alpha, sums[j][i]);
  if (!is_zero(c.beta)) {
    if (whole) {
      add_old_values(c, sums, true);
    } else {
      add_old_values(c, sums, false);
    }
  }
  apply_epilogue(c, sums);
  if (whole) {
    FOR_EACH_STORED_RUN (j, i) store_whole_of_result(run_address(c, j, i), encode_result(sums[j][i]));
  } else {
    write_edge(c, sums);
  }
}

INLINE void store_sums(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS], int row, int column) {
  c = output_from(c, row, column);
  store_sums_at(c, sums, are_whole(c));
}
#if 0  // )CL"
#endif
