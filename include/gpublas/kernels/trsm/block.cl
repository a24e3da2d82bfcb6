#ifdef __cplusplus
R"CL(";
#endif
// A block on the diagonal, of up to BLOCK unknowns. Positions count in the order of solving, so its triangle is lower.
// A run holds one unknown of several right-hand sides. Each of LANES runs has a team of TEAM work-items.

#define STEP MIN(BLOCK, 8)
#define STEPS (BLOCK / STEP)
#define LANES (ITEMS / TEAM)
#define WIDTH (LANES * RUN_ELEMENTS)
// Lines of unknowns are padded, so that a column is in different banks.
#define PITCH (LANES | 1)
// The loads that a work-item has under way at once.
#define BATCH (ITEMS == 1 ? 1 : 8)

// The triangle is kept as squares of STEP x STEP, each by columns.
#define SQUARE(row_step, column_step) (((row_step) * ((row_step) + 1) / 2 + (column_step)) * STEP * STEP)
#define IN_TRIANGLE(i, j) (SQUARE((i) / STEP, (j) / STEP) + (j) % STEP * STEP + (i) % STEP)

#define UNIT_DIAGONAL 1
#define BACKWARD 2
#define CONJUGATE 4
#define BY_ROWS 8
#define HAS_SUMS 16
#define SKIPS_ZERO_UNKNOWNS 32
#define SKIPS_ZERO_FACTORS 64

// The row of B, from the block's first on, that is at this position, or the other way round.
INLINE int turned_row(int row, int size, int options) { return options & BACKWARD ? size - 1 - row : row; }

// Element (i, j), in the order of solving, is `steps.x` * i + `steps.y` * j elements from `a`. Past `size` the triangle
// is the identity.
INLINE void load_triangle(local scalar_t* triangle, global const stored_t* a, long2 steps, int size, int options) {
  const bool along_rows = abs(steps.y) == 1;
  const uint count = SQUARE(CEIL_DIV(size, STEP), 0);
  uint row_step = 0;
  for (uint first = get_local_id(0); first < count; first += BATCH * ITEMS) {
    // Finding each element's place would be most of a lone work-item's time.
    if (ITEMS == 1 && first == SQUARE(row_step + 1, 0) && (row_step + 2) * STEP <= size) {
      ++row_step;
      for (int j = 0; j < row_step * STEP; ++j, first += STEP) {
        global const stored_t* from = a + (row_step * STEP * steps.x + j * steps.y) * PARTS;
        UNROLLED (i, STEP)
          triangle[first + i] = conjugated_if(options & CONJUGATE, load_element(from + i * steps.x * PARTS));
      }
    }
    raw_t raw[BATCH];
    bool is_one[BATCH];
    UNROLLED (e, BATCH) {
      const uint index = first + e * ITEMS;
      while (SQUARE(row_step + 1, 0) <= index) ++row_step;
      const uint2 within = (uint2)(index % STEP, index / STEP % STEP);
      const int i = row_step * STEP + (along_rows ? within.y : within.x),
                j = (index - SQUARE(row_step, 0)) / (STEP * STEP) * STEP + (along_rows ? within.x : within.y);
      is_one[e] = i == j && (options & UNIT_DIAGONAL || i >= size);
      raw[e] = load_lanes(a + (i * steps.x + j * steps.y) * PARTS, 0, i < size && j <= i && !is_one[e] ? PARTS : 0);
    }
    UNROLLED (e, BATCH) {
      const uint index = first + e * ITEMS,
                 turned = index / (STEP * STEP) * STEP * STEP + index % STEP * STEP + index / STEP % STEP;
      if (index < count)
        triangle[along_rows ? turned : index] =
            is_one[e] ? from_real(1) : conjugated_if(options & CONJUGATE, decode_element(raw[e]));
    }
  }
}
#if 0  // )CL"
#endif
