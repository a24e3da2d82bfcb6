// The functions of CLBlast's API that are not routines.

#include <algorithm>

#include "../routines/setup.hpp"
#include "cache.hpp"
#include "status.hpp"
// After gpublas, which sets the OpenCL version.
#include "clblast/clblast.h"

namespace bindings::clblast_api {
namespace {

constexpr std::array<std::string_view, 17> kernels_of_clblast{
    "Xaxpy", "Xdot", "Xgemv", "XgemvFast", "XgemvFastRot", "Xger",   "Xgemm",       "XgemmDirect", "Xconvgemm",
    "Xtrsv", "Copy", "Pad",   "Transpose", "Padtranspose", "Invert", "GemmRoutine", "TrsvRoutine"};

gb::precision precision_from(int code) {
  switch (code) {
    case CLBlastPrecisionHalf: return gb::precision::f16;
    case CLBlastPrecisionSingle: return gb::precision::f32;
    case CLBlastPrecisionDouble: return gb::precision::f64;
    case CLBlastPrecisionComplexSingle: return gb::precision::cf32;
    case CLBlastPrecisionComplexDouble: return gb::precision::cf64;
    default: throw std::invalid_argument{gb::detail::text("there is no precision ", code)};
  }
}

template <class Value>
Value* not_null(Value* pointer, std::string_view argument) {
  if (pointer == nullptr) throw std::invalid_argument{gb::detail::text(argument, " is null")};
  return pointer;
}

/// Calls `action(kernel, type)` if the kernel is one of gpublas's.
template <class Action>
CLBlastStatusCode with_kernel(cl_device_id device, const char* name, int precision, const Action& action) noexcept try {
  not_null(device, "the device");
  const std::string_view wanted = not_null(name, "the kernel's name");
  const gb::precision type = precision_from(precision);
  // First, and by letter case: its Transpose is not our transpose.
  if (std::count(kernels_of_clblast.begin(), kernels_of_clblast.end(), wanted) != 0) {
    log(gb::detail::text(wanted, " is a kernel of CLBlast's, so its parameters have no effect"));
    return CLBlastSuccess;
  }
  for (const std::string_view kernel : gb::kernel_names()) {
    if (!gb::detail::equal_ignoring_case(kernel, wanted)) continue;
    action(kernel, type);
    return CLBlastSuccess;
  }
  log(gb::detail::text("there is no kernel \"", wanted, "\""));
  return CLBlastInvalidOverrideKernel;
} catch (...) {
  return status_of_current_exception();
}

}  // namespace
}  // namespace bindings::clblast_api

using namespace bindings;
using namespace bindings::clblast_api;

CLBlastStatusCode CLBlastClearCache() try {
  the_cache().clear();
  return CLBlastSuccess;
} catch (...) {
  return status_of_current_exception();
}

CLBlastStatusCode CLBlastFillCache(cl_device_id device) try {
  for (const gb::queue& q : the_cache().queues_on(not_null(device, "the device"))) build_all_kernels(q);
  return CLBlastSuccess;
} catch (...) {
  return status_of_current_exception();
}

CLBlastStatusCode CLBlastOverrideParameters(cl_device_id device, const char* kernel_name, CLBlastPrecision precision,
                                            size_t num_parameters, const char** parameters_names,
                                            const size_t* parameters_values) {
  return with_kernel(device, kernel_name, precision, [&](std::string_view kernel, gb::precision type) {
    gb::settings given;
    for (std::size_t i = 0; i < num_parameters; ++i)
      given.emplace_back(not_null(not_null(parameters_names, "the list of names")[i], "a name"),
                         not_null(parameters_values, "the list of values")[i]);
    the_cache().override_parameters(device, kernel, type, given);
  });
}

namespace clblast {

StatusCode ClearCache() { return static_cast<StatusCode>(CLBlastClearCache()); }
StatusCode FillCache(cl_device_id device) { return static_cast<StatusCode>(CLBlastFillCache(device)); }

StatusCode OverrideParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
                              const std::unordered_map<std::string, size_t>& parameters) {
  const auto set = [&](std::string_view kernel, gb::precision type) {
    gb::settings given;
    for (const auto& [name, value] : parameters) given.emplace_back(name, value);
    the_cache().override_parameters(device, kernel, type, given);
  };
  return static_cast<StatusCode>(with_kernel(device, kernel_name.c_str(), static_cast<int>(precision), set));
}

StatusCode RetrieveParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
                              std::unordered_map<std::string, size_t>& parameters) {
  const auto get = [&](std::string_view kernel, gb::precision type) {
    const gb::settings found = gb::retrieve_parameters(the_cache().queues_on(device).front(), kernel, type);
    for (const gb::setting& each : gb::as_numbers(kernel, found)) parameters[each.name] = std::stoul(each.value);
  };
  return static_cast<StatusCode>(with_kernel(device, kernel_name.c_str(), static_cast<int>(precision), get));
}

}  // namespace clblast
