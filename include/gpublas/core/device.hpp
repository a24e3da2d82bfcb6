#pragma once
// What the library needs to know about a device, read once.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "error.hpp"

namespace gpublas {

struct device_facts {
  std::string name;
  std::string vendor;        ///< "nvidia", "amd", "intel", "arm", "qualcomm", "apple", or as the driver gives it
  std::string architecture;  ///< "sm_90", "gfx1100", "simd512" for a CPU, or empty
  std::string type;          ///< "gpu", "cpu" or "accelerator"
  std::size_t compute_units = 1;
  std::size_t max_group_items = 1;
  std::size_t local_bytes = 0;
  std::size_t global_bytes = 0;
  std::size_t max_buffer_bytes = 0;
  bool has_double = false;
  bool shares_host_memory = false;
  int nvidia_sm = 0;  ///< 90 for compute capability 9.0 under NVIDIA's driver, else 0
};

namespace detail {

template <class Value>
Value device_info(cl_device_id device, cl_device_info key) {
  return query<Value>(clGetDeviceInfo, device, key);
}

inline std::string device_text(cl_device_id device, cl_device_info key) {
  return trimmed(query_list<std::string>(clGetDeviceInfo, device, key));
}

inline std::string short_vendor(std::string reported) {
  if (contains_ignoring_case(reported, "advanced micro devices")) return "amd";
  for (const char* known : {"nvidia", "amd", "intel", "qualcomm", "apple", "arm"})
    if (contains_ignoring_case(reported, known)) return known;
  return reported;
}

inline int nvidia_sm(cl_device_id device, std::string_view extensions) {
  constexpr cl_device_info capability_major = 0x4000, capability_minor = 0x4001;
  if (extensions.find("cl_nv_device_attribute_query") == std::string_view::npos) return 0;
  return static_cast<int>(10 * device_info<cl_uint>(device, capability_major) +
                          device_info<cl_uint>(device, capability_minor));
}

inline std::string architecture(cl_device_id device, const device_facts& facts) {
  if (facts.nvidia_sm != 0) return text("sm_", facts.nvidia_sm);
  if (facts.type == "cpu") return text("simd", 32 * device_info<cl_uint>(device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT));
  if (facts.name.starts_with("gfx")) return facts.name.substr(0, facts.name.find(':'));
  return {};
}

/// Mesa's software device ended all of a work-item's loops after 65,535 rounds, without an error. Version 25 does not.
inline bool cuts_loops_short(std::string_view name, const std::string& driver_version) {
  return name.starts_with("llvmpipe") && std::strtol(driver_version.c_str(), nullptr, 10) < 25;
}
inline bool cuts_loops_short(cl_device_id device) {
  return cuts_loops_short(device_text(device, CL_DEVICE_NAME), device_text(device, CL_DRIVER_VERSION));
}

}  // namespace detail

inline device_facts facts_of(const cl::Device& device) {
  using detail::device_info;
  cl_device_id id = device.get();
  const std::string extensions = detail::device_text(id, CL_DEVICE_EXTENSIONS);
  const auto type = device_info<cl_device_type>(id, CL_DEVICE_TYPE);
  const auto item_limits =
      detail::query_list<std::vector<std::size_t>>(clGetDeviceInfo, id, cl_device_info{CL_DEVICE_MAX_WORK_ITEM_SIZES});
  const auto bytes = [id](cl_device_info key) {
    return static_cast<std::size_t>(std::min<cl_ulong>(device_info<cl_ulong>(id, key), SIZE_MAX));
  };

  device_facts facts;
  facts.name = detail::device_text(id, CL_DEVICE_NAME);
  facts.vendor = detail::short_vendor(detail::device_text(id, CL_DEVICE_VENDOR));
  facts.type = (type & CL_DEVICE_TYPE_GPU) != 0 ? "gpu" : (type & CL_DEVICE_TYPE_CPU) != 0 ? "cpu" : "accelerator";
  facts.compute_units = device_info<cl_uint>(id, CL_DEVICE_MAX_COMPUTE_UNITS);
  facts.max_group_items = std::min(device_info<std::size_t>(id, CL_DEVICE_MAX_WORK_GROUP_SIZE), item_limits.at(0));
  facts.local_bytes = bytes(CL_DEVICE_LOCAL_MEM_SIZE);
  facts.global_bytes = bytes(CL_DEVICE_GLOBAL_MEM_SIZE);
  facts.max_buffer_bytes = bytes(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
  facts.has_double = extensions.find("cl_khr_fp64") != std::string::npos;
  facts.shares_host_memory = device_info<cl_bool>(id, CL_DEVICE_HOST_UNIFIED_MEMORY) != 0;
  facts.nvidia_sm = detail::nvidia_sm(id, extensions);
  facts.architecture = detail::architecture(id, facts);
  return facts;
}

}  // namespace gpublas
