#ifdef __cplusplus
R"CL(";
#endif
// One element of a product on its own, in which no zero outside a triangle is multiplied.

typedef struct {
  structure_t stored;
  bool k_major;
  int row;
} factor_t;

// One row of an operand, whose `kind` is as in structure.cl.
#define FACTOR(operand, kind, row) \
  { STRUCTURE(operand, kind), IS_K_MAJOR(operand), row }

// Steps of k that are evenly spaced in memory, because they are on one side of the diagonal.
typedef struct {
  global const stored_t* data;
  long step;
  bool conjugate;
} stretch_t;

INLINE int2 line_and_position(factor_t x, int depth) { return x.k_major ? (int2)(x.row, depth) : (int2)(depth, x.row); }

INLINE stretch_t stretch_from(factor_t x, int depth) {
  const int2 at = line_and_position(x, depth);
  const stretch_t stretch = {stored_address(x.stored, at.x, at.y),
                             is_stored(x.stored, at.x, at.y) == x.k_major ? PARTS : x.stored.ld,
                             is_conjugated(x.stored, at.x, at.y)};
  return stretch;
}

INLINE scalar_t term(scalar_t a, scalar_t b, bool skips_zeros) { return skips_zeros && is_zero(b) ? 0 : product(a, b); }

// Reference BLAS passes over the zeros of the right factor, unless a transposed triangle is on the left.
INLINE bool skips_zeros_of_b(bool a_k_major, int4 depths) {
  return min(depths.z, depths.w) != INT_MAX || (!a_k_major && min(depths.x, depths.y) != INT_MAX);
}

#define TERMS_AT_ONCE 8

// Over the steps from `first` to before `end`. The loads come first, so that their latencies overlap.
INLINE scalar_t sum_of_terms(factor_t a, factor_t b, int first, int end, bool skips_zeros) {
  stretch_t x = stretch_from(a, first), y = stretch_from(b, first);
  scalar_t sum = 0;
  for (int left = end - first; left > 0; left -= TERMS_AT_ONCE) {
    scalar_t of_a[TERMS_AT_ONCE], of_b[TERMS_AT_ONCE];
    UNROLL
    for (int i = 0; i < TERMS_AT_ONCE; ++i, x.data += x.step, y.data += y.step) {
      of_a[i] = decode_element(load_lanes(x.data, 0, i < left ? PARTS : 0));
      of_b[i] = decode_element(load_lanes(y.data, 0, i < left ? PARTS : 0));
    }
    UNROLLED (i, TERMS_AT_ONCE)
      sum += term(conjugated_if(x.conjugate, of_a[i]), conjugated_if(y.conjugate, of_b[i]), skips_zeros);
  }
  return sum;
}
#if 0  // )CL"
#endif
