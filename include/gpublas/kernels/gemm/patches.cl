#ifdef __cplusplus
R"CL(";
#endif
// With PATCHES, the portable engine's A is the columns of an image, which it gathers from the image as it goes.

typedef struct {
  geometry_t geometry;
  global const stored_t* image;
  int2 end;  // of the patches and the lines that the task has, in all of the image's columns
} patches_t;

#if PATCHES
// `patches_start` is the first patch and line of this piece.
#define PATCH_PARAMETERS , GEOMETRY_PARAMETERS, int2 patches_start
#define TASK_PATCHES(task) \
  {GEOMETRY, a_buffer + (a_place.x + MEMBER_OFFSET(0, (task).member)) * PARTS, patches_start + (int2)(m, (task).end)}
#else
#define PATCH_PARAMETERS
#define TASK_PATCHES(task) {.image = 0}
#endif

// Like read_run, for what is left of A.
INLINE run_t gather_run_of_patches(patches_t p, operand_t a, int line, int position) {
  const geometry_t g = p.geometry;
  const uint depth = p.end.y - a.lines + line, taps = g.taps.x * g.taps.y, channel = depth / taps;
  const uint tap = g.flips ? taps - 1 - depth % taps : depth % taps;
  const int left = (a.length - position) / PARTS;
  int2 corners[RUN_ELEMENTS];
  find_corners(corners, g, p.end.x - left, 1);
  return decode(gather_pixels(p.image + (ulong)channel * (uint)(g.image.x * g.image.y) * PARTS, g, corners,
                              (int2)(tap % (uint)g.taps.x, tap / (uint)g.taps.x) * g.dilation,
                              line < a.lines ? left : 0));
}
#if 0  // )CL"
#endif
