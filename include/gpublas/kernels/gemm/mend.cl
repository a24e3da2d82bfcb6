#ifdef __cplusplus
R"CL(";
#endif
// Replaces each NaN in C as element.cl says. A unit is a run of C.

UNITS_KERNEL gemm_mend(GEMM_PARAMETERS) {
  const uint down = CEIL_DIV(m, RUN_ELEMENTS);
  FOR_EACH_UNIT (unit, down * n) {
    const int top = unit % down * RUN_ELEMENTS, column = unit / down;
    global stored_t* c = c_buffer + (c_place.x + column * c_place.y + top) * PARTS;
    const bool whole = m - top >= RUN_ELEMENTS && runs_are_aligned(c, 0);
    if (!is_nan(sum_of_elements(decode(whole ? load_whole(c) : load_lanes(c, 0, (m - top) * PARTS))))) continue;

    for (int row = top; row < min(top + RUN_ELEMENTS, m); ++row, c += PARTS) {
      if (!is_nan(load_element(c))) continue;
      const factor_t a = FACTOR(a, (int2)0, row), b = FACTOR(b, (int2)0, column);
      store_element(c, times(alpha, sum_in_triangle(a, b, depths, (int2)(0, k))));
    }
  }
}
#if 0  // )CL"
#endif
