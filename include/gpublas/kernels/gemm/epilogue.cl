#ifdef __cplusplus
R"CL(";
#endif
// Bias and activation, for real types. EPILOGUE is 0 for neither, and else one more than a gpublas::activation.

#if EPILOGUE != 0
#define RELU 2
#define GELU 3

// A NaN stays, which fmax() would drop.
INLINE run_t rectified(run_t x) {
#if defined(USE_PTX) && !IS_DOUBLE
  UNROLLED (i, RUN) __asm__("max.NaN.f32 %0, %0, 0f00000000;" : "+f"(LANE(x, i)));
  return x;
#else
  return select(x, (run_t)0, x < 0);
#endif
}

INLINE run_t power_of_two(run_t x) {
#if defined(USE_PTX) && !IS_DOUBLE
  UNROLLED (i, RUN) __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(LANE(x, i)));
  return x;
#else
  return exp2(x);
#endif
}

// The tail of the normal distribution beyond t, which is nothing from FAR on. erfc() in place of these fitted curves
// would take a tenth of a large product's time, and more registers than the engines have left.
#if IS_DOUBLE
#define FAR 40.0
constant double tail_curve[22] = {
    -5.343260003204202e-10, 2.9069864714888956e-09, -1.837974751003569e-09,  -1.875955384544849e-08,
    3.585198883079548e-08,  6.622093583417735e-08,  -2.526648381161897e-07,  -1.568428946878676e-07,
    1.4785383019422715e-06, 1.7911734005859228e-07, -8.785655706940933e-06,  -4.770958479727822e-07,
    5.777362375506377e-05,  3.333608972239273e-05,  -0.00040770460030137236, -0.0008699230935233563,
    0.001885047240686353,   0.01509914372284165,    0.046630464489946725,    0.09678435018555112,
    0.15197416049297272,    0.18882128260393788};
// The curve is within 3e-16 of its value. Its even and odd terms make two chains, whose latencies overlap.
static __attribute__((noinline)) run_t tail_beyond(run_t t) {
  const run_t s = 1 / (1 + 0.25 * t), u = 2 * s - 1, square = u * u;
  run_t odd = tail_curve[0], even = tail_curve[1];
  UNROLL
  for (int i = 2; i < 22; i += 2) {
    odd = odd * square + tail_curve[i];
    even = even * square + tail_curve[i + 1];
  }
  return (odd * u + even) * s * exp(t * t / -2);
}
#elif IS_16_BIT(RESULT)
#define FAR 15.0f
// Within 5e-5 of its value up to t = 6, and under 1e-9 from there on.
INLINE run_t tail_beyond(run_t t) {
  const run_t high = ((2.2989994e-5f * t - 6.1110134e-4f) * t + 7.1955951e-3f) * t - 5.1185514e-2f;
  return power_of_two(((high * t - 0.46127148f) * t - 1.1501747f) * t - 1.0000647f);
}
#else
#define FAR 16.0f
// The curve is within 6e-8 of its value.
INLINE run_t tail_beyond(run_t t) {
  run_t s = 1 + 0.25f * t;
#ifdef USE_PTX
  UNROLLED (i, RUN) __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(LANE(s, i)));
#else
  s = 1 / s;
#endif
  const run_t high = (((0.0257237777f * s - 0.152810588f) * s + 0.29612419f) * s - 0.205785692f) * s + 0.20175989f;
  const run_t curve = (((high * s + 0.0329272486f) * s + 0.103746854f) * s + 0.0985168219f) * s + 0.0997974798f;
  return curve * s * power_of_two(t * t * (-M_LOG2E_F / 2));
}
#endif

// x times the normal distribution function of x.
INLINE run_t gelu(run_t x) {
  const run_t t = fmin(fabs(x), FAR);
  const run_t excess = t * tail_beyond(t);
  // In bfloat16, the curve would leave a subnormal.
  return rectified(x) - (RESULT == BF16 ? select(excess, (run_t)0, t == FAR) : excess);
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
