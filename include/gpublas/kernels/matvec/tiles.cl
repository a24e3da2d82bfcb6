#ifdef __cplusplus
R"CL(";
#endif
// A work-group takes one cell, and reads each element once. Its items stand `row_items` high. Each reads a run from
// each of RUNS columns at a time: a block is the rows that the items cover, and a strip the columns.
// SUMS is ROW_SUMS, COLUMN_SUMS or both. With row sums, a cell is at most REPEATS blocks high.

// A lone work-item adds up its lanes once for a strip. Many work-items have no registers to spare for that.
#if ITEMS == 1
typedef run_t column_sum_t;
#define AS_COLUMN_SUM(run) (run)
#define COLUMN_TOTAL(sum) sum_of_elements(sum)
#else
typedef scalar_t column_sum_t;
#define AS_COLUMN_SUM(run) sum_of_elements(run)
#define COLUMN_TOTAL(sum) (sum)
#endif

typedef struct {
  global const stored_t* tops[RUNS];  // row 0 of each column
  scalar_t x[RUNS];
  column_sum_t sums[RUNS];
} strip_t;

INLINE void add_whole_block(strip_t* strip, run_t* row_sums, long row, run_t x, bool aligned, int options) {
  raw_t raw[RUNS];
  if (aligned) {
    UNROLLED (j, RUNS) raw[j] = load_whole(strip->tops[j] + row * PARTS);
  } else {
    UNROLLED (j, RUNS) raw[j] = load_unaligned(strip->tops[j] + row * PARTS);
  }
  UNROLLED (j, RUNS) {
    const run_t values = decode(raw[j]);
    if (SUMS & ROW_SUMS)
      *row_sums += run_product(conjugate_if(options & CONJUGATE_IN_ROWS, values), repeated(strip->x[j]));
    if (SUMS & COLUMN_SUMS)
      strip->sums[j] += AS_COLUMN_SUM(run_product(conjugate_if(options & CONJUGATE_IN_COLUMNS, values), x));
  }
}

// The lanes of the run at `row` that exist in a column.
INLINE int2 existing_lanes(matrix_t a, long row, long column) {
  const long2 rows = column < a.columns ? rows_of(a, span_of(column, 1)) - row : 0;
  return convert_int2(clamp(rows, (long2)0, (long2)RUN_ELEMENTS)) * PARTS;
}

// What does not exist is not multiplied either: x may be infinite.
INLINE void add_edge_block(strip_t* strip, run_t* row_sums, matrix_t a, long row, long column, run_t x, int options) {
  raw_t raw[RUNS];
  int2 lanes[RUNS];
  UNROLLED (j, RUNS) {
    lanes[j] = existing_lanes(a, row, column + j);
    global const stored_t* from = strip->tops[j] + row * PARTS;
    raw[j] =
        UNALIGNED_RUNS && lanes[j].y - lanes[j].x == RUN ? load_whole(from) : load_lanes(from, lanes[j].x, lanes[j].y);
  }
  UNROLLED (j, RUNS) {
    run_t values = decode(raw[j]);
    int2 off_diagonal = lanes[j];
    if (HAS_BOTH_SUMS(SUMS)) {
      const int diagonal = clamp(column + j - row, -1L, (long)RUN) * PARTS;
      off_diagonal = a.above == 0 ? (int2)(max(lanes[j].x, diagonal + PARTS), lanes[j].y)
                                  : (int2)(lanes[j].x, min(lanes[j].y, diagonal));
      if (IS_COMPLEX && options & REAL_DIAGONAL)
        values = select(values, (run_t)0, lane_numbers() == (real_t)(diagonal + 1));
    }
    const run_t in_rows = run_product(conjugate_if(options & CONJUGATE_IN_ROWS, values), repeated(strip->x[j]));
    const run_t in_columns = run_product(conjugate_if(options & CONJUGATE_IN_COLUMNS, values), x);
    if (SUMS & ROW_SUMS) *row_sums += only_lanes(in_rows, lanes[j].x, lanes[j].y);
    if (SUMS & COLUMN_SUMS) strip->sums[j] += AS_COLUMN_SUM(only_lanes(in_columns, off_diagonal.x, off_diagonal.y));
  }
}

INLINE run_t x_run(vector_t x, long row, long size, int options) {
  const vector_t from = vector_from(x, row);
  raw_t raw;
  if (!is_dense(x) || row + RUN_ELEMENTS > size) {
    raw = gather(from, 1, clamp(size - row, 0L, (long)RUN), 0);
  } else {
    raw = runs_are_aligned(from.data, 0) ? load_whole(from.data) : load_unaligned(from.data);
  }
  return conjugate_if(options & CONJUGATE_X, decode(raw));
}

