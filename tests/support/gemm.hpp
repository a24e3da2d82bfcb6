#pragma once
// What the tests of GEMM share.

#include <gpublas/routines/gemm.hpp>
#include <harness/convert.hpp>

#include "support.hpp"

namespace tests {

/// A CPU's compiler takes seconds for each kernel, so there each precision tries only part of the variants.
inline bool builds_are_slow() { return shared_queue().facts().type == "cpu"; }

/// The default parameters of each engine that has this precision and runs on the device.
inline std::vector<gb::gemm_params> engines_for(gb::precision type) {
  using family = gb::detail::family<gb::gemm_params>;
  std::vector<gb::gemm_params> usable;
  for (const gb::engine each : gb::all_engines) {
    const gb::gemm_params params = family::completed({.engine = each}, type);
    if (family::broken_rule(params, type).empty() && family::misfit(params, type, shared_queue().facts()).empty())
      usable.push_back(params);
  }
  return usable;
}

/// What gb::explain says of the job.
inline std::string choice_for(const gb::queue& q, const harness::job& work) {
  return explain(q, work, upload(q, work));
}

inline bool uses(gb::engine wanted, const gb::queue& q, const harness::job& work) {
  return choice_for(q, work).starts_with(gb::detail::text("engine=", name(wanted)));
}

}  // namespace tests
