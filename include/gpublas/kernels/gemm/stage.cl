#ifdef __cplusplus
R"CL(";
#endif
// Writes a part of a structured operand out in full, in the operand's own order, for the engines to read.
// A unit is a square of RUN_ELEMENTS lines by one run. Only the stored triangle is read.

// As operand_form on the host.
#define SYMMETRIC 2
#define HERMITIAN 3
#define TRIANGULAR 4
#define UNIT_TRIANGULAR 5

typedef struct {
  global const stored_t* data;
  long ld;  // reals
  int form;
  int side;  // 1 if a line is stored from its own number on, -1 if up to it, and 0 if all is stored
} structure_t;

INLINE bool is_mirrored(structure_t x) { return x.form == SYMMETRIC || x.form == HERMITIAN; }

INLINE scalar_t element_at(structure_t x, int line, int position) {
  const bool is_stored = x.side * (position - line) >= 0;
  if (position == line && x.form == UNIT_TRIANGULAR) return from_real(1);
  if (!is_stored && !is_mirrored(x)) return 0;
  const scalar_t value =
      load_element(x.data + (is_stored ? line * x.ld + (long)position * PARTS : position * x.ld + (long)line * PARTS));
  return x.form != HERMITIAN ? value
         : position == line  ? from_real(real_part(value))
                             : conjugated_if(!is_stored, value);
}

INLINE void load_square(run_t square[RUN_ELEMENTS], structure_t x, int line, int position) {
  global const stored_t* from = x.data + line * x.ld + (long)position * PARTS;
  if (runs_are_aligned(from, x.ld)) {
    UNROLLED (i, RUN_ELEMENTS) square[i] = decode(load_whole(from + i * x.ld));
  } else {
    UNROLLED (i, RUN_ELEMENTS) square[i] = decode(load_unaligned(from + i * x.ld));
  }
}

// The part has `size.x` lines of `size.y` elements, from line `start.x` and position `start.y` on.
UNITS_KERNEL gemm_stage(OPERAND_PARAMETERS(x), int form, int side, int2 start, int2 size, global stored_t* copy,
                        long copy_offset, long copy_ld) {
  const structure_t x = {x_buffer + x_offset * PARTS, x_ld * PARTS, form, side};
  const uint across = CEIL_DIV(size.y, RUN_ELEMENTS);
  FOR_EACH_UNIT (unit, across * CEIL_DIV(size.x, RUN_ELEMENTS)) {
    const int2 at = (int2)(unit / across, unit % across) * RUN_ELEMENTS, left = min(size - at, (int2)RUN_ELEMENTS);
    const int line = start.x + at.x, position = start.y + at.y;
    const int depth_inside = side == 0 ? RUN_ELEMENTS : side * (position - line);
    global stored_t* to = copy + (copy_offset + at.x * copy_ld + at.y) * PARTS;
    if (min(left.x, left.y) < RUN_ELEMENTS || abs(depth_inside) < RUN_ELEMENTS) {
      for (int i = 0; i < left.x; ++i)
        for (int p = 0; p < left.y; ++p)
          store_element(to + (i * copy_ld + p) * PARTS,
                        conjugated_if(x_conjugate, element_at(x, line + i, position + p)));
      continue;
    }
    run_t square[RUN_ELEMENTS];
    if (depth_inside > 0) {
      load_square(square, x, line, position);
    } else if (is_mirrored(x)) {
      load_square(square, x, position, line);
      transpose_square(square, PARTS);
    } else {
      UNROLLED (i, RUN_ELEMENTS) square[i] = 0;
    }
    const bool conjugate = (x_conjugate != 0) != (form == HERMITIAN && depth_inside < 0);
    UNROLLED (i, RUN_ELEMENTS) store_whole(to + i * copy_ld * PARTS, encode(conjugate_if(conjugate, square[i])));
  }
}
#if 0  // )CL"
#endif
