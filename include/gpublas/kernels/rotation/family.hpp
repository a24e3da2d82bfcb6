#pragma once
// Describes rotation.cl, which has nothing to tune.

#include "../common/sources.hpp"
#include "../description.hpp"

namespace gpublas::detail {

// clang-format off
inline constexpr auto rotation_sources = with_prelude(source{"rotation/rotation.cl",
#include "rotation.cl"
});
// clang-format on

/// `name` is "rotg" or "rotmg".
inline kernel_spec rotation_kernel(std::string_view name, precision type, const device_facts& device) {
  return common_kernel(name, rotation_sources, 1, type, device).define("RUN", 2);
}

}  // namespace gpublas::detail
