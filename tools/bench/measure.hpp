#pragma once

#include <span>
#include <string>
#include <vector>

#include "trial.hpp"

namespace bench {

struct timing_options {
  int rounds = 5;
  double round_seconds = 0.05;
};

struct measurement {
  std::string library, detail;
  std::string fault;   ///< why the call failed or its result is wrong
  double seconds = 0;  ///< median for one call; 0 if the call failed
  double error = 0;
  bool is_peer = false;

  /// Whether it is gpublas, through any interface.
  [[nodiscard]] bool is_own() const { return library.starts_with("gpublas"); }
};

/// Checks each trial's first result, then times back-to-back calls by the wall clock. The libraries take turns in each
/// round, and each turn starts with as many calls again that are not timed.
std::vector<measurement> measure(const harness::job& work, std::span<const trial> trials,
                                 const timing_options& options);

}  // namespace bench
