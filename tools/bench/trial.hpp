#pragma once
// A trial is a job that one library is ready to run again and again.

#include <chrono>
#include <functional>
#include <harness/job.hpp>
#include <optional>
#include <string>
#include <vector>

namespace bench {

namespace gb = gpublas;

struct trial {
  std::string library;
  std::function<void()> call;  ///< may return before the work is done
  std::function<void()> wait;
  std::function<std::vector<harness::host_array>()> results;  ///< not set for a baseline
  std::string detail{};
  std::chrono::milliseconds rest{};  ///< how long the library keeps the processor busy after its last call
  bool is_peer = false;              ///< another BLAS library
};

/// A trial of `call` on copies of the job's operands on the queue's device.
trial opencl_trial(std::string library, const gb::queue& q, const harness::job& work,
                   const std::function<std::function<void()>(harness::buffers)>& bind);

trial gpublas_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> eventless_trial(const gb::queue& q, const harness::job& work);
/// With the kernels and parameters of a device that the library has never heard of.
std::optional<trial> portable_trial(const gb::queue& q, const harness::job& work);

/// Each peer gives nothing for a job that it has no routine for, or a device that it does not run on.
std::optional<trial> clblast_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> cublas_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> openblas_trial(const gb::queue& q, const harness::job& work);

/// Our own libclblast.so.1 and libblas.so.3, and the least that a call on host arrays could take.
std::optional<trial> clblast_api_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> netlib_api_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> transfers_trial(const gb::queue& q, const harness::job& work);

/// Baselines: a kernel that copies as many bytes as a large job moves, and for a small job one that does nothing.
std::optional<trial> copy_trial(const gb::queue& q, const harness::job& work);
std::optional<trial> launch_trial(const gb::queue& q, const harness::job& work);
/// The same launch with the job's buffers and an event: what the driver takes for any call that returns one.
std::optional<trial> event_trial(const gb::queue& q, const harness::job& work);

}  // namespace bench
