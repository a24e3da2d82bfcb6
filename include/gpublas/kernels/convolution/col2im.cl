#ifdef __cplusplus
R"CL(";
#endif
// Adds to each pixel of an image all that the columns hold for it, in a fixed order. A unit is a pixel.

// The output position whose tap at `reach` is at `padded`, or a negative number.
INLINE int output_for(int padded, int reach, int stride, int outputs) {
  const int output = (uint)(padded - reach) / stride;
  return padded >= reach && output * stride == padded - reach && output < outputs ? output : -1;
}

UNITS_KERNEL col2im(GEOMETRY_PARAMETERS, global const stored_t* columns, long columns_offset, global stored_t* image,
                    long image_offset, uint channels) {
  const geometry_t g = GEOMETRY;
  const long patches = g.output.x * g.output.y;
  FOR_EACH_UNIT (unit, channels * g.image.y * g.image.x) {
    const uint row = unit / g.image.x, channel = row / g.image.y;
    const int2 padded = (int2)(unit % g.image.x, row % g.image.y) + g.pad;
    global const stored_t* lines = columns + (columns_offset + channel * patches * g.taps.x * g.taps.y) * PARTS;
    global stored_t* pixel = image + (image_offset + unit) * PARTS;
    scalar_t sum = load_element(pixel);
    for (int y = 0; y < g.taps.y; ++y) {
      const int down = output_for(padded.y, y * g.dilation.y, g.stride.y, g.output.y);
      for (int x = 0; x < g.taps.x && down >= 0; ++x) {
        const int across = output_for(padded.x, x * g.dilation.x, g.stride.x, g.output.x);
        if (across >= 0)
          sum += load_element(lines + (line_of_tap(g, x, y) * patches + down * g.output.x + across) * PARTS);
      }
    }
    store_element(pixel, sum);
  }
}
#if 0  // )CL"
#endif
