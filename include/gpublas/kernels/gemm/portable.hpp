#pragma once
// Describes portable.cl.

#include "params.hpp"

namespace gpublas::detail::portable_engine {

inline constexpr std::array<gemm_knob, 7> knobs{{
    {"tile_m", &gemm_params::tile_m, {4, 8, 16, 32, 64, 128, 256}},
    {"tile_n", &gemm_params::tile_n, {4, 8, 16, 32, 64, 128, 256}},
    {"tile_k", &gemm_params::tile_k, {4, 8, 16, 32}},
    {"block_m", &gemm_params::block_m, {2, 4, 8, 16}},
    {"block_n", &gemm_params::block_n, {2, 4, 8, 16}},
    {"run", &gemm_params::run, {2, 4}},
    {"spread", &gemm_params::spread, {1, 2, 4, 8, 16}},
}};

constexpr gemm_params defaults(precision type) {
  switch (type) {
    case precision::f64:
      return {.tile_m = 64, .tile_n = 64, .tile_k = 8, .block_m = 4, .block_n = 4, .run = 2, .spread = 2};
    case precision::cf32:
      return {.tile_m = 64, .tile_n = 64, .tile_k = 8, .block_m = 4, .block_n = 4, .run = 4, .spread = 2};
    case precision::cf64:
      return {.tile_m = 64, .tile_n = 32, .tile_k = 8, .block_m = 4, .block_n = 2, .run = 2, .spread = 2};
    default: return {.tile_m = 128, .tile_n = 64, .tile_k = 16, .block_m = 8, .block_n = 8, .run = 4, .spread = 2};
  }
}

constexpr std::string_view broken_rule(const gemm_params& p, precision type) {
  const int run_elements = p.run / parts(type);
  return first_broken({
      {p.run == 2 || p.run == 4 || p.run == 8, "run must be 2, 4 or 8"},
      {divides(p.block_m, p.tile_m), "tile_m must be a multiple of block_m"},
      {divides(p.block_n, p.tile_n), "tile_n must be a multiple of block_n"},
      {divides(run_elements, p.block_m), "block_m must be a whole number of runs"},
      {divides(run_elements, p.block_n), "block_n must be a whole number of runs"},
      {divides(run_elements, p.tile_k), "tile_k must be a whole number of runs"},
      {p.block_m * p.block_n * parts(type) <= 256, "a block must have at most 256 reals"},
      {p.tile_k <= 64, "tile_k must be at most 64"},
  });
}

constexpr int group_items(const gemm_params& p) { return p.tile_m / p.block_m * (p.tile_n / p.block_n); }

constexpr int local_bytes(const gemm_params& p, precision type) {
  const auto padded = [&](int rows) { return rows * parts(type) + (rows >= 32 ? p.run : 0); };
  return 2 * p.tile_k * (padded(p.tile_m) + padded(p.tile_n)) * real_bytes(type);
}

inline std::string_view misfit(const gemm_params& p, precision type, const device_facts& device) {
  return exceeded_limit(group_items(p), local_bytes(p, type), device);
}

inline constexpr engine_description description{
    "portable", "gemm_portable", gemm_sources::portable, knobs, defaults, broken_rule, group_items, misfit};

}  // namespace gpublas::detail::portable_engine
