#ifdef __cplusplus
R"CL(";
#endif
// Bias and activation, for real types. EPILOGUE is 0 for neither, and else one more than a gpublas::activation.

#if EPILOGUE != 0
#define RELU 2
#define GELU 3

INLINE run_t rectified(run_t x) { return select(x, (run_t)0, x < 0); }

// x times the normal distribution function of x.
INLINE run_t gelu(run_t x) {
#if IS_16_BIT(RESULT)
  // erfc() would take longer than a tenth of the product. This fits log2 of the tail to within 5e-5 of its value.
  const run_t t = fmin(fabs(x), 13.0f);
  const run_t high = ((2.2989994e-5f * t - 6.1110134e-4f) * t + 7.1955951e-3f) * t - 5.1185514e-2f;
  run_t tail = ((high * t - 0.46127148f) * t - 1.1501747f) * t - 1.0000647f;
#ifdef USE_PTX
  UNROLLED (i, RUN) __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(LANE(tail, i)));
#else
  tail = exp2(tail);
#endif
  return rectified(x) - t * tail;
#else
  // Keeps minus infinity from becoming NaN.
  x = select(x, (run_t)-40, x < -40);
  return x * ((real_t)0.5f * erfc(x * -sqrt((real_t)0.5f)));
#endif
}

INLINE run_t gathered(global const result_t* from, long increment, int count) {
  result_t lanes[RUN];
  UNROLLED (i, RUN) lanes[i] = i < count ? from[i * increment] : 0;
  return decode_result(JOIN(as_, RESULT_RAW)((WIDE(RESULT_REAL))(WIDE(LIST_OF_)(lanes, 0))));
}

INLINE void apply_epilogue(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS]) {
  const bias_t rows = c.row_bias, columns = c.column_bias;
  if (rows.data) {
    run_t bias[STORE_RUNS];
    if (rows.increment == 1 && STORE_ROW(STORE_RUNS - 1) + RUN <= c.rows && runs_are_aligned_of_result(rows.data, 0)) {
      UNROLLED (i, STORE_RUNS) bias[i] = decode_result(load_whole_of_result(rows.data + STORE_ROW(i)));
    } else {
      UNROLLED (i, STORE_RUNS)
        bias[i] = gathered(rows.data + STORE_ROW(i) * rows.increment, rows.increment, c.rows - STORE_ROW(i));
    }
    FOR_EACH_STORED_RUN (j, i) sums[j][i] += bias[i];
  }
  if (columns.data) {
    FOR_EACH_STORED_RUN (j, i)
      sums[j][i] += gathered(columns.data + STORE_COLUMN(j) * columns.increment, 0, STORE_COLUMN(j) < c.columns).s0;
  }
  FOR_EACH_STORED_RUN (j, i)
    sums[j][i] = EPILOGUE == RELU ? rectified(sums[j][i]) : EPILOGUE == GELU ? gelu(sums[j][i]) : sums[j][i];
}
#else
INLINE void apply_epilogue(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS]) {}
#endif
#if 0  // )CL"
#endif
