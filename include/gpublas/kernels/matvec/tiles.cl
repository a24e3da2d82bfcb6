#ifdef __cplusplus
R"CL(";
#endif
// A work-group takes one cell, and reads each element once. Its items stand `row_items` high, and each has a strip of
// RUNS columns at a time. A block is the rows that they cover. With row sums, a cell is at most REPEATS blocks high.

// Where a cell's sums go: into a slot if there is one, and else into y.
typedef struct {
  global scalar_t* slot;
  vector_t y;
  scalar_t alpha, beta;
} target_t;

INLINE void deliver_one(target_t to, long index, scalar_t sum) {
  if (to.slot) {
    to.slot[index] = sum;
  } else {
    update_y(to.y, index, sum, to.alpha, to.beta);
  }
}

// Adds up `outputs` teams of `count` values each, and delivers those before `size` from `first` on.
INLINE void deliver(target_t to, long first, int size, local scalar_t* team_values, uint outputs, uint count) {
  sum_teams(team_values, outputs, count);
#pragma nounroll
  for (int i = get_local_id(0); i < min((int)outputs, size); i += ITEMS)
    deliver_one(to, first + i, team_values[TEAM_VALUE(i, 0, count)]);
  GROUP_BARRIER;
}

#if ITEMS == 1
// A lone work-item has whole sums, and delivers up to a run of them at once.
INLINE void deliver_run(target_t to, long first, int size, run_t sums) {
  global stored_t* y = address_in(to.y, first);
  if (size >= RUN_ELEMENTS && to.slot) {
    ((global loose_run_t*)(to.slot + first))->value = sums;
  } else if (size >= RUN_ELEMENTS && is_dense(to.y) && runs_are_aligned(y, 0)) {
    store_whole(y, encode(scaled(to.alpha, sums) + (is_zero(to.beta) ? 0 : scaled(to.beta, decode(load_whole(y))))));
  } else {
    UNROLLED (e, RUN_ELEMENTS)
      if (e < size) deliver_one(to, first + e, element_of(sums, e));
  }
}

INLINE void deliver_columns(target_t to, long first, int size, const strip_t* strip) {
  UNROLL
  for (int j = 0; j < RUNS; j += RUN_ELEMENTS) {
    run_t square[RUN_ELEMENTS];
    UNROLLED (e, RUN_ELEMENTS) square[e] = j + e < RUNS ? strip->sums[j + e] : 0;
    deliver_run(to, first + j, min(size, RUNS) - j, sums_of_runs(square));
  }
}
#endif

// The work-groups go down the `cell_rows` rows of cells first, and then across.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_tiles(MATVEC_PARAMETERS, uint2 cell_size,
                                                                            uint row_slots, uint cell_rows,
                                                                            uint row_items) {
#if ITEMS != 1
  local scalar_t team_values[ITEMS * MAX(RUNS, RUN_ELEMENTS) * 3 / 2];
#endif
  const matrix_t a = MATRIX(a);
  const uint group = balanced_group(), cell_row = group % cell_rows, slot = group / cell_rows;
  const uint2 across = cells_across(a, cell_size, cell_row);
  if (slot >= across.y) return;

  if (ITEMS == 1) row_items = 1;
  const uint id = get_local_id(0), shift = 31 - clz(row_items), row_item = id & (row_items - 1),
             column_item = id >> shift;
  const int column_items = ITEMS >> shift, height = row_items * RUN_ELEMENTS, width = column_items * RUNS;
  const long2 rows = cell_span(cell_row, cell_size.x, a.rows),
              columns = cell_span(across.x + slot, cell_size.y, a.columns);
  cell_t cell = make_cell(a, rows, columns);
  // A run that would pass the last row starts earlier instead. As an edge in every strip, it would hold up the launch.
  const int row = row_item * RUN_ELEMENTS, excess = row + RUN_ELEMENTS - cell.rows;
  const int back =
      SUMS == ROW_SUMS && ITEMS > 1 && REPEATS == 1 && excess > 0 && excess < RUN_ELEMENTS && a.rows >= RUN_ELEMENTS
          ? excess
          : 0;
  cell.aligned &= back == 0;
  const int blocks = SUMS & ROW_SUMS ? REPEATS == 1 ? 1 : CEIL_DIV(cell.rows, height) : 0;
  target_t to = {0, VECTOR(y), alpha, beta};
  if (SUMS & COLUMN_SUMS && (to_scratch || SUMS & ROW_SUMS))
    to.slot = column_slot(scratch, a, row_slots, cell_row - cells_down(a, cell_size, across.x + slot).x);

  run_t row_sums[REPEATS];
  for (int block = 0; block < blocks; ++block) row_sums[block] = 0;
#pragma nounroll
  for (int left = 0; left < cell.columns; left += width) {
    strip_t strip;
    add_strip(&strip, row_sums, cell, vector_from(VECTOR(x), columns.x), vector_from(VECTOR(x), rows.x), row - back,
              height, left + column_item * RUNS, options);
    if (!(SUMS & COLUMN_SUMS)) continue;
#if ITEMS == 1
    deliver_columns(to, columns.x + left, cell.columns - left, &strip);
#else
    UNROLLED (j, RUNS) team_values[TEAM_VALUE(column_item * RUNS + j, row_item, row_items)] = strip.sums[j];
    deliver(to, columns.x + left, cell.columns - left, team_values, width, row_items);
#endif
  }

  to.slot = to_scratch ? row_slot(scratch, a, slot) : 0;
  for (int block = 0; block < blocks; ++block) {
#if ITEMS == 1
    deliver_run(to, rows.x + block * height, cell.rows - block * height, row_sums[block]);
#else
    // What the earlier start added moves to the end of the run, past the last row.
    UNROLLED (e, RUN_ELEMENTS)
      team_values[TEAM_VALUE(row + ((e - back) & (RUN_ELEMENTS - 1)), column_item, column_items)] =
          element_of(row_sums[block], e);
    deliver(to, rows.x + block * height, cell.rows - block * height, team_values, height, column_items);
#endif
  }
}
#if 0  // )CL"
#endif
