#include <gpublas/runtime/default_queue.hpp>

#include "../support/support.hpp"

namespace {

std::vector<gb::device_facts> machine() {
  const auto device = [](const char* name, const char* vendor, const char* type, std::size_t units,
                         bool shares_memory) {
    return gb::device_facts{.name = name,
                            .vendor = vendor,
                            .architecture = "",
                            .type = type,
                            .compute_units = units,
                            .shares_host_memory = shares_memory};
  };
  return {device("pthread-znver3", "amd", "cpu", 256, true), device("Iris Xe Graphics", "intel", "gpu", 96, true),
          device("GeForce GTX 1650", "nvidia", "gpu", 14, false),
          device("GeForce RTX 3060", "nvidia", "gpu", 28, false)};
}

}  // namespace

TEST_CASE("the default is the largest GPU with its own memory and else a CPU", "[default-queue]") {
  std::vector<gb::device_facts> devices = machine();
  for (; !devices.empty(); devices.pop_back()) CHECK(gb::detail::best_match(devices, "") == devices.size() - 1);
}

TEST_CASE("a device is chosen by part of its name or by vendor or type", "[default-queue]") {
  CHECK(gb::detail::best_match(machine(), "gtx") == 2);
  CHECK(gb::detail::best_match(machine(), "GeForce") == 3);
  CHECK(gb::detail::best_match(machine(), "Intel") == 1);
  CHECK(gb::detail::best_match(machine(), "CPU") == 0);
  const cl::Device device = tests::shared_queue().device();
  CHECK(gb::find_device(device.getInfo<CL_DEVICE_NAME>()).getInfo<CL_DEVICE_TYPE>() ==
        device.getInfo<CL_DEVICE_TYPE>());
}

TEST_CASE("Mesa's software device is refused before version 25", "[default-queue]") {
  CHECK(gb::detail::cuts_loops_short("llvmpipe (LLVM 15.0.6, 256 bits)", "22.3.6"));
  CHECK_FALSE(gb::detail::cuts_loops_short("llvmpipe (LLVM 19.1.7, 256 bits)", "25.0.7-2+deb13u1"));
  CHECK_FALSE(gb::detail::cuts_loops_short("AMD Radeon RX 6800 (radeonsi)", "22.3.6"));
}

TEST_CASE("with no device the error says what to do", "[default-queue]") {
  tests::check_error(gb::errc::no_device, {"pocl-opencl-icd"}, [] { gb::detail::best_match({}, ""); });
  tests::check_error(gb::errc::no_device, {"\"radeon\"", "Iris Xe Graphics"},
                     [] { gb::detail::best_match(machine(), "radeon"); });
}
