#pragma once

#include <array>
#include <string_view>

#include "../../core/arithmetic.hpp"
#include "../description.hpp"
#include "sources.hpp"

namespace gpublas {

enum class engine {
  portable,  ///< OpenCL C 1.2, for any device and precision
  cpu,       ///< vector register tiles, one work-item to a work-group
  warp,      ///< NVIDIA's warp matrix instructions: half, bfloat16 and the two double precisions
  hopper,    ///< warpgroup matrix instructions on sm_90: half, bfloat16, and float as three bfloat16 planes
};

inline constexpr std::array all_engines{engine::portable, engine::cpu, engine::warp, engine::hopper};

/// Sizes count elements of a column-major C; a row-major C is computed as its transpose.
/// Fields left at zero come from the device's first database row that agrees with the others, else from the engine's
/// defaults. The rules are checked with the defaults.
struct gemm_params {
  gpublas::engine engine = gpublas::engine::portable;
  int tile_m = 0;   ///< rows of C that a work-group computes
  int tile_n = 0;   ///< columns of C that a work-group computes
  int tile_k = 0;   ///< steps of k that it holds in local memory at once
  int block_m = 0;  ///< rows held in registers by a work-item (portable, cpu) or a warp (warp)
  int block_n = 0;  ///< columns likewise
  int stages = 0;   ///< tiles in flight (warp, hopper)
  int run = 0;      ///< reals in a vector (portable, cpu)
  int spread = 0;   ///< k is cut until each compute unit has this many work-groups (portable, warp)

  friend constexpr bool operator==(const gemm_params&, const gemm_params&) = default;
};

namespace detail {

using gemm_knob = knob<gemm_params>;

/// All that differs between the engines, apart from how they are launched. Only `defaults` and `broken_rule` may be
/// called with parameters that break a rule.
struct engine_description {
  std::string_view name;
  std::string_view kernel;
  slice<source> sources;
  slice<gemm_knob> knobs;
  gemm_params (*defaults)(precision);
  std::string_view (*broken_rule)(const gemm_params&, precision);
  int (*group_items)(const gemm_params&);
  std::string_view (*misfit)(const gemm_params&, precision, const device_facts&);
};

}  // namespace detail
}  // namespace gpublas
