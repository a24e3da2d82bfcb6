#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "../core/device.hpp"
#include "pin.hpp"
#include "preference.hpp"
#include "program_cache.hpp"
#include "uploads.hpp"
#include "workspace.hpp"

namespace gpublas {

struct queue_options {
  /// The most scratch memory to hold, in bytes. By default 1 GiB or a sixteenth of the device's, whichever is less.
  std::optional<std::size_t> workspace_cap{};
  /// A folder that keeps program binaries between runs. By default GPUBLAS_CACHE_DIR; empty for none.
  std::optional<std::string> cache_dir{};
};

struct queue_usage {
  std::size_t programs_built = 0;
  std::size_t workspace_bytes = 0;
  std::size_t workspace_allocations = 0;
  std::size_t programs_loaded = 0;  ///< from the disk cache
};

namespace detail {

template <class Value>
Value queue_info(cl_command_queue commands, cl_command_queue_info key) {
  return query<Value>(clGetCommandQueueInfo, commands, key);
}

/// What a queue shares with those that `on` makes from it.
struct device_state {
  cl::Context context;
  cl::Device device;
  device_facts facts;
  bool logs;
  std::size_t workspace_cap;
  program_cache programs;
  shared_preferences preferred;

  device_state(cl_command_queue commands, const queue_options& options)
      : context{queue_info<cl_context>(commands, CL_QUEUE_CONTEXT), true},
        device{queue_info<cl_device_id>(commands, CL_QUEUE_DEVICE), true},
        facts{facts_of(device)},
        logs{!environment("GPUBLAS_LOG").empty() && environment("GPUBLAS_LOG") != "0"},
        workspace_cap{options.workspace_cap.value_or(std::min(std::size_t{1} << 30U, facts.global_bytes / 16))},
        programs{context.get(), device.get(), facts,
                 options.cache_dir ? *options.cache_dir : environment("GPUBLAS_CACHE_DIR")} {
    if (cuts_loops_short(device.get()))
      fail(errc::no_device, facts.name, " gives wrong results in long loops before Mesa 25. Use a newer Mesa, or PoCL");
  }
};

/// What the copies of a queue share.
struct queue_state {
  std::shared_ptr<device_state> shared;
  const cl::Context& context = shared->context;
  device_facts& facts = shared->facts;
  program_cache& programs = shared->programs;
  cl::CommandQueue commands;
  bool out_of_order;
  workspace scratch;
  pending_uploads uploads;

  queue_state(cl_command_queue raw, std::shared_ptr<device_state> of_device)
      : shared{std::move(of_device)},
        commands{raw, true},
        out_of_order{(queue_info<cl_command_queue_properties>(raw, CL_QUEUE_PROPERTIES) &
                      CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0},
        scratch{std::min(shared->workspace_cap, facts.max_buffer_bytes)} {}
};

}  // namespace detail

/// An OpenCL command queue with a program cache and a workspace. Copies share all three, and threads may share a queue.
class queue {
 public:
  explicit queue(cl_command_queue commands, const queue_options& options = {})
      : state_{new detail::queue_state{
            commands, std::shared_ptr<detail::device_state>{new detail::device_state{commands, options}}}} {}
  explicit queue(const cl::CommandQueue& commands, const queue_options& options = {})
      : queue{commands.get(), options} {}

  /// A queue on another command queue of the same context and device. It shares this one's programs, overrides and
  /// tuning, and starts with its pins. It has a workspace of its own, so keep it for as long as that command queue.
  [[nodiscard]] queue on(cl_command_queue other) const {
    if (detail::queue_info<cl_context>(other, CL_QUEUE_CONTEXT) != context().get() ||
        detail::queue_info<cl_device_id>(other, CL_QUEUE_DEVICE) != device().get())
      throw error{errc::opencl, "on: the command queue is of another context or device", CL_INVALID_COMMAND_QUEUE};
    queue copy = *this;
    copy.state_.reset(new detail::queue_state{other, state_->shared});
    return copy;
  }
  [[nodiscard]] queue on(const cl::CommandQueue& other) const { return on(other.get()); }

