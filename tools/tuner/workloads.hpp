#pragma once
// The calls that stand for each kernel and class of shapes.

#include <gpublas/tuning/workload.hpp>
#include <harness/job.hpp>
#include <string>
#include <vector>

namespace tuner {

namespace gb = gpublas;

/// See gb::workload.
struct calls {
  std::vector<harness::request> timed{}, checked{}, final_checks{}, related{};

  [[nodiscard]] std::string name() const;
};

calls standard_calls(std::string_view kernel, gb::db::shape shape, gb::precision type, const gb::device_facts& device);

/// A user's own calls, with the kernel's usual checks.
calls calls_around(std::vector<harness::request> timed, std::string_view kernel);

/// The request as it is timed: completed, and safe to repeat. Throws if an operand cannot fit the device.
harness::request for_timing(harness::request asked, const gb::device_facts& device);

/// Data and right results are made when a call is first used.
gb::workload make_workload(const gb::queue& q, const calls& wanted);

}  // namespace tuner
