#pragma once
// Describes the passes that come before and after an engine: stage.cl, join.cl and mend.cl.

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
