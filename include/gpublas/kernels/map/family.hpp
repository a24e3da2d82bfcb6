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

  /// As in line.cl and columns.cl.
  enum option : int {
    conjugate_x = 1,
    conjugate_y = 2,
    x_times_y = 4,
    swap = 8,
    rank_update = 16,
    conjugate_row_x = 32,
    conjugate_row_y = 64,
    real_diagonal = 128
  };
  /// As in vectors.cl.
  enum factors : int { factors_given, factors_of_rot, factors_of_rotm };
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

    [[nodiscard]] auto arguments() const {
      return argument_list(static_cast<cl_uint>(team), static_cast<cl_uint>(parts));
    }
  };

  static constexpr grid grid_for(const params& p, precision type, std::size_t length, std::size_t lines) {
    const std::size_t items = ceil_div(length, run_elements(p, type) * p.runs * p.repeats);
    const std::size_t team = std::min<std::size_t>(p.items, std::bit_ceil(items)), parts = ceil_div(items, team);
    return {team, parts, parts * ceil_div(lines, p.items / team)};
  }
};

}  // namespace detail

using map_params = stream_params<detail::map_family>;

}  // namespace gpublas
