#pragma once
// Made-up times for a kernel's parameters, so that tests of the search need no clock.

#include <cmath>
#include <gpublas/tuning/search.hpp>
#include <random>
#include <utility>

namespace tests {

/// A rough bowl around one set. Neighbouring knobs act together too, as tiles and blocks do.
class landscape {
 public:
  landscape(const gpublas::detail::raw_variant& variant, const gpublas::detail::raw_params& best, std::uint64_t seed)
      : variant_{variant}, best_{best}, seed_{seed} {}

  /// 1 for the best set, and more for any other.
  double operator()(const gpublas::detail::raw_params& params) const {
    std::mt19937_64 weights{seed_};
    const auto weight = [&] { return static_cast<double>(weights() % 100) / 600; };
    double cost = 0, previous = 0;
    std::uint64_t hash = seed_;
    for (const auto& each : variant_.knobs) {
      const double away = std::log2(params[each.field]) - std::log2(best_[each.field]);
      cost += weight() * std::pow(std::abs(away), 1.5);
      cost += weight() * std::abs(away + std::exchange(previous, away));
      hash = hash * 6364136223846793005U + static_cast<std::uint64_t>(params[each.field]);
    }
    return params == best_ ? 1 : std::exp(cost + static_cast<double>((hash >> 20U) % 100) / 2500);
  }

 private:
  const gpublas::detail::raw_variant& variant_;
  gpublas::detail::raw_params best_;
  std::uint64_t seed_;
};

}  // namespace tests
