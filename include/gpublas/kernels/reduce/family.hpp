#pragma once
// Describes the reduce kernels.

#include <algorithm>

#include "../stream.hpp"
#include "sources.hpp"

namespace gpublas {
namespace detail {

struct reduce_family {
  using params = stream_params<reduce_family>;
  static constexpr std::string_view name = "reduce";

  /// No total_t is larger.
  static constexpr int total_bytes = 32;
  static constexpr int local_bytes(const params& p, precision /*unused*/) { return p.items * total_bytes; }

  enum class form { sum, dot, dot_in_double, norm, search };
  enum term : int {
    plain = 0,
    magnitude = reduce_sources::result_cl.constant("MAGNITUDE"),
    smallest = reduce_sources::result_cl.constant("SMALLEST"),
  };

  enum option : int {
    conjugate_x = reduce_sources::reduce_cl.constant("CONJUGATE_X"),
    conjugate_result = reduce_sources::reduce_cl.constant("CONJUGATE_RESULT"),
    wide_result = reduce_sources::reduce_cl.constant("WIDE_RESULT"),
  };

  static kernel_spec kernel(form which, const params& p, precision type, const device_facts& device) {
    const auto& sources = which == form::norm     ? reduce_sources::norm
                          : which == form::search ? reduce_sources::search
                                                  : reduce_sources::sum;
    kernel_spec spec = stream_kernel("reduce", sources, p, type, device);
    // FORM only keeps the programs apart in the cache.
    spec.define("FORM", static_cast<int>(which)).define("SUMS_IN_DOUBLE", which == form::dot_in_double);
    spec.define("MULTIPLIES", which == form::dot || which == form::dot_in_double);
    return spec;
  }

  struct grid {
    std::size_t rounds, groups;
    bool fits;  ///< in the kernel's 32-bit positions
  };

  /// Many work-groups keep each running sum short, and few keep the last step short.
  static constexpr grid grid_for(const params& p, precision type, std::size_t size, std::size_t scratch_limit) {
    const std::size_t round = run_elements(p, type) * p.runs * p.items;
    const std::size_t room = (scratch_limit - std::min(scratch_limit, scratch_start)) / total_bytes;
    const std::size_t rounds =
        std::max<std::size_t>(p.repeats, ceil_div(ceil_div(size, round), std::clamp<std::size_t>(room, 1, 4096)));
    return {rounds, std::max<std::size_t>(1, ceil_div(size, rounds * round)), rounds * round <= std::size_t{1} << 30U};
  }
};

}  // namespace detail

using reduce_params = stream_params<detail::reduce_family>;

}  // namespace gpublas
