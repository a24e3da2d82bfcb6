#ifdef __cplusplus
R"CL(";
#endif
// The shape of a convolution. In each pair, x is across and y is down.
// The columns of an image are a matrix with a line for each channel and tap of the kernel, and an element for each
// patch.

#define GEOMETRY_PARAMETERS int8 sizes, int8 steps
#define GEOMETRY {sizes.s01, sizes.s23, sizes.s45, sizes.s67, steps.s01, steps.s23, steps.s56, steps.s4}

typedef struct {
  int2 image, taps, output, pad, stride, dilation;
  int2 common;  // the greatest common divisor of the stride and the dilation
  int flips;
} geometry_t;

// Which of a channel's lines the tap at (x, y) has.
INLINE int line_of_tap(geometry_t g, int x, int y) {
  return g.flips ? (g.taps.y - y) * g.taps.x - 1 - x : y * g.taps.x + x;
}

// The first pixels of the patches `first`, `first + spacing` and so on.
INLINE void find_corners(int2 corners[RUN_ELEMENTS], geometry_t g, uint first, uint spacing) {
  const uint width = g.output.x;
  const uint2 step = (uint2)(spacing % width, spacing / width);
  uint2 output = (uint2)(first % width, first / width);
  UNROLLED (i, RUN_ELEMENTS) {
    corners[i] = as_int2(output * as_uint2(g.stride) - as_uint2(g.pad));
    output += step;
    if (output.x >= width) output += (uint2)(-width, 1);
  }
}

// What the first `count` of those patches see at `tap`. On a CPU they must be neighbours.
INLINE raw_t gather_pixels(global const stored_t* channel, geometry_t g, int2 corners[RUN_ELEMENTS], int2 tap,
                           int count) {
  // A CPU is slow to gather, and most runs are side by side in the image.
  const int2 first = corners[0] + tap;
  if (UNALIGNED_RUNS && g.stride.x == 1 && corners[RUN_ELEMENTS - 1].y == corners[0].y && (uint)first.y < g.image.y &&
      first.x >= 0 && first.x <= g.image.x - RUN_ELEMENTS)
    return load_whole(channel + ((long)first.y * g.image.x + first.x) * PARTS);
  stored_t lanes[RUN];
  UNROLLED (i, RUN) {
    const uint2 at = as_uint2(corners[i / PARTS]) + as_uint2(tap);
    const bool is_inside = i / PARTS < count && at.x < g.image.x && at.y < g.image.y;
    lanes[i] = is_inside ? channel[(ulong)(at.y * g.image.x + at.x) * PARTS + i % PARTS] : 0;
  }
  return AS_RAW((stored_run_t)(WIDE(LIST_OF_)(lanes, 0)));
}
#if 0  // )CL"
#endif
