#pragma once
// Describes the passes that come before and after an engine, or in its place: stage.cl, join.cl, mend.cl and direct.cl.

#include "../common/units.hpp"
#include "family.hpp"

namespace gpublas::detail::gemm_passes {

/// Reals in a run. Staged lines are padded to 32 bytes.
constexpr int run(precision type) { return is_double(type) ? 4 : 8; }
constexpr std::size_t run_elements(precision type) { return static_cast<std::size_t>(run(type) / parts(type)); }

inline kernel_spec stage_kernel(precision type, const device_facts& device) {
  return units::kernel("gemm_stage", gemm_sources::stage, type, run(type), device);
}

inline kernel_spec mend_kernel(precision type, const device_facts& device) {
  kernel_spec spec = units::kernel("gemm_mend", gemm_sources::mend, type, run(type), device);
  return define_store(spec.define("ANY_TILE", true), {type, type}, true);
}

inline kernel_spec direct_kernel(precision type, const device_facts& device) {
  kernel_spec spec = units::kernel("gemm_direct", gemm_sources::direct, type, 2, device);
  return define_store(spec.define("ANY_TILE", true), {type, type}, false);
}

/// The work-groups of direct.cl for a structured factor of this side, or 0 if an engine would be quicker.
inline std::size_t direct_groups(std::size_t side, std::size_t lines, precision type, const device_facts& device) {
  const auto items = static_cast<std::size_t>(units::items(device));
  if (items == 1 || side == 0 || side > items) return 0;
  const std::size_t groups = ceil_div(lines, items / side);
  return groups * side * parts(type) * real_bytes(type) <= 4096 * device.compute_units ? groups : 0;
}

inline constexpr int join_run = 4;

/// The elements from one column of partial sums to the next.
constexpr std::size_t partial_ld(std::size_t rows, precision type) { return round_up(rows, join_run / parts(type)); }

inline bool joins_in_teams(precision type, const device_facts& device) {
  return units::repeats(device) == 1 &&
         std::size_t{1} * units::items(device) * join_run * real_bytes(type) <= device.local_bytes;
}

inline kernel_spec join_kernel(const gemm_variant& variant, const device_facts& device) {
  kernel_spec spec = units::kernel("gemm_join", gemm_sources::join, variant.input, join_run, device);
  return define_store(spec.define("TEAMS", joins_in_teams(variant.input, device)), variant, true);
}

/// The work-items that share a run of C: as many as leave each about eight cuts.
inline std::size_t join_team(std::size_t cuts, precision type, const device_facts& device) {
  const std::size_t most = joins_in_teams(type, device) ? std::min(units::items(device), 32) : 1;
  std::size_t team = 1;
  while (team < most && 8 * team < cuts) team *= 2;
  return team;
}

}  // namespace gpublas::detail::gemm_passes
