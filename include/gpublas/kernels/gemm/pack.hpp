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

/// What becomes of an operand.
enum class treatment { in_place, inspected, aligned, planes };

/// An operand's copy, and the work-groups that make it.
struct copy {
  std::size_t groups = 0;
  std::size_t unit = 1;  ///< bytes of what the engine counts offsets in
  std::size_t line_bytes = 0, plane_bytes = 0, bytes = 0;
};

/// For an operand stored as `source_lines` lines of `length` elements.
constexpr copy plan_copy(precision type, treatment how, std::size_t source_lines, std::size_t length) {
  if (how == treatment::in_place) return {};
  const std::size_t reals = length * parts(type),
                    groups = ceil_div(reals, std::size_t{items} * run) * ceil_div(source_lines, lines);
  if (how == treatment::inspected) return {groups};
  if (how == treatment::aligned) {
    const std::size_t line_bytes = round_up(length * element_bytes(type), 128);
    return {groups, element_bytes(type), line_bytes, 0, line_bytes * source_lines};
  }
  const std::size_t line_bytes = round_up(2 * reals, 128), plane_bytes = line_bytes * source_lines * parts(type);
  return {groups, 2, line_bytes, plane_bytes, 3 * plane_bytes};
}

}  // namespace gpublas::detail::gemm_pack