  /// A copy whose calls start after these events too. Null events are ignored.
  /// Even on an out-of-order queue, later calls that need the workspace wait for those calls.
  [[nodiscard]] queue after(std::span<const cl::Event> events) const {
    queue copy = *this;
    for (const cl::Event& event : events)
      if (event.get() != nullptr) copy.waits_.push_back(event);
    return copy;
  }
  template <std::convertible_to<cl::Event>... More>
  [[nodiscard]] queue after(const cl::Event& event, const More&... more) const {
    return after(std::array<cl::Event, 1 + sizeof...(More)>{event, more...});
  }

  /// A copy whose calls try these parameters first: all its calls, or those of one class of shapes.
  /// A later pin replaces an earlier one of its kind and precision.
  template <class Params>
  [[nodiscard]] queue with(const pinned<Params>& params, std::optional<db::shape> shape = {}) const {
    return with_pin({origin::pin, detail::family<Params>::name, params.type(), shape, detail::to_raw(params.given())});
  }
  [[nodiscard]] queue with(plain_float_t /*unused*/) const {
    queue copy = *this;
    copy.plain_float_ = true;
    return copy;
  }

  /// A copy whose calls may return null events, which saves microseconds each. On an out-of-order queue they do not.
  [[nodiscard]] queue without_events() const {
    queue copy = *this;
    copy.wants_events_ = false;
    return copy;
  }

  /// Waits for all that was enqueued.
  void finish() const { detail::check(clFinish(commands().get()), "clFinish"); }

  [[nodiscard]] const cl::CommandQueue& commands() const { return state_->commands; }
  [[nodiscard]] const cl::Context& context() const { return state_->context; }
  [[nodiscard]] const cl::Device& device() const { return state_->shared->device; }
  [[nodiscard]] const device_facts& facts() const { return state_->facts; }
  [[nodiscard]] std::size_t workspace_cap() const { return state_->shared->workspace_cap; }
  [[nodiscard]] queue_usage usage() const {
    return {state_->programs.builds(), state_->scratch.bytes(), state_->scratch.allocations(),
            state_->programs.loads()};
  }

  /// The library's own view of a queue.
  struct internals;

 private:
  [[nodiscard]] queue with_pin(const detail::preference& pin) const {
    queue copy = *this;
    copy.pins_ = with_preference(pins_, pin);
    return copy;
  }

  std::shared_ptr<detail::queue_state> state_;
  std::vector<cl::Event> waits_;
  detail::preferences pins_;
  bool plain_float_ = false, wants_events_ = true;
  std::string* rehearsal_ = nullptr;
  const detail::decision_observer* observer_ = nullptr;
};

struct queue::internals {
  static detail::queue_state& state(const queue& q) { return *q.state_; }
  static const std::vector<cl::Event>& waits(const queue& q) { return q.waits_; }
  static bool wants_events(const queue& q) { return q.wants_events_; }
  static bool wants_plain_float(const queue& q) { return q.plain_float_; }

  /// Calls on a rehearsing queue enqueue nothing, and add their choices to a text.
  static std::string* rehearsal(const queue& q) { return q.rehearsal_; }
  static queue rehearsing(queue q, std::string& choices) {
    q.rehearsal_ = &choices;
    return q;
  }

  static const detail::preferences& pins(const queue& q) { return q.pins_; }
  static queue with_pin(const queue& q, const detail::preference& pin) { return q.with_pin(pin); }

  /// Calls on an observed queue report each choice that they make.
  static const detail::decision_observer* observer(const queue& q) { return q.observer_; }
  static queue observed(queue q, const detail::decision_observer& observer) {
    q.observer_ = &observer;
    return q;
  }
};

/// Releases the programs that a queue and those that share them have built. The disk cache stays.
inline void clear_cache(const queue& q) { queue::internals::state(q).programs.clear(); }

}  // namespace gpublas
