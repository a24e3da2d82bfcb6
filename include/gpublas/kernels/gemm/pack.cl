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

// Compares bits, since a device may flush subnormals to zero before comparing floats.
INLINE bool can_split(run_t x) {
  const uint4 magnitude = as_uint4(x) & 0x7fffffff;
  return all(magnitude == 0 || (magnitude >= as_uint(SMALLEST_SPLIT) && magnitude <= as_uint(LARGEST_SPLIT)));
}

// Takes the nearest bfloat16 out of `rest`.
INLINE ushort4 next_plane(run_t* rest) {
  const uint4 plane = (as_uint4(*rest) + 0x8000) & 0xffff0000;
  *rest -= as_float4(plane);
  return as_ushort8(plane).odd;
}
#else
typedef stored_t packed_t;
#endif

// `to` has lines of `ld` reals and planes of `plane` reals.
INLINE void write_packed(global packed_t* to, long ld, long plane, long line, int position, run_t x, bool k_major, bool is_a) {
#if PLANES == 1
  store_run(PRECISION, to + line * ld + position, x);
#else
  UNROLL for (int p = 0; p < PLANES; ++p, to += plane) {
    const ushort4 bits = next_plane(&x);
    if (!IS_COMPLEX || (k_major && !is_a)) {
      *(global ushort4*)(to + line * ld + position) = bits;
    } else if (is_a) {
      UNROLL for (int part = 0; part < 2; ++part) {
        const run_t block_line = expanded(as_float4(convert_uint4(bits) << 16), k_major, part);
        *(global ushort4*)(to + (2 * line + part) * ld + position) = as_ushort8(block_line).odd;
      }
    } else {
      // The two parts of an element of B are consecutive steps of k.
      *(global ushort2*)(to + 2 * line * ld + position / 2) = bits.even;
      *(global ushort2*)(to + (2 * line + 1) * ld + position / 2) = bits.odd;
    }
  }
#endif
}

// Returns whether this item's values may be split.
INLINE bool pack_group(uint group, operand_t x, bool is_a, global packed_t* to, long ld, long plane) {
  const uint across = CEIL_DIV(x.length, ITEMS * RUN);
  const int first_line = group / across * LINES, position = (group % across * ITEMS + get_local_id(0)) * RUN;
  if (position >= x.length) return true;

  run_t runs[LINES];
  if (first_line + LINES <= x.lines && position + RUN <= x.length && is_aligned(x)) {
    UNROLL for (int i = 0; i < LINES; ++i) runs[i] = read_run(x, first_line + i, position, true);
  } else {
    UNROLL for (int i = 0; i < LINES; ++i) runs[i] = read_run(x, first_line + i, position, false);
  }
  bool ordinary = true;
  UNROLL for (int i = 0; i < LINES; ++i) {
    if (first_line + i < x.lines) write_packed(to, ld, plane, first_line + i, position, runs[i], x.k_major, is_a);
#if PLANES == 3
    ordinary &= can_split(runs[i]);
#endif
  }
  return ordinary;
}

#define PACK_PARAMETERS(x) OPERAND_PARAMETERS(x), int x##_k_major, long x##_to, long x##_to_ld, long x##_to_plane
#define PACK(group, x, rows, is_a) \
  pack_group(group, OPERAND(x, x##_k_major, rows, k), is_a, scratch + x##_to, x##_to_ld, x##_to_plane)

// The first `a_groups` work-groups pack A and the others B. The guard is the first word of `scratch`.
kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void gemm_pack(int m, int n, int k, PACK_PARAMETERS(a),
                                                                         PACK_PARAMETERS(b), uint a_groups,
                                                                         global packed_t* scratch, ulong ticket) {
  const uint group = get_group_id(0);
  const bool ordinary = group < a_groups ? PACK(group, a, m, true) : PACK(group - a_groups, b, n, false);
  if (!ordinary) *(global ulong*)scratch = ticket;
}
#if 0  // )CL"
#endif
