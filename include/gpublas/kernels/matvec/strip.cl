#ifdef __cplusplus
R"CL(";
#endif
// One work-item's part of matvec_tiles: runs from RUNS neighbouring columns of a cell.
// SUMS is ROW_SUMS, COLUMN_SUMS or both.

// A cell as a matrix of its own. Its sides are at most 2^28, so that positions in it take 32 bits and few registers.
typedef struct {
  matrix_t memory;
  int rows, columns, below, above;
  int diagonal_first, diagonal_last;  // 1 if the band's first or last row is the diagonal, which column sums leave out
  bool aligned;
  extent_t extent;  // of the whole matrix
} cell_t;

INLINE cell_t make_cell(matrix_t a, long2 rows, long2 columns) {
  const long skew = rows.x - columns.x, far = 1 << 29;
  cell_t cell = {a,
                 rows.y - rows.x,
                 columns.y - columns.x,
                 clamp(a.below - skew, -far, far),
                 clamp(a.above + skew, -far, far),
                 HAS_BOTH_SUMS(SUMS) && a.above == 0,
                 HAS_BOTH_SUMS(SUMS) && a.above != 0,
                 UNALIGNED_RUNS || (a.growth == 0 && runs_are_aligned(a.data, a.stride * PARTS)),
                 extent_of(a)};
  cell.memory.data = address_at(a, rows.x, columns.x);
  cell.memory.stride += a.growth * columns.x;
  return cell;
}

// A lone work-item adds up its lanes once for a strip. Many work-items have no registers to spare for that.
#if ITEMS == 1
typedef run_t column_sum_t;
#define AS_COLUMN_SUM(run) (run)
#else
typedef scalar_t column_sum_t;
#define AS_COLUMN_SUM(run) sum_of_elements(run)
#endif

typedef struct {
  global const stored_t* top;  // row 0 of the first column
  long step;                   // reals from there to the second
  raw_t x[RUNS];               // one element each
  column_sum_t sums[RUNS];
} strip_t;

// A CPU fetches the same rows of the next strip, or further on if that is near.
#define COLUMN_AHEAD max(RUNS * strip->step * (long)sizeof(stored_t), (long)STREAM_AHEAD)

#define FOR_EACH_COLUMN(j, from, start, strip, cell) \
  global const stored_t* from = start;               \
  UNROLL                                             \
  for (int j = 0; j < RUNS; from += (strip)->step + j * (cell).memory.growth * PARTS, ++j)

INLINE bool adds_to_rows(raw_t x, int options) {
  return SUMS & ROW_SUMS && (HAS_BOTH_SUMS(SUMS) || !is_skipped(decode_element(x), options));
}

// x is converted only here, so that its loads and the matrix's overlap.
INLINE run_t row_factor(raw_t x, int options) {
  return repeated(conjugated_if(options & CONJUGATE_X, decode_element(x)));
}
INLINE run_t row_terms(run_t values, raw_t x, int options) {
  return run_product(conjugate_if(options & CONJUGATE_IN_ROWS, values), row_factor(x, options));
}
INLINE run_t column_terms(run_t values, raw_t x, int options) {
  return run_product(conjugate_if(options & CONJUGATE_IN_COLUMNS, values),
                     conjugate_if(options & CONJUGATE_X, decode(x)));
}

INLINE void add_whole_block(strip_t* strip, run_t* row_sums, cell_t cell, int row, raw_t x, int options) {
  raw_t raw[RUNS];
  if (cell.aligned) {
    FOR_EACH_COLUMN (j, from, strip->top + row * PARTS, strip, cell) {
      foresee(from, COLUMN_AHEAD);
      // With both sums, every strip reads the same part of x again.
      raw[j] = HAS_BOTH_SUMS(SUMS) ? load_once(from) : load_whole(from);
    }
  } else {
    FOR_EACH_COLUMN (j, from, strip->top + row * PARTS, strip, cell) raw[j] = load_unaligned(from);
  }
  UNROLLED (j, RUNS) {
    if (adds_to_rows(strip->x[j], options)) *row_sums += row_terms(decode(raw[j]), strip->x[j], options);
    if (SUMS & COLUMN_SUMS) strip->sums[j] += AS_COLUMN_SUM(column_terms(decode(raw[j]), x, options));
  }
}

#if ITEMS == 1
// A lone work-item's `count` whole blocks, of columns that are not skipped, with nothing to test between them.
INLINE void add_whole_blocks(strip_t* strip, run_t* row_sums, cell_t cell, int row, global const stored_t* x, int count,
                             int options) {
  global const stored_t* columns[RUNS];
  FOR_EACH_COLUMN (j, from, strip->top + row * PARTS, strip, cell) columns[j] = from;
  // Long columns would push the next strip out of the cache before its turn.
  const long ahead = count * RUN * sizeof(stored_t) > STREAM_AHEAD ? STREAM_AHEAD / 4 : COLUMN_AHEAD;
  for (long at = 0; at < count * RUN; at += RUN) {
    const run_t down = SUMS & COLUMN_SUMS ? conjugate_if(options & CONJUGATE_X, decode(load_unaligned(x + at))) : 0;
    run_t sum = SUMS & ROW_SUMS ? row_sums[at / RUN] : 0;
    UNROLLED (j, RUNS) {
      foresee(columns[j] + at, ahead);
      const run_t values = decode(load_unaligned(columns[j] + at));
      if (SUMS & ROW_SUMS)
        sum = plus_product(sum, values, options & CONJUGATE_IN_ROWS, row_factor(strip->x[j], options));
      if (SUMS & COLUMN_SUMS)
        strip->sums[j] = plus_product(strip->sums[j], values, options & CONJUGATE_IN_COLUMNS, down);
    }
    if (SUMS & ROW_SUMS) row_sums[at / RUN] = sum;
  }
}
#endif

