#pragma once

#include <span>
#include <string>
#include <vector>

#include "job.hpp"

namespace harness {

struct verdict {
  std::string fault;  ///< the first that was found; empty if the result is right
  double error = 0;   ///< norm of the error over norm of the right result, on the elements compared
};

inline constexpr double usual_effort = 4e7;

/// What a job must produce. Computed once, it can judge several results.
class judge {
 public:
  /// `work` must outlive the judge. See routine::expect for `effort`.
  explicit judge(const job& work, double effort = usual_effort);

  /// Compares the outputs, and checks that nothing around them was written.
  [[nodiscard]] verdict operator()(std::span<const host_array> results) const;

 private:
  const job& work_;
  double effort_;
  std::vector<std::vector<expectation>> expected_;
};

/// Uploads a job, calls it, and returns its outputs.
std::vector<host_array> run(const gb::queue& q, const job& work);

}  // namespace harness
