#pragma once
// Which parameters to try next. Each try costs a build, so a model of the times so far is worth its arithmetic.
// The answer depends only on the trials, so a search resumes from a results file with no other state.

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <numeric>
#include <vector>

#include "space.hpp"

namespace gpublas::detail {

inline constexpr double failed_time = std::numeric_limits<double>::infinity();

/// The seconds of each set that was tried, or failed_time.
using trial_times = std::map<raw_params, double>;

/// A Gaussian process over the logarithm of the time, for one engine. Sets are alike if few doublings lie between.
class time_model {
 public:
  time_model(const raw_variant& variant, const std::vector<raw_params>& untried, const trial_times& tried,
             double best_of_all)
      : variant_{&variant} {
    const auto best =
        std::min_element(tried.begin(), tried.end(), [](auto& a, auto& b) { return a.second < b.second; });
    const bool has_time = best != tried.end() && best->second != failed_time;
    // An engine that only fails is tried ever less.
    const double least = has_time ? std::log(best->second) : std::log(best_of_all) + 0.25 * (tried.size() + 1);
    if (untried.empty()) return;
    const raw_params& centre = has_time ? best->first : untried[untried.size() / 2];
    const auto add_nearest = [&](const std::vector<raw_params>& sets, std::size_t most) {
      std::vector<point> all;
      all.reserve(sets.size());
      // Until it is known better, a set is the slower the farther it is from the best.
      for (const raw_params& each : sets) all.push_back({each, least + slope * doublings(variant, each, centre)});
      std::stable_sort(all.begin(), all.end(), [](const point& a, const point& b) { return a.mean < b.mean; });
      points_.insert(points_.end(), all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(most, all.size())));
    };
    std::vector<raw_params> known;
    for (const auto& each : tried) known.push_back(each.first);
    add_nearest(known, most_known);
    const std::size_t known_count = points_.size();
    add_nearest(untried, most_open);
    // How slow a bad set is says little about its neighbours.
    for (std::size_t i = 0; i < known_count; ++i)
      learn(i, std::min(std::log(tried.at(points_[i].params)), least + 5 * spread));
  }

  struct proposal {
    double gain = -1;  ///< the expected improvement; negative if there is no set left
    std::size_t index = 0;
  };

  [[nodiscard]] proposal propose(double best_seconds) const {
    proposal best;
    for (std::size_t i = 0; i < points_.size(); ++i) {
      if (points_[i].is_known) continue;
      const double deviation = spread * std::sqrt(std::max(points_[i].variance, 1e-9));
      const double z = (std::log(best_seconds) - points_[i].mean) / deviation;
      const double below = std::erfc(-z / std::numbers::sqrt2) / 2;
      const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
      const double gain = std::max(0.0, deviation * (z * below + density));
      if (gain > best.gain) best = {gain, i};
    }
    return best;
  }

  /// Supposes that it turns out as expected, so that the rest of a batch looks elsewhere.
  raw_params take(const proposal& taken) {
    learn(taken.index, points_[taken.index].mean);
    return points_[taken.index].params;
  }

 private:
  /// The deviation of a guess, its rise for each doubling, and the doublings over which a time says something.
  static constexpr double spread = 0.3, slope = 0.07, reach = 6, noise = 0.01;
  static constexpr std::size_t most_known = 150, most_open = 1500;

  struct point {
    raw_params params;
    double mean, variance = 1;
    bool is_known = false;
    std::vector<double> shares{};  ///< its row of the covariances' Cholesky factor
  };

  void learn(std::size_t index, double log_time) {
    points_[index].is_known = true;
    const point seen = points_[index];
    const double deviation = std::sqrt(std::max(seen.variance, 0.0) + noise);
    for (point& each : points_) {
      if (each.is_known) continue;
      const double explained = std::inner_product(seen.shares.begin(), seen.shares.end(), each.shares.begin(), 0.0);
      const double share = (std::exp(-doublings(*variant_, each.params, seen.params) / reach) - explained) / deviation;
      each.shares.push_back(share);
      each.mean += share * (log_time - seen.mean) / deviation;
      each.variance -= share * share;
    }
  }

  const raw_variant* variant_;
  std::vector<point> points_;
};

inline double best_time(const trial_times& tried) {
  double best = failed_time;
  for (const auto& each : tried) best = std::min(best, each.second);
  return best;
}

/// Up to `count` sets that have not been tried, the most promising first; none once all have.
inline std::vector<raw_params> next_candidates(const kernel_family& kernel, const std::vector<raw_params>& space,
                                               const starting_points& starts, const trial_times& tried,
                                               std::size_t count) {
  constexpr std::size_t trials_before_fallbacks = 12;
  std::vector<raw_params> batch;
  const auto add_untried = [&](const std::vector<raw_params>& sets) {
    for (const raw_params& each : sets)
      if (batch.size() < count && !tried.contains(each) && std::count(batch.begin(), batch.end(), each) == 0)
        batch.push_back(each);
  };
  const double best = best_time(tried);
  add_untried(starts.promising);
  if (best == failed_time || tried.size() + count > trials_before_fallbacks) add_untried(starts.fallbacks);
  if (best == failed_time) add_untried(space);
  if (batch.size() == count || best == failed_time) return batch;

  std::vector<time_model> models;
  for (const raw_variant& variant : kernel.variants) {
    std::vector<raw_params> untried;
    trial_times own;
    for (const raw_params& each : space)
      if (&kernel.variant_of(each) == &variant && !tried.contains(each) &&
          std::count(batch.begin(), batch.end(), each) == 0)
        untried.push_back(each);
    for (const auto& each : tried)
      if (&kernel.variant_of(each.first) == &variant) own.insert(each);
    // An engine is entered at a starting point, where it has one.
    if (!own.empty() || tried.size() >= trials_before_fallbacks) models.emplace_back(variant, untried, own, best);
  }
  while (batch.size() < count) {
    time_model* winner = nullptr;
    time_model::proposal top;
    for (time_model& each : models)
      if (const auto offer = each.propose(best); offer.gain > top.gain) top = offer, winner = &each;
    if (winner == nullptr) break;
    batch.push_back(winner->take(top));
  }
  if (batch.empty()) add_untried(starts.fallbacks), add_untried(space);
  return batch;
}

}  // namespace gpublas::detail
