#ifdef __cplusplus
R"CL(";
#endif
// The engines multiply a triangle's zeros along its diagonal. That changes nothing, unless the other factor is Inf or
// NaN. So each NaN in C is computed again here, from the triangle alone. A unit is a run of C.

INLINE bool is_nan(scalar_t x) { return isnan(real_part(x)) || isnan(imaginary_part(x)); }

INLINE bool is_all_nan(scalar_t x) { return isnan(real_part(x)) && (!IS_COMPLEX || isnan(imaginary_part(x))); }

UNITS_KERNEL gemm_mend(GEMM_PARAMETERS) {
  const bool skips_zeros = skips_zeros_of_b(IS_K_MAJOR(a), depths);
  const uint down = CEIL_DIV(m, RUN_ELEMENTS);
  FOR_EACH_UNIT (unit, down * n) {
    const int top = unit % down * RUN_ELEMENTS, column = unit / down;
    global stored_t* c = c_buffer + (c_place.x + column * c_place.y + top) * PARTS;
    const bool whole = m - top >= RUN_ELEMENTS && runs_are_aligned(c, 0);
    if (!is_nan(sum_of_elements(decode(whole ? load_whole(c) : load_lanes(c, 0, (m - top) * PARTS))))) continue;

    for (int row = top; row < min(top + RUN_ELEMENTS, m); ++row, c += PARTS) {
      if (!is_nan(load_element(c))) continue;
      const int2 span = depth_span(depths, (int2)(row, column), 1, k);
      scalar_t sum = 0;
      const factor_t a = FACTOR(a, (int2)0, row), b = FACTOR(b, (int2)0, column);
      for (int p = span.x; p < span.y && !is_all_nan(sum); p += TERMS_AT_ONCE)
        sum += sum_of_terms(a, b, p, min(p + TERMS_AT_ONCE, span.y), skips_zeros);
      store_element(c, times(alpha, sum));
    }
  }
}
#if 0  // )CL"
#endif
