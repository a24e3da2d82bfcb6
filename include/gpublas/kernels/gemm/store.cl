#ifdef __cplusplus
R"CL(";
#endif
// The last step of every engine: C = alpha * sums + beta * C, in the precision RESULT. C is column-major.
// A work-item stores STORE_COLUMNS x STORE_RUNS runs at once. The engine places them, relative to the first, with
// STORE_COLUMN(j) and STORE_ROW(i), which rise with their arguments. Rows count reals.

#if IS_16_BIT(RESULT)
#define RESULT_REAL ushort
#define RESULT_RAW PAIRS_OF_BITS
#define decode_result widen
#define encode_result narrow
#else
#define RESULT_REAL REAL
#define RESULT_RAW WIDE(REAL)
#define decode_result(x) (x)
#define encode_result(x) (x)
#endif
typedef RESULT_REAL result_t;
DEFINE_RUN_ACCESS(_of_result, RESULT_REAL, RESULT_RAW)

// What every engine's kernel takes first.
#define GEMM_PARAMETERS                                                                             \
  int m, int n, int k, scalar_t alpha, OPERAND_PARAMETERS(a), OPERAND_PARAMETERS(b), scalar_t beta, \
      global result_t *c_buffer, long c_offset, long c_ld
#define OUTPUT make_output(c_buffer + c_offset * PARTS, c_ld * PARTS, m * PARTS, n, alpha, beta)

typedef struct {
  global result_t* data;
  long ld;
  int rows, columns;
  scalar_t alpha, beta;
} output_t;

INLINE output_t make_output(global result_t* data, long ld, int rows, int columns, scalar_t alpha, scalar_t beta) {
  const output_t c = {data, ld, rows, columns, alpha, beta};
  return c;
}

#define FOR_EACH_STORED_RUN(j, i) \
  UNROLLED (j, STORE_COLUMNS)     \
    UNROLLED (i, STORE_RUNS)

INLINE global result_t* run_address(output_t c, int j, int i) { return c.data + STORE_COLUMN(j) * c.ld + STORE_ROW(i); }

INLINE int lanes_inside(output_t c, int j, int i) { return STORE_COLUMN(j) < c.columns ? c.rows - STORE_ROW(i) : 0; }

// All loads come before the first store, so that their latencies overlap.
INLINE void update_runs(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS], bool whole) {
  if (!is_zero(c.beta)) {
    FOR_EACH_STORED_RUN (j, i) {
      global const result_t* from = run_address(c, j, i);
      sums[j][i] += scaled(c.beta, decode_result(whole ? load_whole_of_result(from)
                                                       : load_lanes_of_result(from, 0, lanes_inside(c, j, i))));
    }
  }
  FOR_EACH_STORED_RUN (j, i) {
    if (whole) {
      store_whole_of_result(run_address(c, j, i), encode_result(sums[j][i]));
    } else {
      store_lanes_of_result(run_address(c, j, i), encode_result(sums[j][i]), 0, lanes_inside(c, j, i));
    }
  }
}

INLINE void store_sums(output_t c, run_t sums[STORE_COLUMNS][STORE_RUNS], int row, int column) {
  c.data += column * c.ld + row;
  c.rows -= row;
  c.columns -= column;
  FOR_EACH_STORED_RUN (j, i) sums[j][i] = scaled(c.alpha, sums[j][i]);
  if (lanes_inside(c, STORE_COLUMNS - 1, STORE_RUNS - 1) >= RUN && runs_are_aligned_of_result(c.data, c.ld)) {
    update_runs(c, sums, true);
  } else {
    update_runs(c, sums, false);
  }
}
#if 0  // )CL"
#endif
