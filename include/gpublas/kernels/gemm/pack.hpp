#pragma once
// Describes pack.cl.

#include "params.hpp"

namespace gpublas::detail::gemm_pack {

inline constexpr int items = 256, lines = 4, run = 4;

inline kernel_spec kernel(precision type, int planes) {
  kernel_spec spec{"gemm_pack", gemm_sources::pack, items};
  spec.define("PRECISION", type).define("PLANES", planes).define("ITEMS", items).define("LINES", lines);
  return spec.define("RUN", run).define("USE_PTX", true).define("LISTS", true);
}

/// What becomes of an operand.
enum class treatment { in_place, inspected, aligned, planes };

/// An operand's copy, and the work-groups that make it.
struct copy {
  std::size_t groups = 0, members = 0;
  std::size_t unit = 1;  ///< bytes of what the engine counts offsets in
  std::size_t line_bytes = 0, plane_bytes = 0, member_bytes = 0;

  [[nodiscard]] constexpr std::size_t bytes() const { return saturated_offset(0, members, member_bytes); }
};

/// For an operand whose members are stored as `source_lines` lines of `length` elements.
constexpr copy plan_copy(precision type, treatment how, std::size_t source_lines, std::size_t length,
                         std::size_t members) {
  if (how == treatment::in_place) return {};
  const std::size_t reals = length * parts(type),
                    groups = ceil_div(
                        saturated_offset(0, members, ceil_div(reals, run) * ceil_div(source_lines, lines)), items);
  if (how == treatment::inspected) return {groups, members};
  // Whole cache lines, unless that would be much of the copy.
  const auto padded = [](std::size_t bytes) { return round_up(bytes, bytes > 256 ? 128 : 32); };
  if (how == treatment::aligned) {
    const std::size_t line_bytes = padded(length * element_bytes(type));
    return {groups, members, element_bytes(type), line_bytes, 0, round_up(line_bytes * source_lines, 128)};
  }
  const std::size_t line_bytes = round_up(2 * reals, 128), plane_bytes = line_bytes * source_lines * parts(type);
  return {groups, members, 2, line_bytes, plane_bytes, 3 * plane_bytes};
}

}  // namespace gpublas::detail::gemm_pack
