#pragma once

#include <algorithm>
#include <any>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "../core/device.hpp"
#include "pin.hpp"
#include "program_cache.hpp"
#include "workspace.hpp"

namespace gpublas {

struct queue_options {
  /// The most scratch memory to hold, in bytes. By default 1 GiB or a sixteenth of the device's, whichever is less.
  std::optional<std::size_t> workspace_cap{};
};

struct queue_usage {
  std::size_t programs_built = 0;
  std::size_t workspace_bytes = 0;
  std::size_t workspace_allocations = 0;
};

namespace detail {

/// What the copies of a queue share.
struct queue_state {
  cl::CommandQueue commands;
  cl::Context context;
  cl::Device device;
  device_facts facts;
  bool out_of_order;
  bool logs;
  std::size_t workspace_cap;
  program_cache programs;
  workspace scratch;

  queue_state(cl_command_queue raw, const queue_options& options)
      : commands{raw, true},
        context{info<cl_context>(CL_QUEUE_CONTEXT), true},
        device{info<cl_device_id>(CL_QUEUE_DEVICE), true},
        facts{facts_of(device)},
        out_of_order{
            (info<cl_command_queue_properties>(CL_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0},
        logs{!environment("GPUBLAS_LOG").empty() && environment("GPUBLAS_LOG") != "0"},
        workspace_cap{options.workspace_cap.value_or(std::min(std::size_t{1} << 30U, facts.global_bytes / 16))},
        programs{context.get(), device.get(), facts},
        scratch{std::min(workspace_cap, facts.max_buffer_bytes)} {}

  template <class Value>
  [[nodiscard]] Value info(cl_command_queue_info key) const {
    return query<Value>(clGetCommandQueueInfo, commands.get(), key);
  }
};

}  // namespace detail

/// An OpenCL command queue with a program cache and a workspace. Copies share all three, and threads may share a queue.
class queue {
 public:
  explicit queue(cl_command_queue commands, const queue_options& options = {})
      : state_{std::make_shared<detail::queue_state>(commands, options)} {}
  explicit queue(const cl::CommandQueue& commands, const queue_options& options = {})
      : queue{commands.get(), options} {}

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

  /// A copy whose calls try these parameters first. A later pin replaces an earlier one of its kind and precision.
  template <class Params>
  [[nodiscard]] queue with(const pinned<Params>& params) const {
    queue copy = *this;
    copy.pins_ = std::make_shared<const pin_list>(pin_list{params, pins_});
    return copy;
  }
  [[nodiscard]] queue with(plain_float_t /*unused*/) const {
    queue copy = *this;
    copy.plain_float_ = true;
    return copy;
  }

  /// Waits for all that was enqueued.
  void finish() const { detail::check(clFinish(commands().get()), "clFinish"); }

  [[nodiscard]] const cl::CommandQueue& commands() const { return state_->commands; }
  [[nodiscard]] const cl::Context& context() const { return state_->context; }
  [[nodiscard]] const cl::Device& device() const { return state_->device; }
  [[nodiscard]] const device_facts& facts() const { return state_->facts; }
  [[nodiscard]] std::size_t workspace_cap() const { return state_->workspace_cap; }
  [[nodiscard]] queue_usage usage() const {
    return {state_->programs.builds(), state_->scratch.bytes(), state_->scratch.allocations()};
  }

  /// The library's own view of a queue.
  struct internals;

 private:
  struct pin_list {
    std::any pin;
    std::shared_ptr<const pin_list> earlier;
  };

  std::shared_ptr<detail::queue_state> state_;
  std::vector<cl::Event> waits_;
  std::shared_ptr<const pin_list> pins_;
  bool plain_float_ = false;
  std::string* rehearsal_ = nullptr;
};

struct queue::internals {
  static detail::queue_state& state(const queue& q) { return *q.state_; }
  static const std::vector<cl::Event>& waits(const queue& q) { return q.waits_; }
  static bool wants_plain_float(const queue& q) { return q.plain_float_; }

  /// Calls on a rehearsing queue enqueue nothing, and add their choices to a text.
  static std::string* rehearsal(const queue& q) { return q.rehearsal_; }
  static queue rehearsing(queue q, std::string& choices) {
    q.rehearsal_ = &choices;
    return q;
  }

  template <class Params>
  static const pinned<Params>* pin(const queue& q, precision type) {
    for (const pin_list* at = q.pins_.get(); at != nullptr; at = at->earlier.get())
      if (const auto* found = std::any_cast<pinned<Params>>(&at->pin); found && found->type() == type) return found;
    return nullptr;
  }
};

}  // namespace gpublas
