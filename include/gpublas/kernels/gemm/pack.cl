#ifdef __cplusplus
R"CL(";
#endif
// Copies operands into the form that the matrix units read: real, with aligned lines, in the operand's own order.
// With PLANES 3, each float becomes three bfloat16 planes whose sum is that float, and the guard is raised for values
// that planes cannot carry. RUN is 4, and a work-group takes LINES lines of ITEMS runs.

#if PLANES == 3
typedef ushort packed_t;

// Between these bounds no plane, product of planes or sum of 2^28 products is subnormal or overflows.
#define SMALLEST_SPLIT 0x1p-50f
#define LARGEST_SPLIT 0x1p+48f

// Compares bits without their sign, which orders Inf and NaN above all numbers. Less one, zero comes last too.
INLINE bool can_split(run_t runs[LINES]) {
  uint least = UINT_MAX, most = 0;
  UNROLL for (int i = 0; i < LINES * RUN; ++i) {
    const uint magnitude = as_uint(LANE(runs[i / RUN], i % RUN)) << 1;
    least = min(least, magnitude - 1);
    most = max(most, magnitude);
  }
  return least >= (as_uint(SMALLEST_SPLIT) << 1) - 1 && most <= as_uint(LARGEST_SPLIT) << 1;
}
#else
typedef stored_t packed_t;
#endif

typedef struct {
  global packed_t* data;
  long ld, plane;  // reals to the next line and plane
} copy_t;

INLINE void write_packed(copy_t to, long line, int position, run_t x, bool k_major, bool is_a) {
#if PLANES == 1
  store_run(PRECISION, to.data + line * to.ld + position, x);
#else
  UNROLL for (int p = 0; p < PLANES; ++p, to.data += to.plane) {
    const run_bits_t bits = narrow(x);
    x -= widen(bits);
    if (!IS_COMPLEX || (k_major && !is_a)) {
      *(global ushort4*)(to.data + line * to.ld + position) = bits;
    } else if (is_a) {
      UNROLL for (int part = 0; part < 2; ++part)
          *(global ushort4*)(to.data + (2 * line + part) * to.ld + position) = narrow(expanded(widen(bits), k_major, part));
    } else {
      // The two parts of an element of B are consecutive steps of k.
      *(global ushort2*)(to.data + 2 * line * to.ld + position / 2) = bits.even;
      *(global ushort2*)(to.data + (2 * line + 1) * to.ld + position / 2) = bits.odd;
    }
  }
#endif
}

#define PACK_PARAMETERS(x) OPERAND_PARAMETERS(x), int x##_k_major, long x##_to, long x##_to_ld, long x##_to_plane

// The first `a_groups` work-groups pack A and the others B. The guard is the first word of `scratch`.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_pack(int m, int n, int k, PACK_PARAMETERS(a),
                                                                         PACK_PARAMETERS(b), uint a_groups,
                                                                         global packed_t* scratch, ulong ticket) {
  const bool is_a = get_group_id(0) < a_groups;
  const operand_t x = is_a ? OPERAND(a, a_k_major, m, k) : OPERAND(b, b_k_major, n, k);
  const copy_t to = {scratch + (is_a ? a_to : b_to), is_a ? a_to_ld : b_to_ld, is_a ? a_to_plane : b_to_plane};
  const uint group = get_group_id(0) - (is_a ? 0 : a_groups), across = CEIL_DIV(x.length, ITEMS * RUN);
  const int first_line = group / across * LINES, position = (group % across * ITEMS + get_local_id(0)) * RUN;
  if (position >= x.length) return;

  run_t runs[LINES];
  if (first_line + LINES <= x.lines && position + RUN <= x.length && is_aligned(x)) {
    UNROLL for (int i = 0; i < LINES; ++i) runs[i] = read_run(x, first_line + i, position, true);
  } else {
    UNROLL for (int i = 0; i < LINES; ++i) runs[i] = read_run(x, first_line + i, position, false);
  }
  UNROLL for (int i = 0; i < LINES; ++i) {
    if (first_line + i < x.lines) write_packed(to, first_line + i, position, runs[i], x.k_major, is_a);
  }
#if PLANES == 3
  if (!can_split(runs)) *(global ulong*)scratch = ticket;
#endif
}
#if 0  // )CL"
#endif
