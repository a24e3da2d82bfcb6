#ifdef __cplusplus
R"CL(";
#endif
// What the solvers share. They solve for a panel of x by substitution. What the parts of x that were solved before the
// panel contribute is in slots, as the sums of the matrix `before`, for the panel's outputs from `before_skip` on.

// More bits of `options`. With ROW_SUMS the system is A x = b, and with COLUMN_SUMS transposed(A) x = b.
#define UNIT_DIAGONAL 128
#define BACKWARD 256

#define SOLVE_PARAMETERS                                                                                              \
  MATRIX_PARAMETERS(a), VECTOR_PARAMETERS(x), int options, global uchar *scratch, int4 before_shape, int before_skip, \
      uint2 cell_size, uint row_slots
#define EARLIER_SUM(index) \
  earlier_sum(scratch, make_matrix(0, 0, 0, 0, before_shape), cell_size, row_slots, options, (index) - before_skip)

INLINE scalar_t earlier_sum(global uchar* scratch, matrix_t before, uint2 cell_size, uint row_slots, int options,
                            long index) {
  if (index < 0 || index >= (options & ROW_SUMS ? before.rows : before.columns)) return 0;
  return sum_of_slots(scratch, before, cell_size, row_slots, options, index, 0, 1);
}

#define CONJUGATES(options) ((options) & (CONJUGATE_IN_ROWS | CONJUGATE_IN_COLUMNS))
#if 0  // )CL"
#endif
