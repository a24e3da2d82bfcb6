#ifdef __cplusplus
R"CL(";
#endif
// Lets the last work-group of a launch finish what all have begun. Only NVIDIA's fences are known to reach other
// groups.

#if defined(USE_PTX) || defined(JOINS)
// Counts an arrival, and says whether it is the last of `count`. The counters follow the guard word, and wrap to zero.
INLINE bool is_last_arrival(global uchar* scratch, uint counter, uint count) {
  uint earlier;
  __asm__ volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
                   : "=r"(earlier)
                   : "l"((global uint*)scratch + 2 + counter), "r"(count - 1)
                   : "memory");
  return earlier == count - 1;
}

// Whether this work-group is the last of `count`. It then sees what work-item 0 of each has written or seen.
INLINE bool arrives_last(global uchar* scratch, uint count) {
  uint last = get_local_id(0) == 0 && is_last_arrival(scratch, 0, count);
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; barrier.red.or.pred p, 0, p; selp.u32 %0, 1, 0, p; }"
                   : "+r"(last)::"memory");
  return last;
}
#endif
#if 0  // )CL"
#endif
