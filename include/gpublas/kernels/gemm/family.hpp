#pragma once
// The GEMM engines as one family.

#include <array>
#include <string>

#include "cpu.hpp"
#include "hopper.hpp"
#include "portable.hpp"
#include "warp.hpp"

namespace gpublas {
namespace detail {

constexpr const engine_description& describe(engine which) {
  switch (which) {
    case engine::cpu: return cpu_engine::description;
    case engine::warp: return warp_engine::description;
    case engine::hopper: return hopper_engine::description;
    default: return portable_engine::description;
  }
}

template <>
struct family<gemm_params> {
  static constexpr std::string_view name = "gemm";

  static constexpr slice<gemm_knob> knobs(const gemm_params& p) { return describe(p.engine).knobs; }

  static constexpr gemm_params completed(const gemm_params& p, precision type) {
    return filled_from(p, describe(p.engine).defaults(type));
  }

  static constexpr std::string_view broken_rule(const gemm_params& p, precision type) {
    if (const std::string_view broken = broken_range(p, {.engine = p.engine}); !broken.empty()) return broken;
    if (std::max({p.tile_m, p.tile_n, p.tile_k, p.block_m, p.block_n}) > 2048)
      return "tiles and blocks must be at most 2048 on a side";
    return describe(p.engine).broken_rule(p, type);
  }

  static std::string_view misfit(const gemm_params& p, precision type, const device_facts& device) {
    return describe(p.engine).misfit(p, type, device);
  }
};

/// Whether join_in_place.cl can join the cuts of so many tiles. Each warp has a counter.
inline bool can_join_in_place(const gemm_params& p, std::size_t tiles, const device_facts& device) {
  const auto items = static_cast<std::size_t>(describe(p.engine).group_items(p));
  return uses_ptx(device) && items % 32 == 0 && p.block_m * p.block_n % 4 == 0 &&
         tiles * (items / 32) <= scratch_start / 4 - 2;
}

/// What an engine's kernel is compiled for, apart from its parameters.
struct gemm_variant {
  precision input, result;
  bool a_k_major = false, b_k_major = false;
  bool has_lists = false, has_triangles = false;
  int epilogue = 0;                ///< as in epilogue.cl
  bool joins = false;              ///< as in join_in_place.cl
  bool is_misaligned = false;      ///< as in warp.cl
  bool gathers_patches = false;    ///< as in patches.cl
  bool gathers_structure = false;  ///< as in factors.cl
};

/// The macros of the sources that store sums. Where `is_general`, one build serves with and without lists and
/// triangles.
inline kernel_spec& define_store(kernel_spec& spec, const gemm_variant& variant, bool is_general) {
  spec.define("RESULT", variant.result).define("EPILOGUE", variant.epilogue);
  return spec.define("LISTS", is_general || variant.has_lists).define("TRIANGLES", is_general || variant.has_triangles);
}

inline kernel_spec gemm_kernel(const gemm_params& p, const gemm_variant& variant, int nvidia_sm) {
  const engine_description& described = describe(p.engine);
  kernel_spec spec{described.kernel, described.sources, static_cast<std::size_t>(described.group_items(p)),
                   p.engine == engine::hopper};
  define_store(spec.define("PRECISION", variant.input), variant, p.engine == engine::cpu);
  for (const gemm_knob& each : described.knobs)
    if (each.member != &gemm_params::spread) spec.define(each.name, p.*each.member);
  // The CPU engine's transposition matters only while it packs, so one build serves all four.
  if (p.engine == engine::cpu) return spec.define("UNALIGNED_RUNS", true).define("ANY_TILE", true);
  spec.define("A_K_MAJOR", variant.a_k_major).define("B_K_MAJOR", variant.b_k_major);
  spec.define("PLANES", p.engine == engine::hopper ? hopper_engine::planes(variant.input) : 1);
  if (variant.joins || p.engine == engine::hopper) spec.define("JOINS", true);
  if (p.engine == engine::portable)
    return spec.define("PATCHES", variant.gathers_patches).define("STRUCTURED", variant.gathers_structure);
  if (p.engine == engine::warp) spec.define("MISALIGNED", variant.is_misaligned);
  return spec.define("USE_PTX", true).define("NVIDIA_SM", nvidia_sm).define("RUN", is_16_bit(variant.result) ? 4 : 2);
}

}  // namespace detail

constexpr std::string_view name(engine which) { return detail::describe(which).name; }

/// As in "engine=hopper tile_m=256 tile_n=128 tile_k=64 stages=4".
inline std::string to_string(const gemm_params& p) {
  return detail::text("engine=", name(p.engine), " ", detail::knobs_text(p));
}

}  // namespace gpublas
