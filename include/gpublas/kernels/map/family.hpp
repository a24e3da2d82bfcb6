#pragma once
// Describes the map kernels.

#include <algorithm>
#include <bit>

#include "../../core/argument_list.hpp"
#include "../stream.hpp"
#include "sources.hpp"

namespace gpublas {
namespace detail {

struct map_family {
  using params = stream_params<map_family>;
  static constexpr std::string_view name = "map";
  static constexpr int local_bytes(const params& p, precision type) {
    return p.items * p.runs * p.run * stored_real_bytes(type);
  }

  enum option : int {
    conjugate_x = map_sources::line_cl.constant("CONJUGATE_X"),
    conjugate_y = map_sources::line_cl.constant("CONJUGATE_Y"),
    x_times_y = map_sources::line_cl.constant("X_TIMES_Y"),
    swap = map_sources::line_cl.constant("SWAP"),
    rank_update = map_sources::line_cl.constant("RANK_UPDATE"),
    conjugate_row_x = map_sources::line_cl.constant("CONJUGATE_ROW_X"),
    conjugate_row_y = map_sources::line_cl.constant("CONJUGATE_ROW_Y"),
    real_diagonal = map_sources::line_cl.constant("REAL_DIAGONAL"),
    y_is_x = map_sources::line_cl.constant("Y_IS_X"),
  };

  enum factors : int {
    factors_given = map_sources::vectors_cl.constant("FACTORS_GIVEN"),
    factors_of_rot = map_sources::vectors_cl.constant("FACTORS_OF_ROT"),
    factors_of_rotm = map_sources::vectors_cl.constant("FACTORS_OF_ROTM"),
  };

  enum class form { vectors, pairs, batch, columns };

  static kernel_spec kernel(form which, const params& p, precision type, const device_facts& device) {
    constexpr std::array<std::string_view, 4> names{"map_vectors", "map_pairs", "map_batch", "map_columns"};
    const auto sources = which == form::columns ? slice<source>{map_sources::columns} : map_sources::vectors;
    kernel_spec spec = stream_kernel(names[static_cast<std::size_t>(which)], sources, p, type, device);
    spec.define("PAIRS", which == form::pairs).define("BATCHED", which == form::batch);
    return spec;
  }

  /// A team of work-items takes each of the parts of a line.
  struct grid {
    std::size_t team, parts, groups;

    [[nodiscard]] auto arguments() const { return packed<cl_uint2>(team, parts); }
  };

  static grid grid_for(const params& p, precision type, std::size_t length, std::size_t lines,
                       const device_facts& device) {
    const std::size_t items = ceil_div(length, run_elements(p, type) * p.runs * p.repeats);
    // A small team waits for memory many times in a row, so idle work-items join it.
    const std::size_t affordable = std::min(length, device.compute_units * 512 / lines);
    const std::size_t team = std::min<std::size_t>(p.items, std::max(std::bit_ceil(items), std::bit_floor(affordable)));
    const std::size_t parts = ceil_div(items, team);
    return {team, parts, parts * ceil_div(lines, p.items / team)};
  }
};

}  // namespace detail

using map_params = stream_params<detail::map_family>;

}  // namespace gpublas
