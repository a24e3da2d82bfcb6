// Preloaded for Oclgrind's --uninitialized, which loses track of a buffer after a fill or a write at an offset.
// The library fills only the workspace's counters, which the portable kernels do not read, and writes lists after them.

#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

cl_int clEnqueueFillBuffer(cl_command_queue commands, cl_mem buffer, const void* pattern, size_t pattern_size,
                           size_t offset, size_t size, cl_uint wait_count, const cl_event* waits, cl_event* done) {
  return clEnqueueMarkerWithWaitList(commands, wait_count, waits, done);
}

cl_int clEnqueueWriteBuffer(cl_command_queue commands, cl_mem buffer, cl_bool blocks, size_t offset, size_t size,
                            const void* from, cl_uint wait_count, const cl_event* waits, cl_event* done) {
  __typeof__(clEnqueueWriteBuffer)* real = dlsym(RTLD_NEXT, "clEnqueueWriteBuffer");
  char* whole = calloc(offset + size, 1);
  memcpy(whole + offset, from, size);
  const cl_int status = real(commands, buffer, CL_TRUE, 0, offset + size, whole, wait_count, waits, done);
  free(whole);
  return status;
}
