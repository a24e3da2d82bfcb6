#pragma once
// The vocabulary that kernel families describe themselves in.

#include <algorithm>
#include <array>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "../core/argument_list.hpp"
#include "../core/device.hpp"
#include "source.hpp"

namespace gpublas::detail {

/// A parameter that can be tuned. The kernel sees it as a macro with the same name in capitals.
template <class Params>
struct knob {
  std::string_view name;
  int Params::* member;
  std::array<int, 8> values;  ///< worth trying; zeros fill the rest

  [[nodiscard]] constexpr std::span<const int> candidates() const {
    return {values.begin(), std::find(values.begin(), values.end(), 0)};
  }
};

struct rule {
  bool holds;
  std::string_view sentence;
};

/// The sentence of the first rule that is broken, or nothing.
constexpr std::string_view first_broken(std::initializer_list<rule> rules) {
  for (const rule& each : rules)
    if (!each.holds) return each.sentence;
  return {};
}

/// OpenCL C has vectors of these widths.
constexpr rule run_rule(int run) {
  return {run == 2 || run == 4 || run == 8 || run == 16, "run must be 2, 4, 8 or 16"};
}

/// Safe to ask before any rule has vouched for the divisor.
constexpr bool divides(int divisor, int value) { return divisor > 0 && value % divisor == 0; }

/// Specialised once for each parameter struct, with: `name`; `knobs(params)`; `completed(params, precision)`, which
/// fills the fields left at zero; `broken_rule(params, precision)`; and `misfit(params, precision, device)`, which says
/// why the device cannot run them.
template <class Params>
struct family;

inline std::string_view exceeded_limit(int group_items, int local_bytes, const device_facts& device) {
  return first_broken({
      {static_cast<std::size_t>(group_items) <= device.max_group_items, "the work-group is too large for the device"},
      {static_cast<std::size_t>(local_bytes) <= device.local_bytes, "the device has too little local memory"},
  });
}

/// `params` with the knobs that it leaves at zero taken from `other`.
template <class Params>
constexpr Params filled_from(Params params, const Params& other) {
  for (const knob<Params>& each : family<Params>::knobs(params))
    if (params.*each.member == 0) params.*each.member = other.*each.member;
  return params;
}

/// The rules of every family. `blank` has what is not a knob, such as the engine, and zeros otherwise.
template <class Params>
constexpr std::string_view broken_range(const Params& params, Params blank) {
  for (const knob<Params>& each : family<Params>::knobs(params)) {
    if (params.*each.member < 1 || params.*each.member > 16384) return "each parameter must be from 1 to 16384";
    blank.*each.member = params.*each.member;
  }
  return first_broken({{blank == params, "a parameter is set that this kernel does not have"}});
}

/// Where the kernels' own data starts in the scratch memory. Before it are the guard word and counters, which kernels
/// find at zero and leave at zero.
inline constexpr std::size_t scratch_start = 16384;

/// NVIDIA's driver reports 48 KiB, but gives a kernel's own arrays up to this much. Where a card has less, the build
/// fails and the next candidate is tried.
inline constexpr int nvidia_local_bytes = 226 * 1024;

inline bool uses_ptx(const device_facts& device) { return device.nvidia_sm >= 80; }

/// A kernel with the macros of the common sources.
inline kernel_spec common_kernel(std::string_view name, slice<source> sources, int items, precision type,
                                 const device_facts& device) {
  kernel_spec spec{name, sources, static_cast<std::size_t>(items)};
  spec.define("PRECISION", type).define("SCRATCH_START", static_cast<int>(scratch_start));
  if (uses_ptx(device)) spec.define("USE_PTX", true);
  if (device.type == "cpu") spec.define("UNALIGNED_RUNS", true);
  return spec;
}

template <class Params>
void define_knobs(kernel_spec& kernel, const Params& params) {
  for (const knob<Params>& each : family<Params>::knobs(params)) kernel.define(each.name, params.*each.member);
}

/// As in "tile_m=128 tile_n=64".
template <class Params>
std::string knobs_text(const Params& params) {
  std::string result;
  for (const knob<Params>& each : family<Params>::knobs(params))
    result += text(result.empty() ? "" : " ", each.name, "=", params.*each.member);
  return result;
}

}  // namespace gpublas::detail
