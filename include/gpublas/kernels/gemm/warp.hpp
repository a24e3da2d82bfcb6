#pragma once
// Describes warp.cl.

#include <algorithm>

#include "params.hpp"

namespace gpublas::detail::warp_engine {

inline constexpr std::array<gemm_knob, 7> knobs{{
    {"tile_m", &gemm_params::tile_m, {8, 16, 32, 64, 128, 256}},
    {"tile_n", &gemm_params::tile_n, {16, 32, 64, 128, 256}},
    {"tile_k", &gemm_params::tile_k, {4, 8, 16, 32, 64, 128, 256}},
    {"block_m", &gemm_params::block_m, {8, 16, 32, 64}},
    {"block_n", &gemm_params::block_n, {16, 32, 64}},
    {"stages", &gemm_params::stages, {2, 3, 4, 5, 6}},
    {"spread", &gemm_params::spread, {1, 2, 4, 8}},
}};

/// Within the 48 KiB of local memory that the driver reports.
constexpr gemm_params defaults(precision type) {
  if (!is_double(type))
    return {.engine = engine::warp,
            .tile_m = 128,
            .tile_n = 128,
            .tile_k = 32,
            .block_m = 64,
            .block_n = 64,
            .stages = 2,
            .spread = 1};
  const int scale = parts(type);
  return {.engine = engine::warp,
          .tile_m = 64 / scale,
          .tile_n = 64,
          .tile_k = 16 / scale,
          .block_m = 32 / scale,
          .block_n = 32,
          .stages = 2,
          .spread = 1};
}

constexpr int group_items(const gemm_params& p) { return 32 * (p.tile_m / p.block_m) * (p.tile_n / p.block_n); }

/// For the transposition that needs most.
constexpr int local_bytes(const gemm_params& p, precision type) {
  const auto tile = [&](int rows) {
    const int padding = std::max(rows * (is_double(type) ? 4 : 8), p.tile_k * (type == precision::f64 ? 4 : 8));
    return rows * p.tile_k * parts(type) + padding;
  };
  return p.stages * (tile(p.tile_m) + tile(p.tile_n)) * stored_real_bytes(type);
}

/// The sums, two slices of k, and room for addresses. A kernel that has fewer spills in its loop, and NVIDIA's compiler
/// (CUDA 13.0) may then store a sum before the matrix unit has written it.
constexpr int registers(const gemm_params& p, precision type) {
  const int rows = p.block_m * parts(type);
  return rows * p.block_n * real_bytes(type) / 128 + (rows + p.block_n) / 2 + 64;
}

constexpr std::string_view broken_rule(const gemm_params& p, precision type) {
  const std::string_view in_shape = first_broken({
      {is_16_bit(type) || is_double(type), "the warp engine does not compute in float or complex float"},
      {is_power_of_two(p.tile_m) && is_power_of_two(p.tile_n) && is_power_of_two(p.tile_k),
       "tile sizes must be powers of two"},
      {std::max({p.tile_m, p.tile_n, p.tile_k}) <= 256, "tile sizes must be at most 256"},
      {divides(p.block_m, p.tile_m), "tile_m must be a multiple of block_m"},
      {divides(p.block_n, p.tile_n), "tile_n must be a multiple of block_n"},
      {divides(16, p.block_m * parts(type)) && divides(16, p.block_n), "a block must be a multiple of 16 by 16 reals"},
      {p.block_m * p.block_n * parts(type) * real_bytes(type) <= 16384, "a block must have at most 16 KiB of sums"},
      {p.tile_k * parts(type) * stored_real_bytes(type) >= 64, "tile_k must span at least 64 bytes"},
      {p.stages >= 2 && p.stages <= 8, "stages must be from 2 to 8"},
  });
  if (!in_shape.empty()) return in_shape;
  const int element_bytes = parts(type) * stored_real_bytes(type), copied_at_once = 16 * group_items(p);
  return first_broken({
      {group_items(p) <= 512, "a tile must have at most 16 blocks"},
      {registers(p, type) <= std::min(256, 65536 / group_items(p)), "a block must fit in the registers of its warp"},
      {std::min(p.tile_m, p.tile_n) * p.tile_k * element_bytes >= copied_at_once,
       "each tile needs 16 bytes for every work-item"},
      {std::max({p.tile_m, p.tile_n, p.tile_k}) * element_bytes <= copied_at_once,
       "a tile's side must be at most 16 bytes for every work-item"},
      {local_bytes(p, type) <= nvidia_local_bytes, "the stages must fit in 226 KiB"},
  });
}

inline std::string_view misfit(const gemm_params& /*unused*/, precision /*unused*/, const device_facts& device) {
  return device.nvidia_sm >= 80 ? "" : "the device is not an NVIDIA GPU of sm_80 or later";
}

inline constexpr engine_description description{"warp",   "gemm_warp", gemm_sources::warp, knobs,
                                                defaults, broken_rule, group_items,        misfit};

}  // namespace gpublas::detail::warp_engine
