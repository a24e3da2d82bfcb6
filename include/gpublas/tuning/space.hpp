#pragma once
// The parameters that are worth trying on a device. All of them obey the rules and fit, so none costs a vain build.

#include <algorithm>
#include <cmath>
#include <vector>

#include "families.hpp"

namespace gpublas::detail {

inline bool is_usable(const kernel_family& kernel, const raw_params& params, precision type,
                      const device_facts& device) {
  return kernel.broken_rule(params, type).empty() && kernel.misfit(params, type, device).empty();
}

/// Every combination of the values that the kernel's description suggests.
inline std::vector<raw_params> search_space(const kernel_family& kernel, precision type, const device_facts& device) {
  std::vector<raw_params> space;
  for (const raw_variant& variant : kernel.variants) {
    std::size_t combinations = 1;
    for (const raw_knob& each : variant.knobs) combinations *= each.candidates.size();
    for (std::size_t number = 0; number < combinations; ++number) {
      raw_params params = variant.blank;
      std::size_t rest = number;
      for (const raw_knob& each : variant.knobs) {
        params[each.field] = each.candidates[rest % each.candidates.size()];
        rest /= each.candidates.size();
      }
      if (is_usable(kernel, params, type, device)) space.push_back(params);
    }
  }
  return space;
}

/// How far apart two sets are, in the knobs of `variant` that both have.
inline double doublings(const raw_variant& variant, const raw_params& from, const raw_params& to) {
  double ratio = 1;
  for (const raw_knob& each : variant.knobs) {
    const auto [least, most] = std::minmax(from[each.field], to[each.field]);
    if (least != 0) ratio = ratio * most / least;
  }
  return std::log2(ratio);
}

/// Guesses to try before searching around the best.
struct starting_points {
  std::vector<raw_params> promising;  ///< engines that the device has no row for, and what suits other devices
  std::vector<raw_params> fallbacks;  ///< its first row for each engine, in the database's order
};

/// The set of another engine that is most like `model`. Its defaults are for large calls, so they only break ties.
inline raw_params nearest_set(const kernel_family& kernel, const std::vector<raw_params>& space,
                              const raw_params& defaults, const raw_params& model) {
  const raw_variant& variant = kernel.variant_of(defaults);
  const auto distance = [&](const raw_params& each) {
    return 4 * doublings(variant, each, model) + doublings(variant, each, defaults);
  };
  raw_params nearest = defaults;
  for (const raw_params& each : space)
    if (&kernel.variant_of(each) == &variant && distance(each) < distance(nearest)) nearest = each;
  return nearest;
}

/// With `only_defaults`, rows for a device, an architecture, a vendor or a type are ignored.
inline starting_points find_starting_points(const kernel_family& kernel, const std::vector<raw_params>& space,
                                            precision type, db::shape shape, const device_facts& device,
                                            bool only_defaults) {
  constexpr std::size_t most_borrowed = 3;
  const auto has_variant = [&](const std::vector<raw_params>& list, const raw_params& params) {
    return std::any_of(list.begin(), list.end(),
                       [&](const raw_params& each) { return &kernel.variant_of(each) == &kernel.variant_of(params); });
  };
  const auto is_of_same_kind = [&](const db::row<raw_params>& row) {
    return (row.scope == db::scope::architecture || row.scope == db::scope::vendor) &&
           row.key.starts_with("simd") == (device.type == "cpu");
  };
  starting_points found;
  std::vector<raw_params> borrowed;
  std::string_view last_key;
  for (const db::row<raw_params>& each : kernel.rows(type)) {
    if (only_defaults && each.scope != db::scope::any) continue;
    if (!db::is_for(each, shape) || !is_usable(kernel, each.params, type, device)) continue;
    if (db::applies(each, device, shape)) {
      if (!has_variant(found.fallbacks, each.params)) found.fallbacks.push_back(each.params);
    } else if (is_of_same_kind(each) && each.key != last_key && borrowed.size() < most_borrowed) {
      borrowed.push_back(each.params);
      last_key = each.key;
    }
  }
  for (const raw_variant& variant : kernel.variants) {
    const raw_params defaults = kernel.completed(variant.blank, type);
    if (has_variant(found.fallbacks, defaults) || !is_usable(kernel, defaults, type, device)) continue;
    found.promising.push_back(defaults);
    if (!found.fallbacks.empty())
      borrowed.insert(borrowed.begin(), nearest_set(kernel, space, defaults, found.fallbacks[0]));
  }
  found.promising.insert(found.promising.end(), borrowed.begin(), borrowed.end());
  return found;
}

}  // namespace gpublas::detail
