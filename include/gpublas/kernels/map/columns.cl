#ifdef __cplusplus
R"CL(";
#endif
// Maps each column of a stored matrix z.
// A sum of matrices: z = alpha x + beta y, whose columns are `lds` apart.
// A rank update: z += alpha x transposed(y) + beta y transposed(x), with vectors x and y.

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void map_columns(MATRIX_PARAMETERS(z), VECTOR_PARAMETERS(x),
                                                                           VECTOR_PARAMETERS(y), long2 lds,
                                                                           scalar_t alpha, scalar_t beta, int options,
                                                                           uint2 grid) {
  const matrix_t z = MATRIX(z);
  const bool is_triangle = z.below == 0 || z.above == 0;
  const share_t own = own_share(is_triangle ? balanced_group() : get_group_id(0), grid);
  const long column = own.line;
  if (column >= z.columns) return;
  x_place.x += column * lds.x;
  y_place.x += column * lds.y;
  map_t f = {make_vector(address_at(z, 0, column), PARTS), VECTOR(x), VECTOR(y), alpha, beta, 0, 0, options};
  long2 rows = rows_of(z, span_of(column, 1));
  if (own.part != 0 && rows.x + (long)own.part * own.team * (REPEATS * RUNS * RUN_ELEMENTS) >= rows.y) return;

  // Past the end of a column lies the other triangle, so the same rows of the next column are fetched instead.
  if (ITEMS == 1 && is_triangle && grid.y == 1)
    f.further = (address_at(z, 0, column + (get_group_id(0) % 2 == 0 ? 1 : -1)) - f.z.data) * (long)sizeof(stored_t) -
                STREAM_AHEAD;
  if (options & RANK_UPDATE) {
    f.gamma = from_real(1);
    f.alpha = times(alpha, conjugated_if(options & CONJUGATE_ROW_Y,
                                         load_element(address_in(options & Y_IS_X ? f.x : f.y, column))));
    if (!is_zero(beta))
      f.beta = times(beta, conjugated_if(options & CONJUGATE_ROW_X, load_element(address_in(f.x, column))));
  }
  if (IS_COMPLEX && options & REAL_DIAGONAL) {
    rows += z.above == 0 ? (long2)(1, 0) : (long2)(0, -1);
    // By the work-item that has least else to do.
    if (own.part == 0 && own.member == own.team - 1) {
      const map_t diagonal = map_from(f, column);
      map_elements(diagonal, 1, 1);
      diagonal.z.data[1] = 0;
    }
  }
  map_line(map_from(f, rows.x), rows.y - rows.x, own, 0);
}
#if 0  // )CL"
#endif
