#pragma once
// Describes hopper.cl.

#include <algorithm>

#include "params.hpp"

namespace gpublas::detail::hopper_engine {

inline constexpr std::array<gemm_knob, 4> knobs{{
    {"tile_m", &gemm_params::tile_m, {32, 64, 128, 192, 256}},
    {"tile_n", &gemm_params::tile_n, {64, 128}},
    {"tile_k", &gemm_params::tile_k, {16, 32, 64}},
    {"stages", &gemm_params::stages, {2, 3, 4, 5, 6}},
}};

/// A single product of planes can be off by more than a float's rounding. From this k on, that is well inside the error
/// bound of a float sum.
inline constexpr std::size_t min_split_k = 128;

constexpr int planes(precision type) { return is_16_bit(type) ? 1 : 3; }

constexpr gemm_params defaults(precision type) {
  if (is_16_bit(type)) return {.engine = engine::hopper, .tile_m = 256, .tile_n = 128, .tile_k = 64, .stages = 4};
  return {
      .engine = engine::hopper, .tile_m = 128 / parts(type), .tile_n = 128, .tile_k = 64 / parts(type), .stages = 2};
}

constexpr std::string_view broken_rule(const gemm_params& p, precision type) {
  const int rows = p.tile_m * parts(type), depth = p.tile_k * parts(type);
  const std::string_view in_shape = first_broken({
      {!is_double(type), "the hopper engine does not compute in double or complex double"},
      {divides(64, rows) && rows <= 256, "tile_m must be 64, 128, 192 or 256 reals"},
      {is_16_bit(type) || rows + depth * 3 / 4 <= 216, "the sums and planes of floats must fit in registers"},
      {p.tile_n == 64 || p.tile_n == 128, "tile_n must be 64 or 128"},
      {depth == 32 || depth == 64, "tile_k must be 32 or 64 reals"},
      {p.stages >= 2 && p.stages <= 16, "stages must be from 2 to 16"},
  });
  if (!in_shape.empty()) return in_shape;
  const int local_bytes = p.stages * (2 * planes(type) * rows + stored_real_bytes(type) * p.tile_n) * depth + 1536;
  return first_broken({{local_bytes <= nvidia_local_bytes, "the stages must fit in 226 KiB"}});
}

constexpr int group_items(const gemm_params& p) { return 2 * p.tile_n + 128; }

inline std::string_view misfit(const gemm_params& /*unused*/, precision /*unused*/, const device_facts& device) {
  return device.nvidia_sm == 90 ? "" : "the device is not an NVIDIA GPU of sm_90";
}

inline constexpr engine_description description{"hopper", "gemm_hopper", gemm_sources::hopper, knobs,
                                                defaults, broken_rule,   group_items,          misfit};

/// A work-group's two tensor maps.
inline constexpr std::size_t group_map_bytes = 256;

/// The tasks of one launch, as hopper_tasks.cl reads them, and the scratch memory that they need.
struct schedule {
  std::size_t groups, whole_tiles, cut_tiles, cuts;
  std::size_t partial_bytes;
};

/// Cuts the tiles of the last round as often as pays, within `max_partial_bytes`.
constexpr schedule plan_tasks(const gemm_params& p, precision type, std::size_t tiles, std::size_t k,
                              std::size_t compute_units, std::size_t max_partial_bytes) {
  const std::size_t last_round = tiles % compute_units;
  const std::size_t steps = ceil_div(k, p.tile_k);
  const std::size_t tile_bytes = sizeof(float) * p.tile_m * parts(type) * p.tile_n;
  // Times count steps of k through the matrix unit. Writing or reading a tile's partial sums is like this many:
  constexpr std::size_t transfer_time = 256;
  const std::size_t step_time = std::size_t{is_16_bit(type) ? 1U : 6U} * p.tile_k * parts(type);

  std::size_t best_cuts = 1, best_time = steps * step_time;
  for (std::size_t cuts = 2; cuts <= std::min<std::size_t>(steps, 64); ++cuts) {
    if (last_round == 0 || last_round * cuts * tile_bytes > max_partial_bytes) break;
    const std::size_t rounds = ceil_div(last_round * cuts, compute_units);
    const std::size_t time =
        rounds * (ceil_div(steps, cuts) * step_time + 2 * transfer_time) + cuts * transfer_time / 2;
    if (time < best_time) best_cuts = cuts, best_time = time;
  }
  const std::size_t cut_tiles = best_cuts > 1 ? last_round : 0;
  const std::size_t groups = std::min(compute_units, tiles + cut_tiles * (best_cuts - 1));
  return {groups, tiles - cut_tiles, cut_tiles, best_cuts, cut_tiles * best_cuts * tile_bytes};
}

}  // namespace gpublas::detail::hopper_engine
