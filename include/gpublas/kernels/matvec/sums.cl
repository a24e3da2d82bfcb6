#ifdef __cplusplus
R"CL(";
#endif
// What the matrix-vector kernels share. Of a stored matrix A they form row sums, A x, or column sums, transposed(A) x.
// A symmetric or Hermitian matrix needs both, and then the column sums leave out the diagonal.

// The bits of `options`.
#define ROW_SUMS 1
#define COLUMN_SUMS 2
#define CONJUGATE_IN_ROWS 4
#define CONJUGATE_IN_COLUMNS 8
#define CONJUGATE_X 16
#define REAL_DIAGONAL 32
#define ADDS_X 64  // for a unit diagonal
#define SKIPS_ZEROS 512

#define HAS_BOTH_SUMS(options) (((options) & (ROW_SUMS | COLUMN_SUMS)) == (ROW_SUMS | COLUMN_SUMS))

// The sums go into y, or if `to_scratch`, into slots in the scratch memory for a later kernel to add up.
#define MATVEC_PARAMETERS                                                                                       \
  MATRIX_PARAMETERS(a), VECTOR_PARAMETERS(x), VECTOR_PARAMETERS(y), scalar_t alpha, scalar_t beta, int options, \
      global uchar *scratch, int to_scratch

INLINE scalar_t x_at(vector_t x, long index, int options) {
  return conjugated_if(options & CONJUGATE_X, load_element(address_in(x, index)));
}

// Reference BLAS's triangular routines pass over a column whose element of x is 0, whatever the column holds.
INLINE bool is_skipped(scalar_t x, int options) { return options & SKIPS_ZEROS && is_zero(x); }

INLINE void update_y(vector_t y, long index, scalar_t sum, scalar_t alpha, scalar_t beta) {
  global stored_t* to = address_in(y, index);
  store_element(to, times(alpha, sum) + (is_zero(beta) ? 0 : times(beta, load_element(to))));
}

// For kernels that finish the outputs in `span` themselves. In scratch memory those are a vector that starts there.
INLINE void deliver_output(scalar_t sum, long index, long2 span, vector_t y, scalar_t alpha, scalar_t beta,
                           global uchar* scratch, bool to_scratch) {
  if (to_scratch) {
    store_element((global stored_t*)(scratch + SCRATCH_START) + (index - span.x) * PARTS, sum);
  } else {
    update_y(y, index, sum, alpha, beta);
  }
}

INLINE matrix_t without_diagonal(matrix_t a) {
  if (a.above == 0) {
    a.above = -1;
  } else {
    a.below = -1;
  }
  return a;
}
#if 0  // )CL"
#endif
