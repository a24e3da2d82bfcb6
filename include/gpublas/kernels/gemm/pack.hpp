#pragma once
// Describes pack.cl.

#include "params.hpp"

namespace gpublas::detail::gemm_pack {

inline constexpr int items = 256, lines = 4, run = 4;

inline kernel_spec kernel(precision type, int planes) {
  kernel_spec spec{"gemm_pack", gemm_sources::pack, items};
  spec.define("PRECISION", type).define("PLANES", planes).define("ITEMS", items).define("LINES", lines);
  spec.define("RUN", run).define("USE_PTX", true);
  return spec;
}

/// Where an operand's copy lies, in packed reals, and the work-groups that make it.
struct copy {
  std::size_t ld = 0, plane = 0, bytes = 0, groups = 0;
};

/// `rows` x `depth` elements of A or B.
constexpr copy plan_copy(precision type, int planes, bool is_a, bool k_major, std::size_t rows, std::size_t depth) {
  const std::size_t real_rows = rows * (is_a ? parts(type) : 1), real_depth = depth * parts(type);
  const std::size_t real_size = planes == 1 ? stored_real_bytes(type) : 2;
  const std::size_t ld = round_up(k_major ? real_depth : real_rows, 128 / real_size);
  const std::size_t plane = ld * (k_major ? real_rows : real_depth);
  const std::size_t groups_across = ceil_div((k_major ? depth : rows) * parts(type), std::size_t{items} * run);
  return {ld, plane, plane * planes * real_size, groups_across * ceil_div(k_major ? rows : depth, lines)};
}

}  // namespace gpublas::detail::gemm_pack
