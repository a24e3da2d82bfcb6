#ifdef __cplusplus
R"CL(";
#endif
// A small product with a structured factor, for which the launches of staging would cost more than the arithmetic.
// A work-item computes one element. A work-group takes whole lines of C along the structured factor, so C may replace
// the other one. The kinds are as in structure.cl.

INLINE scalar_t factor_at(factor_t x, int depth) {
  const int2 at = line_and_position(x, depth);
  return element_at(x.stored, at.x, at.y);
}

UNITS_KERNEL gemm_direct(GEMM_PARAMETERS, int2 a_kind, int2 b_kind) {
  const bool is_left = a_kind.y != 0;
  const int lines = ITEMS / k, own = (int)get_local_id(0) / k, diagonal = (int)get_local_id(0) % k;
  const int line = (int)get_group_id(0) * lines + own, row = is_left ? diagonal : line,
            column = is_left ? line : diagonal;
  const bool has_element = own < lines && row < m && column < n;
  run_t sum[1][1] = {{0}};
  if (has_element) {
    const factor_t a = FACTOR(a, a_kind, row), b = FACTOR(b, b_kind, column);
    const int2 span = depth_span(depths, (int2)(row, column), 1, k);
    const bool skips_zeros = skips_zeros_of_b(a.k_major, depths);
    sum[0][0] = repeated(term(factor_at(a, diagonal), factor_at(b, diagonal), skips_zeros) +
                         sum_of_terms(a, b, span.x, diagonal, skips_zeros) +
                         sum_of_terms(a, b, diagonal + 1, span.y, skips_zeros));
  }
  FENCED_BARRIER(CLK_GLOBAL_MEM_FENCE);
  output_t c = OUTPUT(0);
  // Of the run, only the first element is this work-item's.
  c.rows = (row + 1) * PARTS;
  if (has_element) store_sums(c, sum, row * PARTS, column);
}
#if 0  // )CL"
#endif