// This item's runs are at `row` and every `height` rows below it, until `end`.
INLINE void add_strip(strip_t* strip, run_t row_sums[REPEATS], matrix_t a, vector_t x, long row, long end, int height,
                      long column, int options) {
  const bool aligned = UNALIGNED_RUNS || (a.growth == 0 && runs_are_aligned(a.data, a.stride * PARTS));
  const long2 any_rows = column < a.columns ? overlap(rows_of(a, span_of(column, RUNS)), span_of(0, end)) : 0;
  const matrix_t plain = HAS_BOTH_SUMS(SUMS) ? without_diagonal(a) : a;
  const long2 whole_rows = column + RUNS <= a.columns ? rows_of(plain, (long2)(column + RUNS - 1, column + 1)) : 0;
  UNROLLED (j, RUNS) {
    strip->tops[j] = address_at(a, 0, column + j);
    strip->x[j] = SUMS & ROW_SUMS && column + j < a.columns ? x_at(x, column + j, options) : 0;
    strip->sums[j] = 0;
  }
  for (int block = 0; row < any_rows.y && (SUMS == COLUMN_SUMS || block < REPEATS); ++block, row += height) {
    if (row + RUN_ELEMENTS <= any_rows.x) continue;
    run_t* sums = &row_sums[REPEATS == 1 || SUMS == COLUMN_SUMS ? 0 : block];
    const run_t down_x = SUMS & COLUMN_SUMS ? x_run(x, row, a.rows, options) : 0;
    if (row >= whole_rows.x && row + RUN_ELEMENTS <= whole_rows.y) {
      add_whole_block(strip, sums, row, down_x, aligned, options);
    } else {
      add_edge_block(strip, sums, a, row, column, down_x, options);
    }
  }
}

// The work-groups go down the rows of cells first, and then across the `row_slots` cells of each.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void matvec_tiles(MATVEC_PARAMETERS, uint2 cell_size,
                                                                            uint row_slots, uint cells_wide,
                                                                            uint row_items) {
  local scalar_t team_values[ITEMS * MAX(RUNS, RUN_ELEMENTS) * 3 / 2];
  const matrix_t a = MATRIX(a);
  const uint cell_rows = get_num_groups(0) / cells_wide, cell_row = get_group_id(0) % cell_rows,
             slot = get_group_id(0) / cell_rows;
  const uint2 across = cells_across(a, cell_size, cell_row);
  if (slot >= across.y) return;

  if (ITEMS == 1) row_items = 1;
  const uint id = get_local_id(0), row_item = id & (row_items - 1), column_item = id / row_items,
             column_items = ITEMS / row_items;
  const uint height = row_items * RUN_ELEMENTS, width = column_items * RUNS;
  const long2 rows = cell_span(cell_row, cell_size.x, a.rows),
              columns = cell_span(across.x + slot, cell_size.y, a.columns);
  const uint slot_down = cell_row - cells_down(a, cell_size, across.x + slot).x;
  const int blocks = SUMS & ROW_SUMS ? REPEATS == 1 ? 1 : CEIL_DIV(rows.y - rows.x, height) : 0;

  run_t row_sums[REPEATS];
  for (int block = 0; block < blocks; ++block) row_sums[block] = 0;
  for (long left = columns.x; left < columns.y; left += width) {
    strip_t strip;
    add_strip(&strip, row_sums, a, VECTOR(x), rows.x + row_item * RUN_ELEMENTS, rows.y, height,
              left + column_item * RUNS, options);
    if (!(SUMS & COLUMN_SUMS)) continue;
    UNROLLED (j, RUNS)
      team_values[TEAM_VALUE(column_item * RUNS + j, row_item, row_items)] = COLUMN_TOTAL(strip.sums[j]);
    sum_teams(team_values, width, row_items);
    for (uint j = id; j < width && left + j < columns.y; j += ITEMS) {
      const scalar_t sum = team_values[TEAM_VALUE(j, 0, row_items)];
      if (to_scratch) {
        column_slot(scratch, a, row_slots, slot_down)[left + j] = sum;
      } else {
        update_y(VECTOR(y), left + j, sum, alpha, beta);
      }
    }
    GROUP_BARRIER;
  }

  for (int block = 0; block < blocks; ++block) {
    const long top = rows.x + block * height;
    UNROLLED (e, RUN_ELEMENTS)
      team_values[TEAM_VALUE(row_item * RUN_ELEMENTS + e, column_item, column_items)] = element_of(row_sums[block], e);
    sum_teams(team_values, height, column_items);
    for (uint i = id; i < height && top + i < rows.y; i += ITEMS) {
      const scalar_t sum = team_values[TEAM_VALUE(i, 0, column_items)];
      if (to_scratch) {
        row_slot(scratch, a, slot)[top + i] = sum;
      } else {
        update_y(VECTOR(y), top + i, sum, alpha, beta);
      }
    }
    if (REPEATS > 1) GROUP_BARRIER;
  }
}
#if 0  // )CL"
#endif
