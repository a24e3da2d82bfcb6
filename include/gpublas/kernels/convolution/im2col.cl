#ifdef __cplusplus
R"CL(";
#endif
// Writes a part of the columns of some images. A unit is a run of patches in one channel of one image.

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

// The part is `size.x` lines of `size.y` patches from `start` on. `places` has the elements before the first image and
// between images, and the same for the columns.
UNITS_KERNEL im2col(GEOMETRY_PARAMETERS, global const stored_t* images, global stored_t* columns, long4 places, long ld,
                    int2 start, int2 size, uint image_count) {
  const geometry_t g = GEOMETRY;
  const uint taps = g.taps.x * g.taps.y, across = CEIL_DIV((uint)size.y, RUN_ELEMENTS);
  const uint first_channel = start.x / taps, channels = CEIL_DIV((uint)start.x + size.x, taps) - first_channel;
  FOR_EACH_UNIT (unit, across * channels * image_count) {
    const uint image = unit / across / channels, channel = first_channel + unit / across % channels;
    const int patch = unit % across * RUN_ELEMENTS, count = min(size.y - patch, RUN_ELEMENTS);
    global const stored_t* from =
        images + (places.x + image * places.y + (long)channel * g.image.x * g.image.y) * PARTS;
    global stored_t* to = columns + (places.z + image * places.w + patch) * PARTS;

    int2 corners[RUN_ELEMENTS];
    uint2 output = (uint2)((start.y + patch) % (uint)g.output.x, (start.y + patch) / (uint)g.output.x);
    UNROLLED (i, RUN_ELEMENTS) {
      corners[i] = as_int2(output * as_uint2(g.stride) - as_uint2(g.pad));
      output = output.x + 1 == g.output.x ? (uint2)(0, output.y + 1) : output + (uint2)(1, 0);
    }
    for (int y = 0; y < g.taps.y; ++y) {
      for (int x = 0; x < g.taps.x; ++x) {
        const uint line = channel * taps + line_of_tap(g, x, y) - start.x;
        if (line >= size.x) continue;
        const raw_t pixels = gather_pixels(from, g, corners, (int2)(x, y) * g.dilation, count);
        if (count == RUN_ELEMENTS && runs_are_aligned(to, ld * PARTS)) {
          store_whole(to + line * ld * PARTS, pixels);
        } else {
          store_lanes(to + line * ld * PARTS, pixels, 0, count * PARTS);
        }
      }
    }
  }
}
#if 0  // )CL"
#endif
