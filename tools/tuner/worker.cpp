#include "worker.hpp"

#include <gpublas/runtime/default_queue.hpp>
#include <gpublas/tune.hpp>
#include <gpublas/tuning_file.hpp>

namespace tuner {
namespace {

using gb::detail::json;
using message_sender = std::function<void(const json&)>;

void tune_task(const gb::queue& q, const task& each, gb::tune_options how, const std::string& results,
               const message_sender& send) {
  how.on_start = [&](std::span<const gb::tuning_record> records) {
    json lines = json::array();
    for (const gb::tuning_record& record : records) lines.push_back(gb::detail::record_line(record));
    send({{"suspects", lines}});
  };
  how.on_record = [&](const gb::tuning_record& record) {
    gb::append_tuning(results, record);
    send({{"record", gb::detail::record_line(record)}});
  };
  send({{"start", each.name()}});
  try {
    const gb::tuning_result found = gb::tune(q, each.kernel->name, make_workload(q, each.calls), how);
    send({{"done", found.tried}, {"before", to_string(found.before)}});
  } catch (const gb::error& failure) {
    if (failure.code() != gb::errc::no_kernel) throw;
    send({{"failed", failure.what()}});
  }
}

void work_through_plan(const run_options& options, const run_state& state, const message_sender& send) {
  // A disk cache would fill with candidates that lost.
  const gb::queue q = gb::make_queue(gb::find_device(options.wanted.device), {.cache_dir = ""});
  std::vector<gb::tuning_record> earlier;
  if (std::filesystem::exists(options.results)) earlier = gb::read_tuning(options.results, [](const std::string&) {});
  for (gb::tuning_record& each : earlier)
    if (each.device.name == gb::detail::as_read_back(q.facts().name)) each.device.name = q.facts().name;
  gb::load_tuning(q, earlier);

  std::vector<task> tasks = make_plan(q, options.wanted, earlier);
  if (!std::ofstream{options.results, std::ios::app}) gb::detail::fail_on_file(options.results, std::strerror(errno));
  json names = json::array();
  for (const task& each : tasks) names.push_back(each.name());
  send({{"plan", names}, {"device", q.facts().name}});

  std::erase_if(tasks, [&](const task& each) { return state.closed_tasks.contains(each.name()); });
  for (std::span<const task> left = tasks; !left.empty(); left = left.subspan(1)) {
    const double seconds = -gb::detail::seconds_since(state.deadline);
    if (seconds <= 0) return;
    const std::size_t threads = left[0].name() == state.task_to_build_singly ? 1 : options.jobs;
    tune_task(q, left[0], {share_of(left, seconds), options.trials, threads, options.from_defaults, earlier},
              options.results, send);
  }
}

}  // namespace

void work(const run_options& options, const run_state& state, const line_handler& send) {
  try {
    work_through_plan(options, state, [&](const json& message) { send(gb::detail::dumped(message)); });
  } catch (const std::exception& failure) {
    // After a kernel's fault, a driver fails every call until there is a new process.
    const auto* ours = dynamic_cast<const gb::error*>(&failure);
    const bool is_fault = ours != nullptr && ours->code() == gb::errc::opencl;
    send(gb::detail::dumped({{is_fault ? "fault" : "error", failure.what()}}));
  }
}

}  // namespace tuner
