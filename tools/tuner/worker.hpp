#pragma once
// The part of a run that uses the device. It tells the watching process what it is about to do.

#include <chrono>
#include <set>
#include <string>

#include "plan.hpp"
#include "process.hpp"

namespace tuner {

struct run_options {
  selection wanted;
  std::string results = "gpublas-tuning.jsonl";
  double minutes = 10, timeout_seconds = 60;
  std::size_t trials = SIZE_MAX, jobs = gb::detail::build_threads();
  bool from_defaults = false;
};

/// What a new worker must know of those before it.
struct run_state {
  std::chrono::steady_clock::time_point deadline;
  std::set<std::string> closed_tasks{};
  std::string task_to_build_singly{};  ///< since one of a batch crashed the compiler
};

/// Sends JSON objects, each with one of these keys:
/// - plan: the names of the tasks, with `device`
/// - start: the name of a task
/// - suspects: the records of what is about to be built or run
/// - record: one that was written to the results
/// - done: how many sets the task has tried, with the parameters from `before`
/// - failed, fault, error: why the task, this worker or the whole run cannot go on
void work(const run_options& options, const run_state& state, const line_handler& send);

}  // namespace tuner
