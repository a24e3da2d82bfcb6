#pragma once
// What to tune, in what order, and for what share of the time.

#include <span>
#include <string>
#include <vector>

#include "workloads.hpp"

namespace tuner {

/// An empty list selects all.
struct selection {
  std::string device{};
  std::vector<std::string> kernels{}, precisions{}, classes{};
  std::vector<std::string> shapes{}, forms{""};  ///< the user's own calls, in place of the usual ones
  std::string routine = "gemm";

  [[nodiscard]] std::vector<gb::precision> types(const gb::device_facts& device) const;
  [[nodiscard]] std::vector<const gb::detail::kernel_family*> families() const;
};

/// One kernel, precision and class of shapes.
struct task {
  const gb::detail::kernel_family* kernel;
  gb::precision type;
  gb::db::shape shape;
  tuner::calls calls;
  double weight = 1;

  /// As in "gemm float large".
  [[nodiscard]] std::string name() const;
};

/// The most used first, but those that `earlier` has a choice for come after all others.
std::vector<task> make_plan(const gb::queue& q, const selection& wanted, std::span<const gb::tuning_record> earlier);

/// The time for the first of the tasks that are left.
double share_of(std::span<const task> left, double seconds);

}  // namespace tuner
