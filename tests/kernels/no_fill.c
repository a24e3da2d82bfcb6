// Preloaded for Oclgrind's --uninitialized. After a fill, Oclgrind takes all that kernels write to that buffer for
// uninitialised. The library fills only the workspace's counters, which the portable kernels do not read.

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

cl_int clEnqueueFillBuffer(cl_command_queue commands, cl_mem buffer, const void* pattern, size_t pattern_size,
                           size_t offset, size_t size, cl_uint wait_count, const cl_event* waits, cl_event* done) {
  return clEnqueueMarkerWithWaitList(commands, wait_count, waits, done);
}
