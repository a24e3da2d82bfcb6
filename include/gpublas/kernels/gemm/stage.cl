#ifdef __cplusplus
R"CL(";
#endif
// Writes a part of a structured operand out in full, in the operand's own order, for the engines to read.
// A unit is a square of RUN_ELEMENTS lines by one run.

INLINE void load_square(run_t square[RUN_ELEMENTS], structure_t x, int line, int position) {
  global const stored_t* from = x.data + line * x.ld + (long)position * PARTS;
  if (runs_are_aligned(from, x.ld)) {
    UNROLLED (i, RUN_ELEMENTS) square[i] = decode(load_whole(from + i * x.ld));
  } else {
    UNROLLED (i, RUN_ELEMENTS) square[i] = decode(load_unaligned(from + i * x.ld));
  }
}

// The part has `size.x` lines of `size.y` elements, from line `start.x` and position `start.y` on.
UNITS_KERNEL gemm_stage(OPERAND_PARAMETERS(x), int2 kind, int2 start, int2 size, global stored_t* copy,
                        long copy_offset, long copy_ld) {
  const structure_t x = STRUCTURE(x, kind);
  const uint across = CEIL_DIV(size.y, RUN_ELEMENTS);
  FOR_EACH_UNIT (unit, across * CEIL_DIV(size.x, RUN_ELEMENTS)) {
    const int2 at = (int2)(unit / across, unit % across) * RUN_ELEMENTS, left = min(size - at, (int2)RUN_ELEMENTS);
    const int line = start.x + at.x, position = start.y + at.y;
    const int depth_inside = x.side == 0 ? RUN_ELEMENTS : x.side * (position - line);
    global stored_t* to = copy + (copy_offset + at.x * copy_ld + at.y) * PARTS;
    if (min(left.x, left.y) < RUN_ELEMENTS || abs(depth_inside) < RUN_ELEMENTS) {
      for (int i = 0; i < left.x; ++i)
        for (int p = 0; p < left.y; ++p)
          store_element(to + (i * copy_ld + p) * PARTS, element_at(x, line + i, position + p, true));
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
    const bool conjugate = is_conjugated(x, line, position);
    UNROLLED (i, RUN_ELEMENTS) store_whole(to + i * copy_ld * PARTS, encode(conjugate_if(conjugate, square[i])));
  }
}
#if 0  // )CL"
#endif
