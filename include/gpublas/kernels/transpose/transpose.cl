#ifdef __cplusplus
R"CL(";
#endif
// C = alpha A + beta B, where C is column-major and A is row-major. B is either, and is not read if beta is 0.
// A TILE x TILE tile turns in local memory, so that both reads and writes run along lines.

#define SHARE (TILE * TILE / ITEMS)
// Element (i, j) of a tile. The padding keeps rows and columns free of bank conflicts.
#define IN_TILE(i, j) ((j) * (TILE + 1) + (i))

#if ITEMS == 1
#define FOR_EACH_ELEMENT(along, across)         \
  for (int across = 0; across < TILE; ++across) \
    for (int along = 0; along < TILE; ++along)
#else
#define FOR_EACH_ELEMENT(along, across)                                                             \
  UNROLL                                                                                            \
  for (int step = 0, along = get_local_id(0) % TILE, across = get_local_id(0) / TILE; step < SHARE; \
       ++step, across += ITEMS / TILE)
#endif

typedef struct {
  global stored_t* data;
  long ld;  // reals
  scalar_t factor;
  bool conjugate;
} term_t;

#define TERM_PARAMETERS(x) \
  global stored_t *x##_buffer, long x##_offset, long x##_ld, scalar_t x##_factor, int x##_conjugate
#define TERM(x, line, position) \
  { x##_buffer + (x##_offset + (line)*x##_ld + (position)) * PARTS, x##_ld *PARTS, x##_factor, x##_conjugate }

INLINE scalar_t term_at(term_t x, int line, int position) {
  return times(x.factor, conjugated_if(x.conjugate, load_element(x.data + line * x.ld + position * PARTS)));
}

INLINE void turn_tile(local scalar_t* tile, term_t a, term_t b, bool adds_b, int rows, int columns, bool whole) {
  if (adds_b) {
    FOR_EACH_ELEMENT (j, i)
      if (whole || (i < rows && j < columns)) tile[IN_TILE(i, j)] = term_at(a, i, j) + term_at(b, i, j);
  } else {
    FOR_EACH_ELEMENT (j, i)
      if (whole || (i < rows && j < columns)) tile[IN_TILE(i, j)] = term_at(a, i, j);
  }
}

INLINE void write_tile(global stored_t* c, long ld, local scalar_t* tile, term_t b, bool adds_b, int rows, int columns,
                       bool whole) {
  // All reads of B come before the first write, so that their latencies overlap.
  if (adds_b) {
    FOR_EACH_ELEMENT (i, j)
      if (whole || (i < rows && j < columns)) tile[IN_TILE(i, j)] += term_at(b, j, i);
  }
  FOR_EACH_ELEMENT (i, j)
    if (whole || (i < rows && j < columns)) store_element(c + j * ld + i * PARTS, tile[IN_TILE(i, j)]);
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void transpose(int m, int n, TERM_PARAMETERS(a),
                                                                         TERM_PARAMETERS(b), int b_by_rows,
                                                                         global stored_t* c, long c_offset, long c_ld) {
  local scalar_t tile[TILE * (TILE + 1)];
  const uint tiles_down = (m - 1) / TILE + 1, group = get_group_id(0);
  const long row = group % tiles_down * TILE, column = group / tiles_down * TILE;
  const term_t a = TERM(a, row, column), b = TERM(b, b_by_rows ? row : column, b_by_rows ? column : row);
  const bool turns_b = !is_zero(b.factor) && b_by_rows, adds_b = !is_zero(b.factor) && !b_by_rows;
  const int rows = m - row, columns = n - column;
  const bool whole = rows >= TILE && columns >= TILE;
  c += (c_offset + column * c_ld + row) * PARTS;

  if (whole) {
    turn_tile(tile, a, b, turns_b, rows, columns, true);
  } else {
    turn_tile(tile, a, b, turns_b, rows, columns, false);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (whole) {
    write_tile(c, c_ld * PARTS, tile, b, adds_b, rows, columns, true);
  } else {
    write_tile(c, c_ld * PARTS, tile, b, adds_b, rows, columns, false);
  }
}
#if 0  // )CL"
#endif
