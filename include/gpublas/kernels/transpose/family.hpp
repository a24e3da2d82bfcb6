#pragma once
// Describes transpose.cl.

#include <algorithm>
#include <array>
#include <string>

#include "../../core/arithmetic.hpp"
#include "../common/sources.hpp"
#include "../description.hpp"

namespace gpublas {

struct transpose_params {
  int items = 0;  ///< work-items in a work-group
  int tile = 0;   ///< the side of the square that it turns
  int run = 0;    ///< reals in a vector

  friend constexpr bool operator==(const transpose_params&, const transpose_params&) = default;
};

namespace detail {

template <>
struct family<transpose_params> {
  static constexpr std::string_view name = "transpose";

  // clang-format off
  static constexpr auto sources = with_prelude(source{"transpose/transpose.cl",
#include "transpose.cl"
  });
  // clang-format on

  static constexpr std::array<knob<transpose_params>, 3> all_knobs{{
      {"items", &transpose_params::items, {1, 64, 128, 256}},
      {"tile", &transpose_params::tile, {16, 32, 64}},
      {"run", &transpose_params::run, {2, 4, 8}},
  }};
  static constexpr slice<knob<transpose_params>> knobs(const transpose_params& /*unused*/) { return all_knobs; }

  static constexpr transpose_params completed(const transpose_params& p, precision type) {
    return filled_from(p, {.items = 128, .tile = 32, .run = 16 / stored_real_bytes(type)});
  }

  static constexpr std::string_view broken_rule(const transpose_params& p, precision /*unused*/) {
    if (const std::string_view broken = broken_range(p, {}); !broken.empty()) return broken;
    return first_broken({
        {is_power_of_two(p.items) && is_power_of_two(p.tile), "items and tile must be powers of two"},
        {p.tile <= 128, "tile must be at most 128"},
        run_rule(p.run),
        {p.run <= p.tile, "run must be at most tile"},
    });
  }

  /// The elements in a memory sector, if the tile has room for them.
  static constexpr int halo(const transpose_params& p, precision type) {
    return std::min(p.tile, 32 / static_cast<int>(element_bytes(type)));
  }

  static std::string_view misfit(const transpose_params& p, precision type, const device_facts& device) {
    return exceeded_limit(p.items, p.tile * (halo(p, type) + p.tile + 1) * parts(type) * real_bytes(type), device);
  }

  static kernel_spec kernel(const transpose_params& p, precision type, const device_facts& device) {
    kernel_spec spec = common_kernel("transpose", sources, p.items, type, device);
    define_knobs(spec.define("HALO", halo(p, type)), p);
    return spec;
  }
};

}  // namespace detail

inline std::string to_string(const transpose_params& p) { return detail::knobs_text(p); }

}  // namespace gpublas
