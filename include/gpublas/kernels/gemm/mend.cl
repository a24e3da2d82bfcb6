#ifdef __cplusplus
R"CL(";
#endif
// The engines multiply a triangle's zeros along its diagonal. That changes nothing, unless the other factor is Inf or
// NaN. So each NaN in C is computed again here, from the triangle alone. A unit is a run of C.

INLINE scalar_t operand_element(operand_t x, int row, int depth) {
  return load_element(operand_from(x, row, depth).data);
}

INLINE bool is_nan(scalar_t x) { return isnan(real_part(x)) || isnan(imaginary_part(x)); }

UNITS_KERNEL gemm_mend(GEMM_PARAMETERS, int a_k_major, int b_k_major) {
  const operand_t a = OPERAND(a, a_k_major, m, k), b = OPERAND(b, b_k_major, n, k);
  // Reference BLAS passes over the zeros of the right factor, unless a transposed triangle is on the left.
  const bool skips_zeros = !a_k_major || min(depths.x, depths.y) == INT_MAX;
  const uint down = CEIL_DIV(m, RUN_ELEMENTS);
  FOR_EACH_UNIT (unit, down * n) {
    const int top = unit % down * RUN_ELEMENTS, column = unit / down;
    global stored_t* c = c_buffer + (c_offset + column * c_ld + top) * PARTS;
    const bool whole = m - top >= RUN_ELEMENTS && runs_are_aligned(c, 0);
    if (!is_nan(sum_of_elements(decode(whole ? load_whole(c) : load_lanes(c, 0, (m - top) * PARTS))))) continue;

    for (int row = top; row < min(top + RUN_ELEMENTS, m); ++row, c += PARTS) {
      if (!is_nan(load_element(c))) continue;
      const int2 span = depth_span(depths, (int2)(row, column), 1, k);
      scalar_t sum = 0;
      for (int p = span.x; p < span.y && !(isnan(real_part(sum)) && (!IS_COMPLEX || isnan(imaginary_part(sum)))); ++p) {
        const scalar_t factor = operand_element(b, column, p);
        if (!skips_zeros || !is_zero(factor)) sum += product(operand_element(a, row, p), factor);
      }
      store_element(c, times(alpha, sum));
    }
  }
}
#if 0  // )CL"
#endif
