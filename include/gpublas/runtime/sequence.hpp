#pragma once
// The launches of one call, in order on any kind of queue.

#include <cstddef>
#include <cstring>
#include <mutex>
#include <type_traits>
#include <utility>
#include <vector>

#include "../core/argument_list.hpp"
#include "../core/arithmetic.hpp"
#include "queue.hpp"

namespace gpublas::detail {

/// Sets a kernel's arguments in order. A value is one of them, and an argument_list is several.
struct argument_setter {
  cached_kernel& target;
  cl_uint index = 0;

  template <class Value>
  void operator()(const Value& value) {
    if constexpr (requires { value(*this); }) {
      value(*this);
    } else {
      static_assert(std::is_trivially_copyable_v<Value> && !std::is_same_v<Value, bool>);
      bool is_buffer = false;
      if constexpr (std::is_pointer_v<Value>) is_buffer = value != nullptr;
      set(sizeof(Value), &value, is_buffer);  // NOLINT(bugprone-sizeof-expression): a handle is passed as a value
    }
  }

  /// A value that the kernel has already costs no call. A buffer always does, since a new one may have an old handle.
  void set(std::size_t bytes, const void* value, bool is_buffer) {
    cached_kernel::argument& old = target.arguments.at(index++);
    if (old.is_known && std::memcmp(old.bytes.data(), value, bytes) == 0) return;
    old.is_known = false;
    check(clSetKernelArg(target.kernel.get(), index - 1, bytes, value), "clSetKernelArg");
    old.is_known = !is_buffer && bytes <= old.bytes.size();
    if (old.is_known) std::memcpy(old.bytes.data(), value, bytes);
  }
};

/// Where the workspace is free after an upload of this size. One that would take much of it gets a buffer of its own.
inline std::size_t end_of_upload(const queue& q, std::size_t bytes) {
  const std::size_t end = scratch_start + round_up(bytes, 128);
  return end <= queue::internals::state(q).scratch.limit() / 2 ? end : scratch_start;
}

/// What a launch is to its call.
enum class role {
  prepares,  ///< leaves the output alone; on an in-order queue it costs no event
  advances,  ///< writes output, and another launch follows
  finishes,  ///< may be the last
};

class sequence {
 public:
  explicit sequence(const queue& q)
      : queue_{q},
        state_{queue::internals::state(q)},
        rehearses_{queue::internals::rehearsal(q) != nullptr},
        gives_event_{queue::internals::wants_events(q) || state_.out_of_order} {
    for (const cl::Event& event : queue::internals::waits(q)) waits_.push_back(event.get());
  }

  /// The workspace, at least `bytes` long and this sequence's alone from here on. `bytes` must be within its limit.
  cl_mem scratch(std::size_t bytes) {
    if (rehearses_) return nullptr;
    workspace& shared = state_.scratch;
    if (scratch_lock_ && shared.bytes() >= bytes) return shared.buffer_.get();
    if (!scratch_lock_) scratch_lock_ = std::unique_lock{shared.mutex_};
    try {
      if (shared.bytes() < bytes || (state_.out_of_order && shared.last_use_failed()))
        shared.grow(state_.context.get(), state_.commands.get(), std::max(bytes, shared.bytes()));
    } catch (const error& failure) {
      give_up(failure.what(), failure.opencl_status());
    }
    if (state_.out_of_order) waits_.push_back(shared.last_use_.get());
    return shared.buffer_.get();
  }

  /// A buffer that has `bytes` from scratch_start on. Ask for all other scratch memory first.
  /// It is the workspace if it can be, because a new buffer costs some drivers as much as twenty launches.
  cl_mem upload(const host_bytes& bytes) {
    if (rehearses_) return nullptr;
    const std::size_t end = end_of_upload(queue_, bytes->size());
    if (end == scratch_start)
      own_buffer_ = cl::Buffer{create("clCreateBuffer", clCreateBuffer, state_.context.get(),
                                      cl_mem_flags{CL_MEM_READ_ONLY}, scratch_start + bytes->size(), nullptr)};
    cl_mem buffer = end == scratch_start ? own_buffer_.get() : scratch(end);
    cl::Event written;
    check(clEnqueueWriteBuffer(state_.commands.get(), buffer, CL_FALSE, scratch_start, bytes->size(), bytes->data(),
                               wait_count(), wait_list(), &written()),
          "clEnqueueWriteBuffer");
    state_.uploads.keep(bytes, written);
    follow(state_.out_of_order ? std::move(written) : cl::Event{});
    return buffer;
  }

