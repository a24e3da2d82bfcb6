#pragma once
// What to tune for, and how.

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "../runtime/parallel.hpp"
#include "record.hpp"
#include "timing.hpp"

namespace gpublas {

/// A call of a routine on data that stays valid however often it runs.
struct tuning_call {
  /// Makes the call on the queue that it is given. Several threads may use it at once, to build kernels.
  std::function<void(const queue&)> enqueue;
  /// Makes the call with a fresh output, and returns what is wrong with the result, or nothing.
  std::function<std::string(const queue&)> fault;
};

struct workload {
  std::string name;                         ///< earlier times are used only if theirs is the same
  std::vector<tuning_call> timed;           ///< to be made fast; all of one precision and class of shapes
  std::vector<tuning_call> checked{};       ///< only checked, for every candidate: ragged sizes, say
  std::vector<tuning_call> final_checks{};  ///< likewise, but only for a winner: calls that need kernels of their own
  std::vector<tuning_call> related{};       ///< a winner must be right on these too, and at most a tenth slower
};

struct tune_options {
  double seconds = 60;                 ///< a batch of candidates or a final that has begun is finished
  std::size_t most_trials = SIZE_MAX;  ///< new candidates, besides the current choice
  std::size_t threads = detail::build_threads();
  bool from_defaults = false;                ///< start as on a device that the database does not know
  std::span<const tuning_record> earlier{};  ///< what is here is not measured again

  std::function<void(const tuning_record&)> on_record{};
  /// Is told which parameters are about to be built or run, for a watcher that must know whom to blame.
  std::function<void(std::span<const tuning_record>)> on_start{};
  std::function<double(const queue&, const std::function<void(const queue&)>&)> timer = seconds_per_call;
};

struct tuning_result {
  tuning_record chosen;
  settings before;
  std::size_t tried = 0;  ///< earlier trials too
};

namespace detail {

/// The choices that a call makes, without running it. That of the routine itself is last, after those of its parts.
inline std::vector<decision> decisions_of(const queue& q, const std::function<void(const queue&)>& call) {
  std::vector<decision> made;
  const auto note = [&](const decision& each) { made.push_back(each); };
  const decision_observer observer = note;
  explain(queue::internals::observed(q, observer), call);
  return made;
}

inline std::string driver_of(const queue& q) { return device_text(q.device().get(), CL_DRIVER_VERSION); }

}  // namespace detail
}  // namespace gpublas
