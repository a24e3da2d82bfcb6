#pragma once
// Turns a kernel_spec into an OpenCL program.

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "../core/device.hpp"
#include "../kernels/source.hpp"

namespace gpublas::detail {

/// The spec's sources as one text, each behind a #line so that the compiler's messages name the file.
inline std::string program_text(const kernel_spec& spec) {
  std::string whole;
  for (const source& piece : spec.sources)
    whole += text("#line ", source::first_line, " \"", piece.file, "\"\n", piece.code);
  return whole;
}

/// Makes NVIDIA's PTX for sm_90 into PTX for sm_90a, and brings the instructions that need it out of their comments.
/// It comments out the one line that ends the kernel early, to shorten the first build.
inline std::string with_sm_90a(std::string ptx) {
  constexpr std::string_view version = ".version ", target = ".target sm_90", marker = "//@sm_90a ";
  const std::size_t version_at = ptx.find(version), target_at = ptx.find(target);
  if (version_at == std::string::npos || target_at == std::string::npos)
    fail(errc::no_kernel, "the driver's program binary is not PTX for sm_90");
  // Earlier versions take the strides of a tensor map in other units.
  const std::string_view number = std::string_view{ptx}.substr(version_at + version.size(), 3);
  if (number[1] == '.' && number < "8.5")
    fail(errc::no_kernel, "the driver writes PTX ", number, ", and 8.5 is needed");

  if (ptx[target_at + target.size()] != 'a') ptx.insert(target_at + target.size(), "a");
  // setmaxnreg is ignored unless the registers at entry are capped, and OpenCL C has no way to say so.
  if (const std::size_t at = ptx.find(".reqntid"); at != std::string::npos) ptx.insert(at, ".minnctapersm 1 ");
  for (std::size_t at = ptx.find(marker); at != std::string::npos; at = ptx.find(marker, at))
    ptx.replace(at, marker.size(), marker.size(), ' ');
  if (const std::size_t at = ptx.find("/*@sm_90*/"); at != std::string::npos) ptx[at + 1] = '/';
  return ptx;
}

/// Throws errc::no_kernel, with the compiler's log, if the driver rejects the program.
inline void compile(const cl::Program& program, cl_device_id device, const std::string& options) {
  const cl_int status = clBuildProgram(program.get(), 1, &device, options.c_str(), nullptr, nullptr);
  if (status == CL_BUILD_PROGRAM_FAILURE || status == CL_INVALID_BINARY) {
    const auto log =
        query_list<std::string>(clGetProgramBuildInfo, program.get(), device, cl_uint{CL_PROGRAM_BUILD_LOG});
    throw error{errc::no_kernel, text("the build failed: ", trimmed(log)), status};
  }
  check(status, "clBuildProgram");
}

inline std::string binary_of(const cl::Program& program, cl_device_id device) {
  const auto devices =
      query_list<std::vector<cl_device_id>>(clGetProgramInfo, program.get(), cl_uint{CL_PROGRAM_DEVICES});
  const auto sizes =
      query_list<std::vector<std::size_t>>(clGetProgramInfo, program.get(), cl_uint{CL_PROGRAM_BINARY_SIZES});
  std::size_t total = 0;
  for (const std::size_t size : sizes) total += size;
  std::string all(total, '\0');
  std::vector<char*> starts(sizes.size());
  for (std::size_t i = 0; i < sizes.size(); ++i) starts[i] = i == 0 ? all.data() : starts[i - 1] + sizes[i - 1];
  check(clGetProgramInfo(program.get(), CL_PROGRAM_BINARIES, starts.size() * sizeof(char*), starts.data(), nullptr),
        "clGetProgramInfo");
  std::size_t own = 0;
  while (devices.at(own) != device) ++own;
  return {starts.at(own), sizes[own]};
}

inline cl::Program build_binary(cl_context context, cl_device_id device, const std::string& binary,
                                const std::string& options) {
  const std::size_t size = binary.size();
  const auto* bytes = reinterpret_cast<const unsigned char*>(binary.data());
  cl::Program program{
      create("clCreateProgramWithBinary", clCreateProgramWithBinary, context, 1U, &device, &size, &bytes, nullptr)};
  compile(program, device, options);
  return program;
}

inline std::string build_options(cl_device_id device, const kernel_spec& spec) {
  const bool can_round =
      (device_info<cl_device_fp_config>(device, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT) != 0;
  // Some drivers print their compiler's warnings to the user's terminal.
  return spec.options() + " -w" + (can_round ? " -cl-fp32-correctly-rounded-divide-sqrt" : "");
}

/// Builds again what binary_of gave for this spec.
inline cl::Program rebuild(cl_context context, cl_device_id device, const kernel_spec& spec,
                           const std::string& binary) {
  return build_binary(context, device, binary, spec.needs_sm_90a ? "" : build_options(device, spec));
}

inline cl::Program build(cl_context context, cl_device_id device, const kernel_spec& spec) {
  const std::string whole = program_text(spec);
  const char* code = whole.c_str();
  cl::Program program{create("clCreateProgramWithSource", clCreateProgramWithSource, context, 1U, &code, nullptr)};
  compile(program, device, build_options(device, spec));
  return spec.needs_sm_90a ? rebuild(context, device, spec, with_sm_90a(binary_of(program, device))) : program;
}

/// All that a program's binary depends on. Raise the number when build() changes what it makes of the same source.
inline std::string binary_key(cl_device_id device, const kernel_spec& spec) {
  auto* const platform = device_info<cl_platform_id>(device, CL_DEVICE_PLATFORM);
  std::string key = "gpublas program 1\n";
  key += query_list<std::string>(clGetPlatformInfo, platform, cl_uint{CL_PLATFORM_VERSION});
  for (const cl_device_info fact : {CL_DEVICE_VENDOR, CL_DEVICE_NAME, CL_DEVICE_VERSION, CL_DRIVER_VERSION})
    key += '\n' + device_text(device, fact);
  return key + '\n' + build_options(device, spec) + '\n' + program_text(spec) + '\0';
}

}  // namespace gpublas::detail
