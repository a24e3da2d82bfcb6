#pragma once
// Describes the kernel that solves a block on the diagonal.

#include <algorithm>
#include <array>
#include <string>

#include "../../core/arithmetic.hpp"
#include "../common/sources.hpp"
#include "../description.hpp"

namespace gpublas {

/// For the blocks on the diagonal. The rest of a solve is products, which have their own parameters.
struct trsm_params {
  int block = 0;  ///< unknowns that one launch solves
  int items = 0;  ///< work-items in a work-group
  int team = 0;   ///< work-items that share a run of right-hand sides
  int run = 0;    ///< reals in a vector

  friend constexpr bool operator==(const trsm_params&, const trsm_params&) = default;
};

namespace detail {

template <>
struct family<trsm_params> {
  static constexpr std::string_view name = "trsm";

  // clang-format off
  static constexpr source block_cl{"trsm/block.cl",
#include "block.cl"
  };
  static constexpr auto sources = with_prelude(square_cl, block_cl, source{"trsm/careful.cl",
#include "careful.cl"
  }, source{"trsm/trsm.cl",
#include "trsm.cl"
  });
  // clang-format on

  static constexpr std::array<knob<trsm_params>, 4> all_knobs{{
      {"block", &trsm_params::block, {16, 32, 64, 128, 256}},
      {"items", &trsm_params::items, {1, 32, 64, 128, 256, 512}},
      {"team", &trsm_params::team, {1, 2, 4, 8, 16, 32, 64, 128}},
      {"run", &trsm_params::run, {2, 4, 8, 16}},
  }};
  static constexpr slice<knob<trsm_params>> knobs(const trsm_params& /*unused*/) { return all_knobs; }

  static constexpr trsm_params completed(const trsm_params& p, precision /*unused*/) {
    return filled_from(p, {.block = 32, .items = 64, .team = p.items == 1 ? 1 : 4, .run = 2});
  }

  static constexpr std::string_view broken_rule(const trsm_params& p, precision /*unused*/) {
    if (const std::string_view broken = broken_range(p, {}); !broken.empty()) return broken;
    return first_broken({
        {is_power_of_two(p.block) && p.block <= 256, "block must be a power of two up to 256"},
        {is_power_of_two(p.items) && p.items <= 1024, "items must be a power of two up to 1024"},
        {divides(p.team, p.items), "items must be a multiple of team"},
        run_rule(p.run),
        {p.run <= p.block, "run must be at most block"},
    });
  }

  static std::string_view misfit(const trsm_params& p, precision type, const device_facts& device) {
    const int triangle = p.block * (p.block + std::min(p.block, 8)) / 2 + p.block;
    const int reals = triangle * parts(type) + p.block * (p.items / p.team | 1) * p.run;
    return exceeded_limit(
        p.items, uses_ptx(device) && reals * real_bytes(type) <= nvidia_local_bytes ? 0 : reals * real_bytes(type),
        device);
  }

  /// The right-hand sides that a work-group solves at once.
  static constexpr std::size_t width(const trsm_params& p, precision type) {
    return static_cast<std::size_t>(p.items / p.team * p.run / parts(type));
  }

  enum option : int {
    unit_diagonal = block_cl.constant("UNIT_DIAGONAL"),
    backward = block_cl.constant("BACKWARD"),
    conjugate = block_cl.constant("CONJUGATE"),
    by_rows = block_cl.constant("BY_ROWS"),
    has_sums = block_cl.constant("HAS_SUMS"),
    skips_zero_unknowns = block_cl.constant("SKIPS_ZERO_UNKNOWNS"),
    skips_zero_factors = block_cl.constant("SKIPS_ZERO_FACTORS"),
  };

  static kernel_spec kernel(const trsm_params& p, precision type, const device_facts& device) {
    kernel_spec spec = common_kernel("trsm", sources, p.items, type, device);
    define_knobs(spec, p);
    return spec;
  }
};

}  // namespace detail

inline std::string to_string(const trsm_params& p) { return detail::knobs_text(p); }

}  // namespace gpublas