  /// A number that the workspace's guard word has never held. Needs scratch().
  cl_ulong fresh_ticket() { return rehearses_ ? 0 : ++state_.scratch.tickets_; }

  template <class... Arguments>
  void enqueue(role what, const kernel_ref& kernel, std::size_t groups, const Arguments&... arguments) {
    if (rehearses_) return;
    const std::lock_guard lock{kernel->mutex};
    argument_setter set{*kernel};
    (set(arguments), ...);
    enqueue_with_arguments_set(*kernel, groups, (what == role::finishes && gives_event_) || state_.out_of_order);
    wrote_output_ = wrote_output_ || what != role::prepares;
  }

  void prepare(const kernel_ref& kernel, std::size_t groups, const auto&... arguments) {
    enqueue(role::prepares, kernel, groups, arguments...);
  }
  void launch(const kernel_ref& kernel, std::size_t groups, const auto&... arguments) {
    enqueue(role::finishes, kernel, groups, arguments...);
  }

  /// The event of the whole call. If no launch gave one, it still follows all launches and the queue's `after` events.
  cl::Event done() {
    if (last_.get() != nullptr || rehearses_ || (!gives_event_ && waits_.empty())) return std::move(last_);
    // A marker without a list would wait for all earlier commands.
    if (state_.out_of_order && waits_.empty()) {
      cl::Event complete{create("clCreateUserEvent", clCreateUserEvent, state_.context.get())};
      check(clSetUserEventStatus(complete.get(), CL_COMPLETE), "clSetUserEventStatus");
      return complete;
    }
    cl_event marker = nullptr;
    check(clEnqueueMarkerWithWaitList(state_.commands.get(), wait_count(), wait_list(), &marker),
          "clEnqueueMarkerWithWaitList");
    return cl::Event{marker};
  }

 private:
  [[nodiscard]] cl_uint wait_count() const { return static_cast<cl_uint>(waits_.size()); }
  [[nodiscard]] const cl_event* wait_list() const { return waits_.empty() ? nullptr : waits_.data(); }

  /// Another candidate may take over only while the output is untouched, or beta would apply twice.
  [[noreturn]] void give_up(const std::string& message, cl_int status) const {
    const bool another_may_fit = status == CL_INVALID_WORK_GROUP_SIZE || status == CL_OUT_OF_RESOURCES ||
                                 status == CL_MEM_OBJECT_ALLOCATION_FAILURE || status == CL_INVALID_GLOBAL_WORK_SIZE;
    throw error{another_may_fit && !wrote_output_ ? errc::no_kernel : errc::opencl, message, status};
  }

  void enqueue_with_arguments_set(cached_kernel& kernel, std::size_t groups, bool wants_event) {
    const std::size_t items = groups * kernel.group_items;
    cl_event event = nullptr;
    const cl_int status =
        clEnqueueNDRangeKernel(state_.commands.get(), kernel.kernel.get(), 1, nullptr, &items, &kernel.group_items,
                               wait_count(), wait_list(), wants_event ? &event : nullptr);
    // Too many registers and a passing shortage have one status. It is the shortage if the kernel has ever run, and may
    // be the first time.
    if (!kernel.has_run && (status == CL_INVALID_WORK_GROUP_SIZE ||
                            (status == CL_OUT_OF_RESOURCES && std::exchange(kernel.was_short, true))))
      kernel.refusal = text("the device refused the launch with OpenCL status ", status);
    if (status != CL_SUCCESS) give_up(text("clEnqueueNDRangeKernel failed with OpenCL status ", status), status);
    kernel.has_run = true;
    follow(wants_event ? cl::Event{event} : cl::Event{});
  }

  /// Makes a command that was just enqueued the one that the next waits for.
  void follow(cl::Event event) {
    waits_.clear();
    last_ = std::move(event);
    if (!state_.out_of_order) return;
    waits_.push_back(last_.get());
    if (scratch_lock_) state_.scratch.last_use_ = last_;
  }

  const queue& queue_;
  queue_state& state_;
  bool rehearses_, gives_event_, wrote_output_ = false;
  std::vector<cl_event> waits_;
  cl::Event last_;
  cl::Buffer own_buffer_;
  std::unique_lock<std::mutex> scratch_lock_;
};

}  // namespace gpublas::detail
