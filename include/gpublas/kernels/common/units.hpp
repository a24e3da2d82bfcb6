#pragma once
// The host's side of units.cl. Such kernels are a small part of their calls' time, so they have no parameters.

#include <algorithm>

#include "../../core/arithmetic.hpp"
#include "../description.hpp"

namespace gpublas::detail::units {

/// The most in one launch.
inline constexpr std::size_t max_count = std::size_t{1} << 31U;

inline int items(const device_facts& device) {
  int count = device.type == "cpu" ? 1 : 128;
  while (static_cast<std::size_t>(count) > device.max_group_items) count /= 2;
  return count;
}

inline int repeats(const device_facts& device) { return items(device) == 1 ? 128 : 1; }

inline std::size_t groups(std::size_t count, const device_facts& device) {
  return ceil_div(count, std::size_t{1} * items(device) * repeats(device));
}

inline kernel_spec kernel(std::string_view name, slice<source> sources, precision type, int run,
                          const device_facts& device) {
  kernel_spec spec = common_kernel(name, sources, items(device), type, device);
  return spec.define("ITEMS", items(device)).define("REPEATS", repeats(device)).define("RUN", run);
}

}  // namespace gpublas::detail::units
