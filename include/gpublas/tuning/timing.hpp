#pragma once
// Times calls, and says whether a difference is more than noise.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <vector>

#include "../runtime/queue.hpp"

namespace gpublas {
namespace detail {

inline double seconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
}

inline double quantile(std::vector<double> samples, double share) {
  std::sort(samples.begin(), samples.end());
  return samples.at(static_cast<std::size_t>(std::lround(share * static_cast<double>(samples.size() - 1))));
}

/// Whether `times` are below `others` by more than the noise. Entries of the same index were taken one after the other,
/// so their ratios are free of the clock's drift. The gain must be 2% and more than the ratios' spread. The medians,
/// which are what is reported, must agree.
inline bool is_clearly_faster(const std::vector<double>& times, const std::vector<double>& others) {
  std::vector<double> gains(times.size());
  for (std::size_t i = 0; i < times.size(); ++i) gains[i] = std::log(others.at(i) / times[i]);
  return quantile(gains, 0.5) > std::max(0.02, quantile(gains, 0.75) - quantile(gains, 0.25)) &&
         quantile(times, 0.5) < quantile(others, 0.5);
}

}  // namespace detail

/// The wall-clock time of one call, among calls that run back to back for at least 10 ms.
inline double seconds_per_call(const queue& q, const std::function<void(const queue&)>& call) {
  constexpr double least = 0.01;
  for (double calls = 1;;) {
    const auto start = std::chrono::steady_clock::now();
    for (long i = 0; i < static_cast<long>(calls); ++i) call(q);
    q.finish();
    const double seconds = detail::seconds_since(start);
    if (seconds >= least) return seconds / calls;
    calls = std::ceil(calls * std::min(100.0, 1.3 * least / seconds));
  }
}

}  // namespace gpublas
