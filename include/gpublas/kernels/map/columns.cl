#ifdef __cplusplus
R"CL(";
#endif
// Maps each column of a stored matrix z.
// A sum of matrices: z = alpha x + beta y, whose columns are `x_ld` and `y_ld` apart.
// A rank update: z += alpha x transposed(y) + beta y transposed(x), with vectors x and y.

// More bits of `options`.
#define RANK_UPDATE 16
#define CONJUGATE_ROW_X 32  // x where it is transposed
#define CONJUGATE_ROW_Y 64
#define REAL_DIAGONAL 128

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void map_columns(MATRIX_PARAMETERS(z), VECTOR_PARAMETERS(x),
                                                                           long x_ld, VECTOR_PARAMETERS(y), long y_ld,
                                                                           scalar_t alpha, scalar_t beta, int options,
                                                                           uint team, uint parts) {
  const matrix_t z = MATRIX(z);
  const share_t own = own_share(z.below == 0 || z.above == 0 ? balanced_group() : get_group_id(0), team, parts);
  const long column = own.line;
  if (column >= z.columns) return;
  x_first += column * x_ld;
  y_first += column * y_ld;
  map_t f = {make_vector(address_at(z, 0, column), PARTS), VECTOR(x), VECTOR(y), alpha, beta, 0, 0, options};
  long2 rows = rows_of(z, span_of(column, 1));
  if (own.part != 0 && rows.x + (long)own.part * team * (REPEATS * RUNS * RUN_ELEMENTS) >= rows.y) return;

  if (options & RANK_UPDATE) {
    f.gamma = from_real(1);
    f.alpha = times(alpha, conjugated_if(options & CONJUGATE_ROW_Y, load_element(address_in(f.y, column))));
    if (!is_zero(beta))
      f.beta = times(beta, conjugated_if(options & CONJUGATE_ROW_X, load_element(address_in(f.x, column))));
  }
  if (IS_COMPLEX && options & REAL_DIAGONAL) {
    rows += z.above == 0 ? (long2)(1, 0) : (long2)(0, -1);
    // By the work-item that has least else to do.
    if (own.part == 0 && own.member == team - 1) {
      const map_t diagonal = map_from(f, column);
      map_elements(diagonal, 1, 1);
      diagonal.z.data[1] = 0;
    }
  }
  map_line(map_from(f, rows.x), rows.y - rows.x, own, 0);
}
#if 0  // )CL"
#endif
