#include "measure.hpp"

#include <algorithm>
#include <cmath>
#include <harness/verify.hpp>
#include <thread>

namespace bench {
namespace {

double seconds_per_call(const trial& subject, int calls) {
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < calls; ++i) subject.call();
  subject.wait();
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count() / calls;
}

int calls_per_round(const trial& subject, double round_seconds) {
  int calls = 1;
  double each = seconds_per_call(subject, calls);
  while (calls * each < round_seconds / 8) each = seconds_per_call(subject, calls *= 4);
  return static_cast<int>(std::ceil(round_seconds / each));
}

measurement check(const trial& subject, const harness::judge& judge) {
  try {
    const double seconds = seconds_per_call(subject, 1);
    const harness::verdict found = subject.results ? judge(subject.results()) : harness::verdict{};
    return {subject.library, subject.detail, found.fault, seconds, found.error, subject.is_peer};
  } catch (const std::runtime_error& failure) {
    return {subject.library, subject.detail, failure.what()};
  }
}

}  // namespace

std::vector<measurement> measure(const harness::job& work, std::span<const trial> trials,
                                 const timing_options& options) {
  const harness::judge judge{work, 1e7};
  std::vector<measurement> found;
  for (const trial& each : trials) found.push_back(check(each, judge));

  std::vector<int> calls(trials.size());
  std::vector<std::vector<double>> samples(trials.size());
  for (const trial& each : trials) std::this_thread::sleep_for(each.rest);
  for (int round = 0; round < options.rounds; ++round) {
    for (std::size_t i = 0; i < trials.size(); ++i) {
      if (found[i].seconds == 0) continue;
      if (round == 0) calls[i] = calls_per_round(trials[i], options.round_seconds);
      // A GPU at its power limit lowers its clock, and the next library would start with that clock.
      seconds_per_call(trials[i], calls[i]);
      samples[i].push_back(seconds_per_call(trials[i], calls[i]));
      std::this_thread::sleep_for(trials[i].rest);
    }
  }
  for (std::size_t i = 0; i < trials.size(); ++i) {
    std::sort(samples[i].begin(), samples[i].end());
    if (!samples[i].empty()) found[i].seconds = samples[i][samples[i].size() / 2];
  }
  return found;
}

}  // namespace bench
