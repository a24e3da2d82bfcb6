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

/// How k is shared among work-groups.
struct cutting {
  std::size_t cuts = 1;
  bool joins_in_place = false;
};

/// As many cuts as make `groups` work-groups enough for the device. Times count steps of k.
constexpr cutting cuts_for(const gemm_params& p, std::size_t groups, std::size_t k, std::size_t compute_units,
                           bool may_join_in_place) {
  constexpr std::size_t launch_time = 24, least_cut_time = 3;
  // One warp reads them one after another.
  constexpr std::size_t most_in_place = 16;
  const std::size_t steps = k / p.tile_k;
  if (groups == 0 || steps < (may_join_in_place ? launch_time / 2 : launch_time)) return {};
  const std::size_t cuts =
      std::clamp<std::size_t>(compute_units * std::max(p.spread, 1) / groups, 1, steps / least_cut_time);
  const std::size_t fewer = std::min(cuts, most_in_place);
  if (may_join_in_place && cuts > 1 && steps / fewer <= steps / cuts + launch_time / 2) return {fewer, true};
  return {cuts};
}

/// Whether a work-group's sums take so many registers that a compute unit runs no other beside it.
constexpr bool runs_alone(const gemm_params& p, precision type) {
  return p.tile_m * p.tile_n * parts(type) * real_bytes(type) >= 128 * 1024;
}

/// Work-groups that run alone go in rounds, and a few cuts may fill out the last. Otherwise the cuts stay as `given`.
constexpr cutting cuts_for_rounds(const gemm_params& p, std::size_t groups, std::size_t k, std::size_t compute_units,
                                  cutting given) {
  constexpr std::size_t most = 4, join_time = 10;
  const auto time = [&](std::size_t cuts) {
    return ceil_div(groups * cuts, compute_units) * (k / p.tile_k / cuts + (cuts > 1 ? join_time : 0));
  };
  for (std::size_t cuts = given.cuts + 1; cuts <= most; ++cuts)
    if (time(cuts) * 21 < time(given.cuts) * 20) given = {cuts, true};
  return given;
}

}  // namespace gpublas::detail
