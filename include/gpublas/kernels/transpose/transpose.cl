#ifdef __cplusplus
R"CL(";
#endif
// C = alpha A + beta B, where C is column-major and A is row-major. B is either, and is not read if beta is 0.
// A TILE x TILE tile turns in local memory, so that both reads and writes run along lines.
// Writing part of a memory sector is slow. So each column of a tile starts up to HALO rows early, where C is aligned.

#define TILE_RUNS (TILE / RUN_ELEMENTS)
#define LINES_AT_ONCE MAX(ITEMS / TILE_RUNS, 1)
// Element (i, j) of a tile, with i from -HALO on. The odd pitch keeps rows and columns in different banks.
#define PITCH (HALO + TILE + 1)
#define IN_TILE(i, j) ((j) * PITCH + HALO + (i))

typedef struct {
  global stored_t* data;
  long ld;  // reals
  scalar_t factor;
  bool conjugate;
} term_t;

// The place has the offset, the leading dimension, and whether the term is conjugated.
#define TERM_PARAMETERS(t) global stored_t *t##_buffer, long4 t##_place, scalar_t t##_factor
#define TERM(t, line, position) \
  {t##_buffer + (t##_place.x + (line) * t##_place.y + (position)) * PARTS, t##_place.y * PARTS, t##_factor, t##_place.z}

INLINE run_t term_value(term_t x, raw_t raw) { return scaled(x.factor, conjugate_if(x.conjugate, decode(raw))); }

#if ITEMS == 1
#define BATCH 1
#else
#define BATCH CEIL_DIV(HALO + TILE, LINES_AT_ONCE)
#endif

// Sets or adds the rows in `rows`. All of an item's loads come first, so that their latencies overlap. In an interior
// tile there is no branch between them either.
INLINE void turn_term(local scalar_t* tile, term_t x, bool adds, int2 rows, int columns, bool interior) {
  const uint id = get_local_id(0);
  const bool aligned = runs_are_aligned(x.data, x.ld);
  for (int top = rows.x + (int)(id / TILE_RUNS); top < rows.y; top += BATCH * LINES_AT_ONCE) {
    for (int j = id % TILE_RUNS * RUN_ELEMENTS; j < TILE; j += ITEMS * RUN_ELEMENTS) {
      raw_t raw[BATCH];
      global const stored_t* from = x.data + j * PARTS;
      if (interior && aligned) {
        UNROLLED (step, BATCH) raw[step] = load_whole(from + min(top + step * LINES_AT_ONCE, TILE - 1) * x.ld);
      } else if (interior) {
        UNROLLED (step, BATCH) raw[step] = load_unaligned(from + min(top + step * LINES_AT_ONCE, TILE - 1) * x.ld);
      } else {
        UNROLLED (step, BATCH) {
          const int i = top + step * LINES_AT_ONCE;
          raw[step] = load_lanes(from + i * x.ld, 0, i < rows.y ? (columns - j) * PARTS : 0);
        }
      }
      UNROLLED (step, BATCH) {
        local scalar_t* to = tile + IN_TILE(top + step * LINES_AT_ONCE, j);
        if (top + step * LINES_AT_ONCE >= rows.y) continue;
        const run_t values = term_value(x, raw[step]);
        UNROLLED (e, RUN_ELEMENTS) to[e * PITCH] = adds ? to[e * PITCH] + element_of(values, e) : element_of(values, e);
      }
    }
  }
}

// The tile's columns in C. `start` counts the elements before its first, and `halo_mask` finds a column's misalignment.
typedef struct {
  global stored_t* data;
  long start, ld;
  int halo_mask;
} target_t;

INLINE int run_row(target_t c, int place, int j) { return place - ((int)(c.start + j * c.ld) & c.halo_mask); }

// Writes `COUNT` runs, LINES_AT_ONCE columns apart, of which only the elements in `rows` and `columns` exist unless the
// tile is `plain`. Again the loads come first.
#define COUNT MIN(BATCH, MIN(CEIL_DIV(TILE, LINES_AT_ONCE), 4))
INLINE void write_runs(target_t c, local const scalar_t* tile, term_t b, bool adds_b, int place, int first, int2 rows,
                       int columns, bool plain) {
  raw_t raw[COUNT];
  UNROLLED (step, COUNT) {
    const int j = first + step * LINES_AT_ONCE, i = run_row(c, place, j);
    global const stored_t* from = b.data + j * b.ld + i * PARTS;
    if (adds_b && !plain) raw[step] = load_lanes(from, (rows.x - i) * PARTS, j < columns ? (rows.y - i) * PARTS : 0);
    if (adds_b && plain)
      raw[step] = c.halo_mask == 0 && runs_are_aligned(b.data, b.ld) ? load_whole(from) : load_unaligned(from);
  }
  UNROLLED (step, COUNT) {
    const int j = first + step * LINES_AT_ONCE, i = run_row(c, place, j);
    if (!plain && (j >= columns || i >= rows.y || i + RUN_ELEMENTS <= rows.x)) continue;
    run_t sum = WIDE(vload)(0, (local const real_t*)(tile + IN_TILE(i, j)));
    if (adds_b) sum += term_value(b, raw[step]);
    global stored_t* to = c.data + (c.start + j * c.ld + i) * PARTS;
    if (plain) {
      store_whole(to, encode(sum));
    } else {
      store_lanes(to, encode(sum), (rows.x - i) * PARTS, (rows.y - i) * PARTS);
    }
  }
}

INLINE void write_tile(target_t c, local const scalar_t* tile, term_t b, bool adds_b, int2 rows, int columns,
                       bool plain) {
  const uint id = get_local_id(0);
  for (int j = id / TILE_RUNS; j < columns; j += COUNT * LINES_AT_ONCE)
    for (int place = id % TILE_RUNS * RUN_ELEMENTS; place < TILE; place += ITEMS * RUN_ELEMENTS)
      write_runs(c, tile, b, adds_b, place, j, rows, columns, plain);
}

// With bands of tile columns, a GPU reads and writes longer stretches at one time.
#define BAND (ITEMS == 1 ? 1u : 8u)

// Unless `shifts`, every column of C is aligned, and no tile needs its halo.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void transpose(int m, int n, TERM_PARAMETERS(a),
                                                                         TERM_PARAMETERS(b), int b_by_rows,
                                                                         global stored_t* c, long c_offset, long c_ld,
                                                                         int shifts, uint tiles_down) {
  local scalar_t tile[TILE * PITCH];
  const uint2 at = tile_in_bands(get_group_id(0), tiles_down, CEIL_DIV((uint)n, TILE), BAND);
  const long row = (long)at.x * TILE, column = (long)at.y * TILE;
  const term_t a = TERM(a, row, column), b = TERM(b, b_by_rows ? row : column, b_by_rows ? column : row);
  const int2 rows = (int2)(shifts && row != 0 ? -HALO : 0, min(m - row, (long)TILE));
  const int columns = min(n - column, (long)TILE);

  const bool interior = rows.y == TILE && columns == TILE, adds_b = !b_by_rows && !is_zero(b.factor);
  const target_t to = {c, c_offset + column * c_ld + row, c_ld, shifts ? HALO - 1 : 0};

  turn_term(tile, a, false, rows, columns, interior);
  if (b_by_rows) turn_term(tile, b, true, rows, columns, interior);
  GROUP_BARRIER;
  if (interior && (row != 0 || !shifts) && runs_are_aligned(c, HALO * PARTS)) {
    write_tile(to, tile, b, adds_b, rows, TILE, true);
  } else {
    write_tile(to, tile, b, adds_b, rows, columns, false);
  }
}
#if 0  // )CL"
#endif
