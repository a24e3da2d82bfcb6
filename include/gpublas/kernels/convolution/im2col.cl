#ifdef __cplusplus
R"CL(";
#endif
// Writes a part of the columns of some images. A unit is a run of patches in one channel of one image.

// The part is `size.x` lines of `size.y` patches from `start` on. `places` has the elements before the first image and
// between images, and the same for the columns.
UNITS_KERNEL im2col(GEOMETRY_PARAMETERS, global const stored_t* images, global stored_t* columns, long4 places, long ld,
                    int2 start, int2 size, uint image_count) {
  const geometry_t g = GEOMETRY;
  const uint taps = g.taps.x * g.taps.y, across = CEIL_DIV((uint)size.y, RUN_ELEMENTS);
  const uint first_channel = start.x / taps, channels = CEIL_DIV((uint)start.x + size.x, taps) - first_channel;
  // Where runs cannot be stored whole, neighbouring work-items take neighbouring patches, and so fill whole sectors.
  const bool in_runs = runs_are_aligned(columns + places.z * PARTS, (ld | places.w) * PARTS);
  const uint spacing = in_runs ? 1 : across;
  FOR_EACH_UNIT (unit, across * channels * image_count) {
    const uint image = unit / across / channels, channel = first_channel + unit / across % channels;
    const uint patch = unit % across * (in_runs ? RUN_ELEMENTS : 1);
    const int count = min((size.y - patch - 1) / spacing + 1, (uint)RUN_ELEMENTS);
    global const stored_t* from =
        images + (places.x + image * places.y + (long)channel * g.image.x * g.image.y) * PARTS;
    global stored_t* to = columns + (places.z + image * places.w + patch) * PARTS;
    int2 corners[RUN_ELEMENTS];
    find_corners(corners, g, start.y + patch, spacing);
    for (int y = 0; y < g.taps.y; ++y) {
      for (int x = 0; x < g.taps.x; ++x) {
        const uint line = channel * taps + line_of_tap(g, x, y) - start.x;
        if (line >= size.x) continue;
        const raw_t pixels = gather_pixels(from, g, corners, (int2)(x, y) * g.dilation, count);
        if (count == RUN_ELEMENTS && in_runs) {
          store_whole(to + line * ld * PARTS, pixels);
        } else {
          scatter(make_vector(to + line * ld * PARTS, (long)spacing * PARTS), 1, count, pixels);
        }
      }
    }
  }
}
#if 0  // )CL"
#endif
