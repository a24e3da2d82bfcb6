#pragma once
// Tunes one kernel for a program's own calls. gpublas-tuner is built on this, and adds a watch for crashes and hangs.

#include <algorithm>
#include <chrono>
#include <span>
#include <string_view>
#include <vector>

#include "overrides.hpp"
#include "tuning/runner.hpp"

namespace gpublas {
namespace detail {

/// `seconds_each` is what a trial has taken, or 0 if there has been none.
inline void search(trial_runner& runner, const kernel_family& kernel, const std::vector<raw_params>& space,
                   const starting_points& starts, const tune_options& options, double seconds, double seconds_each) {
  const auto start = std::chrono::steady_clock::now();

  for (std::size_t done = 0; done < options.most_trials;) {
    const double left = seconds - seconds_since(start);
    if (done != 0 && left < seconds_each / 2) return;
    // Early batches are small, since the model knows little, unless there are threads to spare.
    const double affordable = seconds_each > 0 ? left / seconds_each : 2;
    const auto wanted = static_cast<std::size_t>(
        std::clamp<double>(affordable, done == 0 ? 2 : 1, std::max(2 + done / 2, options.threads / 2)));
    const std::size_t count = std::max<std::size_t>(1, std::min({wanted, options.threads, options.most_trials - done}));
    const std::vector<raw_params> batch = next_candidates(kernel, space, starts, runner.tried(), count);
    if (batch.empty()) return;
    runner.try_all(batch);
    done += batch.size();
    seconds_each = seconds_since(start) / static_cast<double>(done);
  }
}

struct finalist {
  raw_params params;
  std::vector<double> times{};

  [[nodiscard]] double median() const { return quantile(times, 0.5); }
};

/// The finalists take turns in each round, so that a drifting clock treats them alike. Slow calls get fewer rounds.
inline void time_in_turns(const trial_runner& runner, std::span<finalist> all, std::span<const tuning_call> calls,
                          int least_rounds, int most_rounds) {
  const auto start = std::chrono::steady_clock::now();
  for (int round = 0; round < (seconds_since(start) < 1 ? most_rounds : least_rounds); ++round)
    for (finalist& each : all) each.times.push_back(runner.time(each.params, calls));
}

/// The current choice, unless it failed, and then the fastest few that seemed to beat it. Each is checked again, since
/// its trial may be from an earlier run.
inline std::vector<finalist> pick_finalists(trial_runner& runner, const raw_params& current) {
  constexpr std::size_t most = 4;
  std::vector<finalist> all;
  if (runner.tried().at(current) != failed_time && runner.passes_checks(current)) all.push_back({current});
  std::vector<std::pair<double, raw_params>> faster;
  for (const auto& [params, seconds] : runner.tried())
    if (seconds < runner.tried().at(current)) faster.emplace_back(seconds, params);
  std::sort(faster.begin(), faster.end());
  for (const auto& each : faster)
    if (all.size() < most && runner.passes_checks(each.second)) all.push_back({each.second});
  return all;
}

inline bool slows_a_related_call(const trial_runner& runner, const workload& work, const raw_params& challenger,
                                 const raw_params& current) {
  runner.build({current}, work.related, {});
  return std::any_of(work.related.begin(), work.related.end(), [&](const tuning_call& call) {
    std::array<finalist, 2> both{{{current}, {challenger}}};
    time_in_turns(runner, both, {&call, 1}, 1, 3);
    return quantile(both[1].times, 0) > 1.1 * quantile(both[0].times, 0);
  });
}

/// Times the finalists again, and keeps the current choice unless one clearly beats it.
inline tuning_record hold_final(trial_runner& runner, const workload& work, const raw_params& current) {
  std::vector<finalist> all = pick_finalists(runner, current);
  const bool is_defended = !all.empty() && all[0].params == current;
  time_in_turns(runner, all, work.timed, all.size() > 1 ? 5 : 1, all.size() > 1 ? 11 : 1);
  const auto chosen = [&](const finalist& winner) {
    tuning_record record = runner.record_of(winner.params);
    record.outcome = outcome::chosen;
    record.seconds = winner.median();
    record.seconds_before = is_defended ? all[0].median() : 0;
    return record;
  };
  const auto challengers = std::span{all}.subspan(is_defended ? 1 : 0);
  std::stable_sort(challengers.begin(), challengers.end(), [](auto& a, auto& b) { return a.median() < b.median(); });
  for (const finalist& each : challengers) {
    if (is_defended && !is_clearly_faster(each.times, all[0].times)) continue;
    runner.build({each.params}, work.final_checks, work.related);
    if (!runner.is_right(each.params, work.final_checks) || !runner.is_right(each.params, work.related)) continue;
    if (!is_defended || !slows_a_related_call(runner, work, each.params, current)) return chosen(each);
  }
  if (!is_defended) fail(errc::no_kernel, "tune: no parameters that were tried gave right results");
  return chosen(all[0]);
}

}  // namespace detail

/// Searches for the parameters of `kernel` that make the timed calls fastest, and sets them as an override on `q` for
/// the precision and the class of shapes of those calls. Parameters that give a wrong result are never chosen.
/// The candidates stay in the queue's program cache until clear_cache.
inline tuning_result tune(const queue& q, std::string_view kernel, const workload& work,
                          const tune_options& options = {}) {
  using namespace detail;
  const auto start = std::chrono::steady_clock::now();
  for (const auto* calls : {&work.timed, &work.checked, &work.final_checks, &work.related})
    for (const tuning_call& each : *calls)
      if (!each.enqueue || !each.fault) fail(errc::invalid_parameters, "tune: each call needs enqueue and fault");
  const kernel_family& family = find_family(kernel);
  trial_runner runner{q, family, work, options};
  const precision type = runner.current().type;
  const db::shape shape = runner.current().shape;
  const std::vector<raw_params> space = search_space(family, type, q.facts());
  const starting_points starts = find_starting_points(family, space, type, shape, q.facts(), options.from_defaults);
  const raw_params current = options.from_defaults ? starts.fallbacks.at(0) : runner.current().params;

  const bool is_resumed = runner.tried().contains(current);
  const auto first_trial = std::chrono::steady_clock::now();
  if (!is_resumed) runner.try_all({current});
  constexpr double share_of_search = 0.8;
  search(runner, family, space, starts, options, share_of_search * options.seconds - seconds_since(start),
         is_resumed ? 0 : seconds_since(first_trial));
  const tuning_record chosen = hold_final(runner, work, current);
  override_parameters(q, kernel, type, chosen.parameters, shape);
  if (options.on_record) options.on_record(chosen);
  return {chosen, to_settings(family, current), runner.tried().size()};
}

}  // namespace gpublas
