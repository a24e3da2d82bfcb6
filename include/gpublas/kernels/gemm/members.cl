#ifdef __cplusplus
R"CL(";
#endif
// The members of a batch. A single product is a batch of one. LISTS is set if the kernel may be given lists.

// `strides` has the elements from one member to the next for A, B and C, or -1 where they are listed. `starts` has
// where those three lists start and where the alphas and betas do, each counted in its own entries, or -1 for none.
// Offsets take 32 bits, unless `strides.s3` is set.
#define MEMBER_PARAMETERS long4 strides, global const void *lists, long4 starts

INLINE long listed_offset(global const void* lists, long index, bool is_wide) {
  return is_wide ? ((global const long*)lists)[index] : ((global const uint*)lists)[index];
}

#define MEMBER_OFFSET(which, member)                                                                        \
  (LISTS && JOIN(strides.s, which) < 0 ? listed_offset(lists, JOIN(starts.s, which) + (member), strides.s3) \
                                       : (member) * JOIN(strides.s, which))
#define HAS_OWN_SCALARS (LISTS && starts.s3 >= 0)
#define OWN_SCALAR(which, member) ((global const scalar_t*)lists)[2 * (starts.s3 + (member)) + (which)]
#define MEMBER_ALPHA(member) (HAS_OWN_SCALARS ? OWN_SCALAR(0, member) : alpha)
#define MEMBER_BETA(member) (HAS_OWN_SCALARS ? OWN_SCALAR(1, member) : beta)
#if 0  // )CL"
#endif
