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

  static constexpr std::span<const gemm_knob> knobs(const gemm_params& p) { return describe(p.engine).knobs; }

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

/// What an engine's kernel is compiled for, apart from its parameters.
struct gemm_variant {
  precision input, result;
  bool a_k_major, b_k_major;
};

inline kernel_spec gemm_kernel(const gemm_params& p, const gemm_variant& variant, int nvidia_sm) {
  const engine_description& described = describe(p.engine);
  kernel_spec spec{described.kernel, described.sources, static_cast<std::size_t>(described.group_items(p)),
                   p.engine == engine::hopper};
  spec.define("PRECISION", variant.input).define("RESULT", variant.result);
  define_knobs(spec, p);
  // The CPU engine's transposition matters only while it packs, so one build serves all four.
  if (p.engine == engine::cpu) return spec.define("UNALIGNED_RUNS", true);
  spec.define("A_K_MAJOR", variant.a_k_major).define("B_K_MAJOR", variant.b_k_major);
  if (p.engine == engine::portable) return spec;
  spec.define("USE_PTX", true).define("NVIDIA_SM", nvidia_sm).define("RUN", is_16_bit(variant.result) ? 4 : 2);
  return spec.define("PLANES", p.engine == engine::hopper ? hopper_engine::planes(variant.input) : 1);
}

}  // namespace detail

constexpr std::string_view name(engine which) { return detail::describe(which).name; }

/// As in "engine=hopper tile_m=256 tile_n=128 tile_k=64 stages=4".
inline std::string to_string(const gemm_params& p) {
  return detail::text("engine=", name(p.engine), " ", detail::knobs_text(p));
}

}  // namespace gpublas
