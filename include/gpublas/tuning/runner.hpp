#pragma once
// Builds, checks and times one kernel's candidates on a workload, and keeps the record.

#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "search.hpp"
#include "workload.hpp"

namespace gpublas::detail {

class trial_runner {
 public:
  /// The caller keeps all four alive.
  trial_runner(const queue& q, const kernel_family& kernel, const workload& work, const tune_options& options)
      : q_{q}, kernel_{kernel}, work_{work}, options_{options}, current_{first_decision()} {
    for (const tuning_record& each : options.earlier) recall(each);
  }

  [[nodiscard]] const decision& current() const { return current_; }
  [[nodiscard]] const trial_times& tried() const { return tried_; }

  /// Builds in parallel all that these calls need with each of the sets.
  void build(const std::vector<raw_params>& sets, std::span<const tuning_call> calls,
             std::span<const tuning_call> more) const {
    announce(sets);
    in_parallel(sets.size() * (calls.size() + more.size()), options_.threads, [&](std::size_t i) {
      const std::size_t call = i / sets.size();
      explain(pinned_to(sets[i % sets.size()]),
              (call < calls.size() ? calls[call] : more[call - calls.size()]).enqueue);
    });
  }

  /// Builds a batch, then checks and times each. Nothing is compiled while a call is timed.
  void try_all(const std::vector<raw_params>& batch) {
    build(batch, work_.timed, work_.checked);
    for (const raw_params& each : batch) {
      if (!passes_checks(each)) continue;
      double seconds = time(each, work_.timed);
      // Only a set that might win is worth more rounds.
      for (int round = 0; round < 2 && seconds < 1.3 * best_time(tried_); ++round)
        seconds = std::min(seconds, time(each, work_.timed));
      keep(each, outcome::timed, seconds);
    }
  }

  /// The checks that every candidate gets. A failure is recorded.
  bool passes_checks(const raw_params& params) {
    // Asked twice, because a device may refuse a kernel only at its launch, and the database's then stands in.
    return is_taken(params) && is_right(params, work_.checked) && is_right(params, work_.timed) && is_taken(params);
  }

  bool is_right(const raw_params& params, std::span<const tuning_call> calls) {
    for (const tuning_call& each : calls) {
      announce({params});
      if (const std::string fault = each.fault(pinned_to(params)); !fault.empty()) {
        keep(params, outcome::wrong, 0, fault);
        return false;
      }
    }
    return true;
  }

  /// The geometric mean, so that short calls count as much as long ones.
  [[nodiscard]] double time(const raw_params& params, std::span<const tuning_call> calls) const {
    double logarithms = 0;
    for (const tuning_call& each : calls) {
      announce({params});
      logarithms += std::log(options_.timer(pinned_to(params), each.enqueue));
    }
    return std::exp(logarithms / static_cast<double>(calls.size()));
  }

  [[nodiscard]] tuning_record record_of(const raw_params& params) const {
    return {q_.facts(),     driver_,    std::string{kernel_.name},   current_.type,
            current_.shape, work_.name, to_settings(kernel_, params)};
  }

 private:
  [[nodiscard]] std::optional<decision> decision_for(const queue& q, const tuning_call& call) const {
    std::optional<decision> last;
    for (decision& each : decisions_of(q, call.enqueue))
      if (each.kernel == kernel_.name) last = std::move(each);
    return last;
  }

  [[nodiscard]] decision first_decision() const {
    std::optional<decision> first;
    for (const tuning_call& each : work_.timed) {
      const std::optional<decision> made = decision_for(q_, each);
      if (!made) fail(errc::invalid_parameters, "tune: a timed call does not use the kernel ", kernel_.name);
      if (!first) first = made;
      if (made->type != first->type || made->shape != first->shape)
        fail(errc::invalid_parameters, "tune: the timed calls differ in precision or in class of shapes");
      // A call that the current choice does not suit has a later candidate.
      if (made->passed_over < first->passed_over) first = made;
    }
    if (!first) fail(errc::invalid_parameters, "tune: there is no call to time");
    return *first;
  }

  void recall(const tuning_record& old) {
    if (old.device.name != q_.facts().name || old.driver != driver_ || old.kernel != kernel_.name ||
        old.type != current_.type || old.outcome == outcome::chosen)
      return;
    if (!is_harmful(old.outcome) && (old.workload != work_.name || old.shape != current_.shape)) return;
    const raw_params params = checked(kernel_, to_params(kernel_, old.parameters), old.type);
    double& seconds = tried_[params];
    if (seconds != failed_time) seconds = old.outcome == outcome::timed ? old.seconds : failed_time;
  }

  [[nodiscard]] queue pinned_to(const raw_params& params) const {
    return queue::internals::with_pin(q_, {origin::pin, kernel_.name, current_.type, {}, params});
  }

  void announce(const std::vector<raw_params>& sets) const {
    if (!options_.on_start) return;
    std::vector<tuning_record> records;
    records.reserve(sets.size());
    // As they should be recorded if nothing more is heard.
    for (const raw_params& each : sets) records.emplace_back(record_of(each)).outcome = outcome::crashed;
    options_.on_start(records);
  }

  /// Whether any timed call runs with these parameters.
  bool is_taken(const raw_params& params) {
    announce({params});
    std::string reason;
    for (const tuning_call& each : work_.timed) {
      const std::optional<decision> made = decision_for(pinned_to(params), each);
      if (made && made->origin == origin::pin) return true;
      if (made) reason = made->pin_refusal;
    }
    keep(params, outcome::refused, 0, reason);
    return false;
  }

  void keep(const raw_params& params, outcome result, double seconds, const std::string& note = {}) {
    tried_[params] = result == outcome::timed ? seconds : failed_time;
    tuning_record record = record_of(params);
    record.outcome = result;
    record.seconds = seconds;
    record.note = note;
    if (options_.on_record) options_.on_record(record);
  }

  const queue& q_;
  const kernel_family& kernel_;
  const workload& work_;
  const tune_options& options_;
  const std::string driver_ = driver_of(q_);
  const decision current_;
  trial_times tried_;
};

}  // namespace gpublas::detail
