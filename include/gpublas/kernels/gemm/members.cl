#ifdef __cplusplus
R"CL(";
#endif
// The members of a batch. A single product is a batch of one. LISTS is set if the kernel may be given lists.

// As gemm_member on the host.
typedef struct {
  scalar_t alpha, beta;
  long offsets[3];
} member_t;

// `strides` has the elements from one member to the next for A, B and C, or a negative number where the list says.
// Last in it is where this launch starts in the list.
#define MEMBER_PARAMETERS long4 strides, global const member_t *list
#define IS_LISTED(which) (LISTS && JOIN(strides.s, which) < 0)
#define LISTED(member) list[strides.s3 + (member)]
#define MEMBER_OFFSET(which, member) \
  (IS_LISTED(which) ? LISTED(member).offsets[which] : (member)*JOIN(strides.s, which))
// Members have scalars of their own where they have their own place in C.
#define MEMBER_SCALAR(name, member) (IS_LISTED(2) ? LISTED(member).name : name)
#if 0  // )CL"
#endif
