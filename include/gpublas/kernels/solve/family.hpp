#pragma once
// Describes the triangular solvers.

#include <array>
#include <string>

#include "../../core/arithmetic.hpp"
#include "../description.hpp"
#include "sources.hpp"

namespace gpublas {

enum class solver {
  blocks,   ///< a work-group solves a panel, and a matrix-vector product comes before each; for any device
  serial,   ///< the same with one work-item, for CPUs
  chained,  ///< one launch, in which work-groups wait for each other; for NVIDIA's sm_70 and later
};

inline constexpr std::array all_solvers{solver::blocks, solver::serial, solver::chained};

constexpr std::string_view name(solver which) {
  constexpr std::array names{"blocks", "serial", "chained"};
  return names[static_cast<std::size_t>(which)];
}

struct solve_params {
  gpublas::solver solver = gpublas::solver::blocks;
  int block = 0;  ///< unknowns in local memory at once
  int items = 0;  ///< work-items in a work-group (blocks, chained)
  int panel = 0;  ///< unknowns between two matrix-vector products (blocks, serial)
  int run = 0;    ///< reals in a vector (serial)

  friend constexpr bool operator==(const solve_params&, const solve_params&) = default;
};

namespace detail {

template <>
struct family<solve_params> {
  static constexpr std::string_view name = "solve";

  static constexpr knob<solve_params> items{"items", &solve_params::items, {32, 64, 128, 256}};
  static constexpr knob<solve_params> block{"block", &solve_params::block, {8, 16, 32, 64}};
  static constexpr knob<solve_params> panel{"panel", &solve_params::panel, {64, 128, 256, 512, 1024}};
  static constexpr std::array group_knobs{block, items, panel};
  static constexpr std::array<knob<solve_params>, 3> serial_knobs{
      {{"block", &solve_params::block, {1024, 4096, 16384}}, panel, {"run", &solve_params::run, {4, 8, 16}}}};

  static constexpr slice<knob<solve_params>> knobs(const solve_params& p) {
    if (p.solver == solver::serial) return serial_knobs;
    return {group_knobs.data(), p.solver == solver::blocks ? 3U : 2U};
  }

  static constexpr solve_params completed(const solve_params& p, precision type) {
    return filled_from(
        p, {.block = p.solver == solver::serial ? 1024 : 32, .items = 128, .panel = 256, .run = 32 / real_bytes(type)});
  }

  static constexpr std::string_view broken_rule(const solve_params& p, precision /*unused*/) {
    if (const std::string_view broken = broken_range(p, {.solver = p.solver}); !broken.empty()) return broken;
    if (p.solver == solver::serial)
      return first_broken({
          run_rule(p.run),
          {p.panel <= p.block, "panel must be at most block"},
      });
    return first_broken({
        {is_power_of_two(p.block) && is_power_of_two(p.items), "block and items must be powers of two"},
        {p.block <= 128, "block must be at most 128"},
        {p.items >= p.block && p.items <= p.block * p.block, "items must be from block to its square"},
    });
  }

  static constexpr int group_items(const solve_params& p) { return p.solver == solver::serial ? 1 : p.items; }

  static std::string_view misfit(const solve_params& p, precision type, const device_facts& device) {
    if (p.solver == solver::chained && device.nvidia_sm < 70)
      return "the device is not an NVIDIA GPU of sm_70 or later";
    const int elements = p.solver == solver::serial ? p.block + p.run : p.block * (p.block + 4) + p.items + 2;
    return exceeded_limit(group_items(p), elements * parts(type) * real_bytes(type), device);
  }

  enum option : int {
    unit_diagonal = solve_sources::panel_cl.constant("UNIT_DIAGONAL"),
    backward = solve_sources::panel_cl.constant("BACKWARD"),
  };

  static kernel_spec kernel(const solve_params& p, precision type, const device_facts& device) {
    const bool serial = p.solver == solver::serial;
    kernel_spec spec = common_kernel(serial ? "solve_serial" : "solve_blocks",
                                     serial ? slice<source>{solve_sources::serial} : solve_sources::blocks,
                                     group_items(p), type, device);
    spec.define("BLOCK", p.block).define("ITEMS", group_items(p)).define("RUN", serial ? p.run : 2).define("RUNS", 1);
    spec.define("CHAINED", p.solver == solver::chained);
    return spec;
  }
};

}  // namespace detail

inline std::string to_string(const solve_params& p) {
  return detail::text("solver=", name(p.solver), " ", detail::knobs_text(p));
}

}  // namespace gpublas
