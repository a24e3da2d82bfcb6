#pragma once
// The launches of one call, in order on any kind of queue.

#include <cstddef>
#include <mutex>
#include <type_traits>
#include <utility>
#include <vector>

#include "../core/argument_list.hpp"
#include "queue.hpp"

namespace gpublas::detail {

/// Sets a kernel's arguments in order. A value is one of them, and an argument_list is several.
struct argument_setter {
  cl_kernel kernel;
  cl_uint index = 0;

  template <class Value>
  void operator()(const Value& value) {
    if constexpr (requires { value(*this); }) {
      value(*this);
    } else {
      static_assert(std::is_trivially_copyable_v<Value> && !std::is_same_v<Value, bool>);
      set(sizeof(Value), &value);  // NOLINT(bugprone-sizeof-expression): a handle is passed as a value
    }
  }

  void set(std::size_t bytes, const void* value) {
    check(clSetKernelArg(kernel, index++, bytes, value), "clSetKernelArg");
  }
};

/// What a launch is to its call.
enum class role {
  prepares,  ///< leaves the output alone; on an in-order queue it costs no event
  advances,  ///< writes output, and another launch follows
  finishes,  ///< may be the last
};

class sequence {
 public:
  explicit sequence(const queue& q)
      : state_{queue::internals::state(q)}, rehearses_{queue::internals::rehearsal(q) != nullptr} {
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

  /// A number that the workspace's guard word has never held. Needs scratch().
  cl_ulong fresh_ticket() { return rehearses_ ? 0 : ++state_.scratch.tickets_; }

  template <class... Arguments>
  void enqueue(role what, const kernel_ref& kernel, std::size_t groups, const Arguments&... arguments) {
    if (rehearses_) return;
    const std::lock_guard lock{kernel->mutex};
    argument_setter set{kernel->kernel.get()};
    (set(arguments), ...);
    enqueue_with_arguments_set(*kernel, groups, what == role::finishes || state_.out_of_order);
    wrote_output_ = wrote_output_ || what != role::prepares;
  }

  void prepare(const kernel_ref& kernel, std::size_t groups, const auto&... arguments) {
    enqueue(role::prepares, kernel, groups, arguments...);
  }
  void advance(const kernel_ref& kernel, std::size_t groups, const auto&... arguments) {
    enqueue(role::advances, kernel, groups, arguments...);
  }
  void launch(const kernel_ref& kernel, std::size_t groups, const auto&... arguments) {
    enqueue(role::finishes, kernel, groups, arguments...);
  }

  /// The event of the whole call. If no launch gave one, it still follows all launches and the queue's `after` events.
  cl::Event done() {
    if (last_.get() != nullptr || rehearses_) return std::move(last_);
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
                                 status == CL_MEM_OBJECT_ALLOCATION_FAILURE;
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
    waits_.clear();
    last_ = wants_event ? cl::Event{event} : cl::Event{};
    if (!state_.out_of_order) return;
    waits_.push_back(event);
    if (scratch_lock_) state_.scratch.last_use_ = last_;
  }

  queue_state& state_;
  bool rehearses_, wrote_output_ = false;
  std::vector<cl_event> waits_;
  cl::Event last_;
  std::unique_lock<std::mutex> scratch_lock_;
};

}  // namespace gpublas::detail
