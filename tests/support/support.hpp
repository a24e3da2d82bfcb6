#pragma once
// What the tests share. GPUBLAS_DEVICE chooses the device that they run on.

#include <complex>
#include <functional>
#include <gpublas/runtime/queue.hpp>
#include <harness/verify.hpp>
#include <string>
#include <vector>

#include "catch.hpp"

namespace gb = gpublas;

#define ALL_SCALARS gb::half, gb::bfloat16, float, double, std::complex<float>, std::complex<double>

namespace tests {

using harness::number;

/// One queue for the whole run, so that each kernel is built once.
const gb::queue& shared_queue();

/// A new command queue in the shared context, out of order if the device can.
gb::queue out_of_order_queue();
/// Runs the kernels that an unknown, large GPU would get, on whatever the device is.
gb::queue gpu_shaped_queue();

/// Says that the rest of a test does not run here, and why.
void skip(const std::string& reason);

/// Whether the device has this precision. Skips if not.
bool device_has(gb::precision type);

/// Prints the device. Returns Meson's status for a skipped test if all was skipped, and else 0.
int finish_run();

/// NaNs that must stay untouched around each operand.
inline constexpr harness::spacing guards{512, 0, 512};

/// Runs the job, and checks its outputs and all around them against the host reference.
harness::verdict check_job(const gb::queue& q, const harness::job& work, double effort = harness::usual_effort);
harness::verdict check_request(const gb::queue& q, const harness::request& asked);
/// The same for a job that has already run on `q`.
harness::verdict check_results(const gb::queue& q, const harness::job& work,
                               const std::vector<harness::host_array>& results, double effort = harness::usual_effort);

/// Checks that `action` throws a gb::error with this code, whose message has each of the phrases.
void check_error(gb::errc code, const std::vector<std::string>& phrases, const std::function<void()>& action);

std::size_t draw(harness::random_source& random, std::size_t least, std::size_t most);

template <class Choices>
auto draw_from(harness::random_source& random, const Choices& choices) {
  return choices[draw(random, 0, std::size(choices) - 1)];
}

template <class T>
cl::Buffer buffer_of(std::vector<T> values, const gb::queue& q = shared_queue()) {
  return {q.context(), CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, values.size() * sizeof(T), values.data()};
}

template <class T>
std::vector<T> contents(const cl::Buffer& buffer, const gb::queue& q = shared_queue()) {
  std::vector<T> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(T));
  gb::detail::check(q.commands().enqueueReadBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T), values.data()),
                    "reading");
  return values;
}

}  // namespace tests
