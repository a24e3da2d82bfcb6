#ifdef __cplusplus
R"CL(";
#endif
// The engines multiply a triangle's zeros along its diagonal. That changes nothing, unless the other factor is Inf or
// NaN. So each element that comes out as NaN is computed again here, from the triangle alone.

typedef struct {
  structure_t stored;
  bool k_major;
  int row;
} factor_t;

// One row of an operand, whose `kind` is as in structure.cl.
#define FACTOR(operand, kind, row) {STRUCTURE(operand, kind), IS_K_MAJOR(operand), row}

INLINE scalar_t factor_at(factor_t x, int depth, bool exists) {
  return element_at(x.stored, x.k_major ? x.row : depth, x.k_major ? depth : x.row, exists);
}

#define TERMS_AT_ONCE 4

// Over those of the `steps` of k that the triangle has.
INLINE scalar_t sum_in_triangle(factor_t a, factor_t b, int4 depths, int2 steps) {
  // Reference BLAS passes over the zeros of the right factor, unless a transposed triangle is on the left.
  const bool skips_zeros = min(depths.z, depths.w) != INT_MAX || !a.k_major;
  const int2 span = depth_span(depths, (int2)(a.row, b.row), 1, steps.y);
  scalar_t sum = 0;
#pragma nounroll
  for (int first = max(span.x, steps.x); first < span.y && !is_all_nan(sum); first += TERMS_AT_ONCE) {
    UNROLLED (i, TERMS_AT_ONCE) {
      const scalar_t x = factor_at(a, first + i, first + i < span.y), y = factor_at(b, first + i, first + i < span.y);
      sum += skips_zeros && is_zero(y) ? 0 : product(x, y);
    }
  }
  return sum;
}
#if 0  // )CL"
#endif
