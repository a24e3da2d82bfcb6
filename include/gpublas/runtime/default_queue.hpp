#pragma once
// Finds the device to use when the caller has no OpenCL set-up of its own.

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "queue.hpp"

namespace gpublas {
namespace detail {

/// Empty when the call fails: that is how OpenCL says that there are none, and one broken driver must not hide the
/// rest.
template <class Id, class Function, class... Keys>
std::vector<Id> list_ids(Function function, Keys... keys) {
  cl_uint count = 0;
  if (function(keys..., 0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<Id> ids(count);
  if (function(keys..., count, ids.data(), nullptr) != CL_SUCCESS) return {};
  return ids;
}

/// GPUs before accelerators before CPUs; then those with memory of their own; then the widest.
inline bool is_better(const device_facts& a, const device_facts& b) {
  const auto rank = [](const device_facts& each) { return each.type == "gpu" ? 2 : each.type == "cpu" ? 0 : 1; };
  if (rank(a) != rank(b)) return rank(a) > rank(b);
  if (a.shares_host_memory != b.shares_host_memory) return b.shares_host_memory;
  return a.compute_units > b.compute_units;
}

/// The index of the best device whose name contains `wanted`, or whose vendor or type it is.
inline std::size_t best_match(const std::vector<device_facts>& devices, std::string_view wanted) {
  if (devices.empty())
    fail(errc::no_device,
         "no OpenCL device was found. Install the OpenCL driver of your GPU, or PoCL to run on the CPU "
         "(Debian and Ubuntu: apt install pocl-opencl-icd)");
  const device_facts* best = nullptr;
  std::string names;
  for (const device_facts& each : devices) {
    names += text(names.empty() ? "\"" : ", \"", each.name, "\"");
    const bool matches = contains_ignoring_case(each.name, wanted) || equal_ignoring_case(each.vendor, wanted) ||
                         equal_ignoring_case(each.type, wanted);
    if (matches && (best == nullptr || is_better(each, *best))) best = &each;
  }
  if (best == nullptr) fail(errc::no_device, "no OpenCL device matches \"", wanted, "\". The devices are ", names);
  return static_cast<std::size_t>(best - devices.data());
}

}  // namespace detail

/// The devices of all platforms that are available, can compile kernels, and are not known to run them wrongly.
inline std::vector<cl::Device> all_devices() {
  std::vector<cl::Device> devices;
  for (cl_platform_id platform : detail::list_ids<cl_platform_id>(clGetPlatformIDs))
    for (cl_device_id id : detail::list_ids<cl_device_id>(clGetDeviceIDs, platform, cl_device_type{CL_DEVICE_TYPE_ALL}))
      if (detail::device_info<cl_bool>(id, CL_DEVICE_AVAILABLE) &&
          detail::device_info<cl_bool>(id, CL_DEVICE_COMPILER_AVAILABLE) && !detail::cuts_loops_short(id))
        devices.emplace_back(id, true);
  return devices;
}

/// The best device whose name contains `wanted` in any letter case, or whose vendor or type ("gpu", "cpu") it is.
inline cl::Device find_device(std::string_view wanted) {
  const std::vector<cl::Device> devices = all_devices();
  std::vector<device_facts> facts(devices.size());
  for (std::size_t i = 0; i < devices.size(); ++i) facts[i] = facts_of(devices[i]);
  return devices[detail::best_match(facts, wanted)];
}

/// A new context and in-order queue on `device`.
inline queue make_queue(const cl::Device& device, const queue_options& options = {}) {
  cl_device_id id = device.get();
  const auto platform =
      reinterpret_cast<cl_context_properties>(detail::device_info<cl_platform_id>(id, CL_DEVICE_PLATFORM));
  const std::array<cl_context_properties, 3> properties{CL_CONTEXT_PLATFORM, platform, 0};
  const cl::Context context{
      detail::create("clCreateContext", clCreateContext, properties.data(), 1U, &id, nullptr, nullptr)};
// The call that replaces this one is missing from OpenCL 1.2 drivers.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  const cl::CommandQueue commands{
      detail::create("clCreateCommandQueue", clCreateCommandQueue, context.get(), id, cl_command_queue_properties{})};
#pragma GCC diagnostic pop
  return queue{commands, options};
}

/// A new context and queue on the best GPU of any platform, else on a CPU. GPUBLAS_DEVICE narrows the choice as in
/// find_device. Keep the result: each call starts with an empty program cache, and buffers belong to its context.
inline queue default_queue(const queue_options& options = {}) {
  return make_queue(find_device(detail::environment("GPUBLAS_DEVICE")), options);
}

}  // namespace gpublas
