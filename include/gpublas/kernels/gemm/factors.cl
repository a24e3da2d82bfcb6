#ifdef __cplusplus
R"CL(";
#endif
// With STRUCTURED, the portable engine gathers both operands by elements, so that a small symm, hemm or trmm needs no
// launch to stage or to mend. Neither tile is k-major then, and one build serves every order and structure.

typedef struct {
  factor_t first_row;
  int end;  // of the task's steps of k
} factor_rows_t;

#if STRUCTURED
// The kinds are as in structure.cl.
#define STRUCTURE_PARAMETERS , int2 a_kind, int2 b_kind
#define TASK_FACTOR(operand, row, task) {FACTOR(operand, operand##_kind, row), (task).end}
#else
#define STRUCTURE_PARAMETERS
#define TASK_FACTOR(operand, row, task) {.end = 0}
#endif

INLINE factor_t factor_row(factor_rows_t rows, int row) {
  rows.first_row.row += row;
  return rows.first_row;
}

// Like read_run, for what is left of x.
INLINE run_t gather_run_of_factor(factor_rows_t rows, operand_t x, int line, int position) {
  run_t run = 0;
  UNROLLED (e, RUN_ELEMENTS) {
    const scalar_t value = factor_at(factor_row(rows, position / PARTS + e), rows.end - x.lines + line,
                                     line < x.lines && position + e * PARTS < x.length);
    LANE(run, e * PARTS) = real_part(value);
    if (IS_COMPLEX) LANE(run, e * PARTS + 1) = imaginary_part(value);
  }
  return run;
}

// For a work-item whose first sum is `at` this row and column of the tile, in a C of this `size`.
INLINE void mend_sums(run_t sums[STORE_COLUMNS][STORE_RUNS], factor_rows_t a, factor_rows_t b, int2 at, int2 size,
                      int4 depths, int first_step) {
  run_t total = 0;
  FOR_EACH_STORED_RUN (j, i) total += sums[j][i];
  if (!is_nan(sum_of_elements(total)) || !has_triangular_factor(depths)) return;

  // Only this copy is indexed at run time, which keeps the sums in registers.
  run_t copy[STORE_COLUMNS][STORE_RUNS];
  FOR_EACH_STORED_RUN (j, i) copy[j][i] = sums[j][i];
#pragma nounroll
  for (int e = 0; e < BLOCK_M * BLOCK_N; ++e) {
   private
    scalar_t* sum = (private scalar_t*)copy + e;
    const factor_t row = factor_row(a, at.x + STORE_ROW(e % BLOCK_M / RUN_ELEMENTS) / PARTS + e % RUN_ELEMENTS),
                   column = factor_row(b, at.y + STORE_COLUMN(e / BLOCK_M));
    if (is_nan(*sum) && row.row < size.x && column.row < size.y)
      *sum = sum_in_triangle(row, column, depths, (int2)(first_step, a.end));
  }
  FOR_EACH_STORED_RUN (j, i) sums[j][i] = copy[j][i];
}
#if 0  // )CL"
#endif
