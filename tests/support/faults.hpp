#pragma once
// Stands between the test program and OpenCL, to make one call fail and to count the objects that are alive.

#include <cstddef>
#include <gpublas/core/opencl.hpp>
#include <string>

namespace tests {

/// While this exists, the OpenCL call after `calls_before` others on this thread fails with `status`.
/// Setting a kernel's arguments counts as one call.
class fault {
 public:
  fault(std::size_t calls_before, cl_int status);
  fault(const fault&) = delete;
  fault& operator=(const fault&) = delete;
  ~fault();

  /// The function that failed, or nothing if there were too few calls.
  [[nodiscard]] const std::string& victim() const { return victim_; }
  /// What a call of `function` must fail with, or CL_SUCCESS.
  cl_int next(const char* function);

 private:
  std::size_t calls_left_;
  cl_int status_;
  std::string victim_;
};

/// References to buffers, programs, kernels and events that this thread has taken and not given back.
long held_references();

/// Kernel arguments that this thread has set.
long arguments_set();

}  // namespace tests
