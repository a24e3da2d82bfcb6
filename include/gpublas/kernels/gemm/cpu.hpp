#pragma once
// Describes cpu.cl.

#include <algorithm>

#include "params.hpp"

namespace gpublas::detail::cpu_engine {

inline constexpr std::array<gemm_knob, 6> knobs{{
    {"tile_m", &gemm_params::tile_m, {32, 64, 96, 128, 192, 256, 384, 512}},
    {"tile_n", &gemm_params::tile_n, {48, 96, 192, 264, 384, 528}},
    {"tile_k", &gemm_params::tile_k, {32, 64, 128, 192, 256}},
    {"block_m", &gemm_params::block_m, {4, 8, 16, 24, 32, 48, 64}},
    {"block_n", &gemm_params::block_n, {4, 6, 8, 12}},
    {"run", &gemm_params::run, {2, 4, 8, 16}},
}};

/// Twelve 256-bit sums, which any x86 with AVX holds in registers, in 32 KiB of local memory.
constexpr gemm_params defaults(precision type) {
  const int run = 32 / real_bytes(type);
  const int block_m = 2 * run / parts(type);
  return {.engine = engine::cpu,
          .tile_m = 3 * block_m,
          .tile_n = 48,
          .tile_k = 48 / parts(type),
          .block_m = block_m,
          .block_n = 6,
          .run = run};
}

constexpr std::string_view broken_rule(const gemm_params& p, precision type) {
  return first_broken({
      run_rule(p.run),
      {divides(p.block_m, p.tile_m), "tile_m must be a multiple of block_m"},
      {divides(p.block_n, p.tile_n), "tile_n must be a multiple of block_n"},
      {divides(p.run, p.block_m * parts(type)), "block_m must be a whole number of runs"},
      {divides(p.run, p.tile_k * parts(type)), "tile_k must be a whole number of runs"},
      {p.block_m * p.block_n * parts(type) <= 32 * p.run, "a block must have at most 32 runs"},
  });
}

constexpr int group_items(const gemm_params& /*unused*/) { return 1; }

constexpr int local_bytes(const gemm_params& p, precision type) {
  const int rows = p.tile_m * parts(type), depth = p.tile_k * parts(type), strip_columns = p.block_n * p.run;
  const int strip = strip_columns * depth + std::max(strip_columns, p.tile_k) * p.run;
  return (rows * p.tile_n + rows * depth + strip) * real_bytes(type);
}

inline std::string_view misfit(const gemm_params& p, precision type, const device_facts& device) {
  if (device.type != "cpu") return "the device is not a CPU";
  return exceeded_limit(1, local_bytes(p, type), device);
}

inline constexpr engine_description description{"cpu",    "gemm_cpu",  gemm_sources::cpu, knobs,
                                                defaults, broken_rule, group_items,       misfit};

/// The part of C that one work-group takes.
struct share {
  std::size_t height, width;
};

/// Equal shares no larger than a tile, in a number that keeps every core busy to the end of all members.
constexpr share share_out(const gemm_params& p, std::size_t m, std::size_t n, std::size_t members, std::size_t cores) {
  const auto block_m = static_cast<std::size_t>(p.block_m), block_n = static_cast<std::size_t>(p.block_n);
  const auto cut = [](std::size_t size, std::size_t count, std::size_t block) {
    return round_up(ceil_div(size, count), block);
  };
  share each{cut(m, ceil_div(m, p.tile_m), block_m), cut(n, ceil_div(n, p.tile_n), block_n)};
  for (;;) {
    const std::size_t down = ceil_div(m, each.height), across = ceil_div(n, each.width);
    const bool busy = 20 * down * across * members >= 19 * round_up(down * across * members, cores);
    const bool can_lower = each.height > block_m, can_narrow = each.width > 4 * block_n;
    if (busy || !(can_lower || can_narrow)) return each;
    if (can_narrow && (each.width >= each.height || !can_lower)) {
      each.width = std::min(cut(n, across + 1, block_n), each.width - block_n);
    } else {
      each.height = std::min(cut(m, down + 1, block_m), each.height - block_m);
    }
  }
}

}  // namespace gpublas::detail::cpu_engine
