#ifdef __cplusplus
R"CL(";
#endif
// Maps vectors, or a batch of them. With PAIRS, the factors may come from the device.

// Where the factors are.
#define FACTORS_GIVEN 0
#define FACTORS_OF_ROT 1   // c in the first buffer, s in the second
#define FACTORS_OF_ROTM 2  // the flag and the four entries in the first

INLINE void load_rot(map_t* f, global const stored_t* c, global const stored_t* s) {
  const run_t cosine = decode(load_lanes(c, 0, 1));
  f->gamma = f->delta = from_real(cosine.s0);
  f->alpha = load_element(s);
  f->beta = -conjugated_if(true, f->alpha);
}

// Returns whether there is anything to do. Entries that the flag implies are not read.
INLINE bool load_rotm(map_t* f, global const stored_t* h) {
  const real_t flag = real_part(load_element(h));
  if (flag == -2) return false;
  f->gamma = flag == 0 ? from_real(1) : load_element(h + 1);
  f->beta = flag > 0 ? from_real(-1) : load_element(h + 2);
  f->alpha = flag > 0 ? from_real(1) : load_element(h + 3);
  f->delta = flag == 0 ? from_real(1) : load_element(h + 4);
  return true;
}

#if PAIRS
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void map_pairs(long size, VECTOR_PARAMETERS(z),
                                                                         VECTOR_PARAMETERS(x), int options, real_t c,
                                                                         scalar_t s, int factors,
                                                                         global const stored_t* first,
                                                                         global const stored_t* second, long2 at) {
  local raw_t staged[STAGES_X ? ITEMS * RUNS : 1];
  map_t f = {VECTOR(z), VECTOR(x), VECTOR(x), s, -conjugated_if(true, s), from_real(c), from_real(c), options};
  if (factors == FACTORS_OF_ROT) load_rot(&f, first + at.x, second + at.y * PARTS);
  if (factors == FACTORS_OF_ROTM && !IS_COMPLEX && !load_rotm(&f, first + at.x)) return;
  const share_t own = {0, get_group_id(0), get_local_id(0), ITEMS};
  map_line(f, size, own, staged);
}

#elif BATCHED
// A member has its own alpha, and its own offsets, which add to those of the vectors.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void map_batch(long size, VECTOR_PARAMETERS(z),
                                                                         VECTOR_PARAMETERS(x), int options,
                                                                         global const uchar* lists, long alphas_at,
                                                                         long x_offsets_at, long z_offsets_at,
                                                                         ulong count, uint2 grid) {
  const share_t own = own_share(get_group_id(0), grid);
  if (own.line >= count) return;
  x_place.x += ((global const long*)(lists + x_offsets_at))[own.line];
  z_place.x += ((global const long*)(lists + z_offsets_at))[own.line];
  const scalar_t alpha = ((global const scalar_t*)(lists + alphas_at))[own.line];
  const map_t f = {VECTOR(z), VECTOR(x), VECTOR(x), alpha, 0, from_real(1), 0, options};
  if (reads_x(f)) map_line(f, size, own, 0);
}

#else
kernel
    __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void map_vectors(long size, VECTOR_PARAMETERS(z),
                                                                        VECTOR_PARAMETERS(x), VECTOR_PARAMETERS(y),
                                                                        scalar_t alpha, scalar_t gamma, int options) {
  const map_t f = {VECTOR(z), VECTOR(x), VECTOR(y), alpha, 0, gamma, 0, options};
  const share_t own = {0, get_group_id(0), get_local_id(0), ITEMS};
  map_line(f, size, own, 0);
}
#endif
#if 0  // )CL"
#endif
