#pragma once
// The host's side of task.cl.

#include <algorithm>
#include <cstdint>

#include "params.hpp"

namespace gpublas::detail {

/// The positions that each line of a matrix has: from `before` its own number to `after` it.
struct gemm_band {
  static constexpr std::int64_t open = INT32_MAX;
  std::int64_t before = open, after = open;

  [[nodiscard]] constexpr bool is_open() const { return before == open && after == open; }

  /// For the part that starts at this line and position.
  [[nodiscard]] constexpr gemm_band from(std::size_t line, std::size_t position) const {
    const std::int64_t shift = static_cast<std::int64_t>(position) - static_cast<std::int64_t>(line);
    return {before == open ? open : before + shift, after == open ? open : after - shift};
  }
};

/// The tiles of one member.
struct tile_grid {
  std::size_t rows, columns;

  [[nodiscard]] constexpr std::size_t tiles() const { return rows * columns; }
};

/// For an m x n C whose columns have `band`. A triangle is folded as in task.cl.
constexpr tile_grid grid_for(std::size_t m, std::size_t n, std::size_t tile_m, std::size_t tile_n, gemm_band band) {
  const std::size_t columns = ceil_div(n, tile_n);
  if (band.is_open()) return {ceil_div(m, tile_m), columns};
  const auto row = [m](std::size_t column, std::int64_t further) {
    return static_cast<std::size_t>(
        std::clamp<std::int64_t>(static_cast<std::int64_t>(column) + further, 0, static_cast<std::int64_t>(m)));
  };
  const auto tiles_in = [&](std::size_t column) {
    const std::size_t first = row(column * tile_n, -band.before),
                      end = row(std::min(n, (column + 1) * tile_n), band.after);
    return end > first ? ceil_div(end, tile_m) - first / tile_m : 0;
  };
  tile_grid folded{0, ceil_div(columns, 2)};
  for (std::size_t column = 0, other = columns - 1; column < folded.columns; ++column, --other)
    folded.rows = std::max(folded.rows, tiles_in(column) + (other != column ? tiles_in(other) : 0));
  return folded;
}

/// Into how many cuts k goes, so that `groups` work-groups become enough for the device. Joining them is a launch of
/// its own, which takes about as long as `least_steps`.
constexpr std::size_t cuts_for(const gemm_params& p, std::size_t groups, std::size_t k, std::size_t compute_units) {
  constexpr std::size_t least_steps = 24, least_cut_steps = 3;
  const std::size_t steps = k / p.tile_k;
  if (groups == 0 || steps < least_steps) return 1;
  return std::clamp<std::size_t>(compute_units * p.spread / groups, 1, steps / least_cut_steps);
}

}  // namespace gpublas::detail
