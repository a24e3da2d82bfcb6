#ifdef __cplusplus
R"CL(";
#endif
// Hopper's warpgroup matrix instructions, reading both operands from local memory.
// No build option selects sm_90a, so what stands behind SM_90A is a comment until the host edits the PTX.

#define SM_90A "//@sm_90a "

// A tile is made of boxes, as the copy engine writes them. A k-major tile is one box with a line for each row.
// Otherwise each 64 rows are a box with a line for each step of k. Lines are swizzled over their whole length.
#define DEPTH (TILE_K * PARTS)
#define LINE_REALS(k_major) ((k_major) ? DEPTH : 64)
#define TILE_BYTES(rows) ((rows)*DEPTH * 2)

INLINE ulong tile_descriptor(uint address, bool k_major) {
  const ulong to_next_box = TILE_BYTES(64) / 16, to_eighth_line = LINE_REALS(k_major);
  const ulong swizzle = LINE_REALS(k_major) == 64 ? 1 : 2;
  return (address & 0x3ffff) / 16 | to_next_box << 16 | to_eighth_line << 32 | swizzle << 62;
}

// What to add to a descriptor to move on by 16 steps of k.
#define SLICE_STEP(k_major) ((k_major) ? 2 : 128)

// The sums are operands 3 and up, 32 for each 64 rows.
#define NAMES_0 \
  "%3,%4,%5,%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18," \
  "%19,%20,%21,%22,%23,%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34"
#define NAMES_1 \
  "%35,%36,%37,%38,%39,%40,%41,%42,%43,%44,%45,%46,%47,%48,%49,%50," \
  "%51,%52,%53,%54,%55,%56,%57,%58,%59,%60,%61,%62,%63,%64,%65,%66"
#define NAMES_2 \
  "%67,%68,%69,%70,%71,%72,%73,%74,%75,%76,%77,%78,%79,%80,%81,%82," \
  "%83,%84,%85,%86,%87,%88,%89,%90,%91,%92,%93,%94,%95,%96,%97,%98"
#define NAMES_3 \
  "%99,%100,%101,%102,%103,%104,%105,%106,%107,%108,%109,%110,%111,%112,%113,%114," \
  "%115,%116,%117,%118,%119,%120,%121,%122,%123,%124,%125,%126,%127,%128,%129,%130"
#define SUMS_4(s, i) "+f"(s[i]), "+f"(s[i + 1]), "+f"(s[i + 2]), "+f"(s[i + 3])
#define SUMS_16(s, i) SUMS_4(s, i), SUMS_4(s, i + 4), SUMS_4(s, i + 8), SUMS_4(s, i + 12)
#define SUMS_32(s, i) SUMS_16(s, i), SUMS_16(s, i + 16)

#if WARP_ROWS == 64
#define SHAPE "m64n64k16"
#define NAMES NAMES_0
#define SUMS(s) SUMS_32(s, 0)
#elif WARP_ROWS == 128
#define SHAPE "m64n128k16"
#define NAMES NAMES_0 "," NAMES_1
#define SUMS(s) SUMS_32(s, 0), SUMS_32(s, 32)
#elif WARP_ROWS == 192
#define SHAPE "m64n192k16"
#define NAMES NAMES_0 "," NAMES_1 "," NAMES_2
#define SUMS(s) SUMS_32(s, 0), SUMS_32(s, 32), SUMS_32(s, 64)
#else
#define SHAPE "m64n256k16"
#define NAMES NAMES_0 "," NAMES_1 "," NAMES_2 "," NAMES_3
#define SUMS(s) SUMS_32(s, 0), SUMS_32(s, 32), SUMS_32(s, 64), SUMS_32(s, 96)
#endif

#if PRECISION == F16
#define TYPES ".f32.f16.f16"
#else
#define TYPES ".f32.bf16.bf16"
#endif

#if A_K_MAJOR
#define TRANSPOSE_A "0"
#else
#define TRANSPOSE_A "1"
#endif
#if B_K_MAJOR
#define TRANSPOSE_B "0"
#else
#define TRANSPOSE_B "1"
#endif

// Starts sums = a * b + (keep ? sums : 0) over 16 steps of k. The inputs are listed as outputs so that they come first,
// and have the same numbers for every shape.
INLINE void start_multiply(fragment_strip_t sums, ulong a, ulong b, uint keep) {
  ASM(SM_90A "{ .reg .pred keep; setp.ne.b32 keep, %2, 0; wgmma.mma_async.sync.aligned." SHAPE TYPES " {" NAMES
             "}, %1, %0, keep, 1, 1, " TRANSPOSE_B ", " TRANSPOSE_A "; }"
      : "+l"(a), "+l"(b), "+r"(keep), SUMS(sums));
}

INLINE void begin_multiplies(void) { ASM(SM_90A "wgmma.fence.sync.aligned;" ::: "memory"); }
INLINE void commit_multiplies(void) { ASM(SM_90A "wgmma.commit_group.sync.aligned;" ::: "memory"); }
INLINE void await_all_but_last_commit(void) { ASM(SM_90A "wgmma.wait_group.sync.aligned 1;" ::: "memory"); }

INLINE void await_sums(fragment_strip_t sums) {
  ASM(SM_90A "wgmma.wait_group.sync.aligned 0;" ::: "memory");
  // Keeps the compiler from reading the sums before the wait.
  UNROLL for (int i = 0; i < STRIP_SUMS; ++i) ASM("" : "+f"(sums[i])::"memory");
}
#if 0  // )CL"
#endif