// Of the run in column j, the elements from `first` + j to before `end` + j exist, as far as the cell has `rows` and
// `columns` left. What does not exist is not multiplied either: x may be infinite.
INLINE void add_edge_block(strip_t* strip, run_t* row_sums, cell_t cell, int row, raw_t x, int first, int end,
                           int2 left, int options) {
  raw_t raw[RUNS];
  FOR_EACH_COLUMN (j, from, strip->top + row * PARTS, strip, cell) {
    const int2 lanes = (int2)(first + j, j < left.y ? min(end + j, left.x) : 0) * PARTS;
    foresee(from, COLUMN_AHEAD);
    raw[j] = load_at_least(cell.extent, from, lanes.x, lanes.y);
  }
  UNROLLED (j, RUNS) {
    if (j >= left.y) continue;
    run_t values = decode(raw[j]);
    if (IS_COMPLEX && HAS_BOTH_SUMS(SUMS) && options & REAL_DIAGONAL) {
      const int imaginary_lane = 2 * (j + (cell.diagonal_first ? first : end - 1)) + 1;
      values = select(values, (run_t)0, lane_numbers() == (real_t)imaginary_lane);
    }
    if (adds_to_rows(strip->x[j], options))
      *row_sums += only_lanes(row_terms(values, strip->x[j], options), (first + j) * PARTS, (end + j) * PARTS);
    if (SUMS & COLUMN_SUMS)
      strip->sums[j] +=
          AS_COLUMN_SUM(only_lanes(column_terms(values, x, options), (first + j + cell.diagonal_first) * PARTS,
                                   min(end + j - cell.diagonal_last, left.x) * PARTS));
  }
}

// Zero past the first `size` elements.
INLINE raw_t x_run(vector_t x, int size) {
  if (!is_dense(x) || size < RUN_ELEMENTS) return gather(x, 1, size, 0);
  return runs_are_aligned(x.data, 0) ? load_whole(x.data) : load_unaligned(x.data);
}

// This item's runs are at `row` and every `height` rows below it. `across` and `down` are x from the cell's first
// column and first row on.
INLINE void add_strip(strip_t* strip, run_t row_sums[REPEATS], cell_t cell, vector_t across, vector_t down, int row,
                      int height, int column, int options) {
  strip->top = address_at(cell.memory, 0, column);
  strip->step = (cell.memory.stride + cell.memory.growth * (column + 1)) * PARTS;
  across = vector_from(across, column);
  UNROLLED (j, RUNS) {
    strip->x[j] = load_lanes(across.data, 0, SUMS & ROW_SUMS && column + j < cell.columns ? PARTS : 0);
    strip->sums[j] = 0;
    across.data += across.step;
  }
#if ITEMS == 1
  bool skips_any = false;
  UNROLLED (j, RUNS) skips_any |= SUMS & ROW_SUMS && !adds_to_rows(strip->x[j], options);
#endif
  const int last_row = column < cell.columns ? min(cell.rows, column + RUNS + cell.below) : 0;
  int block = ITEMS == 1 ? max(column - cell.above, 0) / RUN_ELEMENTS : 0;
#pragma nounroll
  for (row += block * height; row < last_row && (SUMS == COLUMN_SUMS || block < REPEATS); ++block, row += height) {
#if ITEMS == 1
    // A CPU takes the whole blocks in a loop of their own, with nothing else to test.
    if (!skips_any && (SUMS == ROW_SUMS || is_dense(down)) && column + RUNS <= cell.columns &&
        row >= column + RUNS - 1 - cell.above + cell.diagonal_first) {
      const int whole_end = min(cell.rows, column + cell.below + 1 - cell.diagonal_last);
      const int count = max(whole_end - row, 0) / RUN_ELEMENTS;
      add_whole_blocks(strip, &row_sums[SUMS == COLUMN_SUMS ? 0 : block], cell, row, down.data + row * PARTS, count,
                       options);
      block += count;
      row += count * RUN_ELEMENTS;
      if (row >= last_row) break;
    }
#endif
    const int first = min(column - cell.above - row, RUN), end = min(column + cell.below + 1 - row, 2 * RUN);
    if (first >= RUN_ELEMENTS) continue;
    const int2 left = (int2)(cell.rows - row, cell.columns - column);
    run_t* sums = &row_sums[REPEATS == 1 || SUMS == COLUMN_SUMS ? 0 : block];
    const raw_t x = SUMS & COLUMN_SUMS ? x_run(vector_from(down, row), left.x) : 0;
    if (first + RUNS + cell.diagonal_first <= 1 && min(end - cell.diagonal_last, left.x) >= RUN_ELEMENTS &&
        left.y >= RUNS) {
      add_whole_block(strip, sums, cell, row, x, options);
    } else {
      add_edge_block(strip, sums, cell, row, x, max(first, -2 * RUNS), end, left, options);
    }
  }
}
#if 0  // )CL"
#endif
