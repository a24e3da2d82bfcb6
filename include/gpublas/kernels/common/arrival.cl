#ifdef __cplusplus
R"CL(";
#endif
// Lets the last work-group of a launch finish what all have begun. Only NVIDIA's fences are known to reach other
// groups.

#ifdef USE_PTX
// Whether this work-group is the last of `count`. It then sees what work-item 0 of each has written or seen.
INLINE bool arrives_last(global uchar* scratch, uint count) {
  uint last = 0;
  if (get_local_id(0) == 0) {
    // The counter follows the guard word, and wraps to zero.
    __asm__ volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
                     : "=r"(last)
                     : "l"(scratch + 8), "r"(count - 1)
                     : "memory");
    last = last == count - 1;
  }
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; barrier.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p; }"
                   : "+r"(last)::"memory");
  return last;
}
#endif
#if 0  // )CL"
#endif
