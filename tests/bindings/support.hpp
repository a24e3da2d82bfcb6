#pragma once

#include "../support/support.hpp"
// After gpublas, which sets the OpenCL version.
#include <clblast.h>
#include <clblast_c.h>

namespace tests {

using floats = std::vector<float>;

/// Whether 2 * {1, 2} + {10, 20} comes out right on a command queue.
inline bool axpy_is_right(const cl::CommandQueue& commands) {
  floats values{1, 2, 10, 20};
  const cl::Buffer both{commands, values.begin(), values.end(), false};
  cl_command_queue raw = commands.get();
  const CLBlastStatusCode status = CLBlastSaxpy(2, 2, both.get(), 0, 1, both.get(), 2, 1, &raw, nullptr);
  cl::copy(commands, both, values.begin(), values.end());
  return status == CLBlastSuccess && values == floats{1, 2, 12, 24};
}

}  // namespace tests
