#ifdef __cplusplus
R"CL(";
#endif
// The shape of a convolution. In each pair, x is across and y is down.
// The columns of an image are a matrix with a line for each channel and tap of the kernel, and an element for each
// patch.

#define GEOMETRY_PARAMETERS int8 sizes, int8 steps
#define GEOMETRY \
  { sizes.s01, sizes.s23, sizes.s45, sizes.s67, steps.s01, steps.s23, steps.s4 }

typedef struct {
  int2 image, taps, output, pad, stride, dilation;
  int flips;
} geometry_t;

// Which of a channel's lines the tap at (x, y) has.
INLINE int line_of_tap(geometry_t g, int x, int y) {
  return g.flips ? (g.taps.y - y) * g.taps.x - 1 - x : y * g.taps.x + x;
}
#if 0  // )CL"
#endif
