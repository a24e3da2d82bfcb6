#ifdef __cplusplus
R"CL(";
#endif
// Copies operands into forms that the matrix units can read, with aligned lines in the operand's own order.
// With PLANES 3, A becomes a real matrix in three bfloat16 planes, and values of A or B that planes cannot carry raise
// the guard. RUN is 4, and a work-item takes one run of LINES lines.

#if PLANES == 3
// Between these bounds no plane, product of planes or sum of 2^28 products is subnormal or overflows.
#define SMALLEST_SPLIT 0x1p-50f
#define LARGEST_SPLIT 0x1p+48f

// Compares bits without their sign, which orders Inf and NaN above all numbers. Less one, zero comes last too.
INLINE bool can_split(run_t runs[LINES]) {
  uint least = UINT_MAX, most = 0;
  UNROLLED (i, LINES * RUN) {
    const uint magnitude = as_uint(LANE(runs[i / RUN], i % RUN)) << 1;
    least = min(least, magnitude - 1);
    most = max(most, magnitude);
  }
  return least >= (as_uint(SMALLEST_SPLIT) << 1) - 1 && most <= as_uint(LARGEST_SPLIT) << 1;
}
#endif

typedef struct {
  global uchar* data;
  long ld, plane;  // bytes to the next line and plane
} copy_t;

INLINE void write_planes(copy_t to, long line, int position, run_t x, bool k_major) {
  UNROLL
  for (int p = 0; p < PLANES; ++p, to.data += to.plane) {
    const run_bits_t plane = take_plane(&x);
    UNROLLED (part, PARTS)
      *(global run_bits_t*)(to.data + (PARTS * line + part) * to.ld + 2 * position) =
          IS_COMPLEX ? narrow(expanded(widen(plane), k_major, part)) : plane;
  }
}

#define PACK_PARAMETERS(x) OPERAND_PARAMETERS(x), uint x##_members, long4 x##_to

// The first `a_groups` work-groups take A and the others B. An operand whose copy has no `ld` is only inspected.
// A copy's place is its start, and the bytes to the next line, plane and member. The guard is the first word of
// `scratch`.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_pack(int m, int n, int k, PACK_PARAMETERS(a),
                                                                         PACK_PARAMETERS(b), MEMBER_PARAMETERS,
                                                                         uint a_groups, global uchar* scratch,
                                                                         ulong ticket) {
  const bool is_a = get_group_id(0) < a_groups;
  operand_t x = is_a ? OPERAND(a, IS_K_MAJOR(a), m, k) : OPERAND(b, IS_K_MAJOR(b), n, k);
  const uint unit = (get_group_id(0) - (is_a ? 0 : a_groups)) * ITEMS + get_local_id(0);
  const uint across = CEIL_DIV(x.length, RUN), down = CEIL_DIV(x.lines, LINES), members = is_a ? a_members : b_members;
  const uint row = unit / across, member = row < down ? 0 : row / down;
  if (member >= members) return;
  x.data += (is_a ? MEMBER_OFFSET(0, member) : MEMBER_OFFSET(1, member)) * PARTS;
  const long4 place = is_a ? a_to : b_to;
  const copy_t to = {scratch + place.x + member * place.w, place.y, place.z};
  const int first_line = (row - member * down) * LINES, position = unit % across * RUN;

  run_t runs[LINES];
  if (first_line + LINES <= x.lines && position + RUN <= x.length && is_aligned(x)) {
    UNROLLED (i, LINES) runs[i] = read_run(x, first_line + i, position, true);
  } else {
    UNROLLED (i, LINES) runs[i] = read_run(x, first_line + i, position, false);
  }
  UNROLLED (i, LINES) {
    const int line = first_line + i;
    if (line >= x.lines || to.ld == 0) break;
    if (PLANES == 3 && is_a) {
      write_planes(to, line, position, runs[i], x.k_major);
    } else {
      store_whole((global stored_t*)(to.data + line * to.ld) + position, encode(runs[i]));
    }
  }
#if PLANES == 3
  if (!can_split(runs)) *(global ulong*)scratch = ticket;
#endif
}
#if 0  // )CL"
#endif
