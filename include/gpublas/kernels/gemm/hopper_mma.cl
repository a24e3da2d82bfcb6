#ifdef __cplusplus
R"CL(";
#endif
// Hopper's warpgroup matrix instructions.

// The sums are operands 6 and up, 32 for each 64 rows.
#define NAMES_0                                                  \
  "%6,%7,%8,%9,%10,%11,%12,%13,%14,%15,%16,%17,%18,%19,%20,%21," \
  "%22,%23,%24,%25,%26,%27,%28,%29,%30,%31,%32,%33,%34,%35,%36,%37"
#define NAMES_1                                                      \
  "%38,%39,%40,%41,%42,%43,%44,%45,%46,%47,%48,%49,%50,%51,%52,%53," \
  "%54,%55,%56,%57,%58,%59,%60,%61,%62,%63,%64,%65,%66,%67,%68,%69"
#define NAMES_2                                                      \
  "%70,%71,%72,%73,%74,%75,%76,%77,%78,%79,%80,%81,%82,%83,%84,%85," \
  "%86,%87,%88,%89,%90,%91,%92,%93,%94,%95,%96,%97,%98,%99,%100,%101"
#define NAMES_3                                                                      \
  "%102,%103,%104,%105,%106,%107,%108,%109,%110,%111,%112,%113,%114,%115,%116,%117," \
  "%118,%119,%120,%121,%122,%123,%124,%125,%126,%127,%128,%129,%130,%131,%132,%133"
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

// B is a descriptor in two halves, or this lane's four registers of a plane.
#if PLANES == 1
#define B_OPERAND "b"
#define B_OPTIONS ", " TRANSPOSE_B
#else
#define B_OPERAND "{%2,%3,%4,%5}"
#define B_OPTIONS ""
#endif

// Starts sums = a * b + (keep ? sums : 0) over 16 steps of k. The inputs are listed as outputs so that they come first,
// and have the same numbers for every shape.
INLINE void start_multiply(fragment_strip_t sums, ulong a, uint b[4], uint keep) {
  ASM(SM_90A
      "{ .reg .pred keep; .reg .b64 b; setp.ne.b32 keep, %1, 0; mov.b64 b, {%2,%3}; "
      "wgmma.mma_async.sync.aligned." SHAPE TYPES " {" NAMES "}, " B_OPERAND ", %0, keep, 1, 1" B_OPTIONS
      ", " TRANSPOSE_A "; }" : "+l"(a),
      "+r"(keep), "+r"(b[0]), "+r"(b[1]), "+r"(b[2]), "+r"(b[3]), SUMS(sums));
}

INLINE void begin_multiplies(void) { ASM(SM_90A "wgmma.fence.sync.aligned;" :: : "memory"); }
INLINE void commit_multiplies(void) { ASM(SM_90A "wgmma.commit_group.sync.aligned;" :: : "memory"); }
INLINE void await_all_but_last_commit(void) { ASM(SM_90A "wgmma.wait_group.sync.aligned 1;" :: : "memory"); }

INLINE void await_sums(fragment_strip_t sums) {
  ASM(SM_90A "wgmma.wait_group.sync.aligned 0;" :: : "memory");
  // Keeps the compiler from reading the sums before the wait.
  UNROLLED (i, STRIP_SUMS) ASM("" : "+f"(sums[i])::"memory");
}
#if 0  // )CL"
#endif
