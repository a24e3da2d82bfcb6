#pragma once
// The scratch memory of a queue and its copies: one buffer, which calls use in turn.

#include <atomic>
#include <cstddef>
#include <mutex>

#include "../core/error.hpp"
#include "../kernels/description.hpp"

namespace gpublas::detail {

class workspace {
 public:
  /// The buffer grows by factors of eight, so that it and all that it replaced, which the device may still be using,
  /// stay under the cap together.
  explicit workspace(std::size_t cap) : limit_{cap / 8 * 7} {}

  /// The most that one call can have, from the start of the buffer.
  [[nodiscard]] std::size_t limit() const { return limit_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::size_t allocations() const { return allocations_; }

 private:
  friend class sequence;

  /// Whatever waited for that event would fail too.
  [[nodiscard]] bool last_use_failed() const {
    return query<cl_int>(clGetEventInfo, last_use_.get(), cl_uint{CL_EVENT_COMMAND_EXECUTION_STATUS}) < 0;
  }

  void grow(cl_context context, cl_command_queue commands, std::size_t needed) {
    std::size_t size = limit_;
    while (size / 8 >= needed) size /= 8;
    cl::Buffer larger{
        create("clCreateBuffer", clCreateBuffer, context, cl_mem_flags{CL_MEM_READ_WRITE}, size, nullptr)};
    const cl_uint zero = 0;
    cl_event cleared = nullptr;
    check(clEnqueueFillBuffer(commands, larger.get(), &zero, sizeof zero, 0, scratch_start, 0, nullptr, &cleared),
          "clEnqueueFillBuffer");
    last_use_ = cl::Event{cleared};
    buffer_ = std::move(larger);
    bytes_ = size;
    ++allocations_;
  }

  std::size_t limit_;
  std::mutex mutex_;
  cl::Buffer buffer_;
  cl::Event last_use_;
  cl_ulong tickets_ = 0;
  std::atomic<std::size_t> bytes_ = 0, allocations_ = 0;
};

}  // namespace gpublas::detail
