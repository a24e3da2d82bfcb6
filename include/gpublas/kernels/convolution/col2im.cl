#ifdef __cplusplus
R"CL(";
#endif
// Adds to each pixel of an image all that the columns hold for it, in a fixed order. A unit is up to PIXELS pixels of a
// row, a stride apart: the same taps fall on them, from outputs that are side by side.

// Along one axis, the taps that can fall on a pixel are evenly spaced, and so are their outputs.
typedef struct {
  uint tap, taps, tap_step;
  int output, output_step;
} walk_t;

INLINE walk_t first_tap(int padded, int taps, int stride, int dilation, int common) {
  walk_t walk = {0, taps, 1, padded, dilation};
  if (stride == 1) return walk;
  walk.tap_step = (uint)stride / common;
  walk.output_step = (uint)dilation / common;
  for (; walk.tap < min(walk.taps, walk.tap_step) && padded >= (int)walk.tap * dilation; ++walk.tap) {
    const uint rest = padded - walk.tap * dilation;
    walk.output = rest / stride;
    if (walk.output * stride == rest) return walk;
  }
  walk.output = -1;
  return walk;
}

#define FOR_EACH_TAP(walk, first)                                     \
  for (walk_t walk = first; walk.tap < walk.taps && walk.output >= 0; \
       walk.tap += walk.tap_step, walk.output -= walk.output_step)

UNITS_KERNEL col2im(GEOMETRY_PARAMETERS, global const stored_t* columns, global stored_t* image, long2 offsets,
                    uint channels, uint row_units) {
  const geometry_t g = GEOMETRY;
  const long patches = g.output.x * g.output.y;
  const uint spacing = g.stride.x;
  FOR_EACH_UNIT (unit, channels * g.image.y * row_units) {
    const uint row = unit / row_units, channel = row / g.image.y, within = unit % row_units;
    const uint first = within + (PIXELS - 1) * (within - within % spacing);
    const int before_last = min((g.image.x - 1 - first) / spacing, PIXELS - 1u);
    const int2 padded = (int2)(first + before_last * spacing, row % g.image.y) + g.pad;
    global const stored_t* lines = columns + (offsets.x + channel * patches * g.taps.x * g.taps.y) * PARTS;
    const vector_t pixels =
        make_vector(image + (offsets.y + (long)row * g.image.x + first) * PARTS, (long)spacing * PARTS);
    run_t sums = decode(gather(pixels, 1, before_last + 1, 0));
    const walk_t top = first_tap(padded.y, g.taps.y, g.stride.y, g.dilation.y, g.common.y),
                 left = first_tap(padded.x, g.taps.x, g.stride.x, g.dilation.x, g.common.x);
    FOR_EACH_TAP (y, top) {
      if (y.output >= g.output.y) continue;
      FOR_EACH_TAP (x, left) {
        const int output = x.output - before_last;
        global const stored_t* from =
            lines + (line_of_tap(g, x.tap, y.tap) * patches + (long)y.output * g.output.x + output) * PARTS;
        const int2 lanes = clamp((int2)(-output, sub_sat(g.output.x, output)), 0, PIXELS) * PARTS;
        sums +=
            decode(PIXELS > 1 && lanes.y - lanes.x == RUN ? load_unaligned(from) : load_lanes(from, lanes.x, lanes.y));
      }
    }
    scatter(pixels, 1, before_last + 1, encode(sums));
  }
}
#if 0  // )CL"
#endif
