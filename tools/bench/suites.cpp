#include "suites.hpp"

namespace bench {
namespace {

namespace gb = gpublas;
using harness::request;

/// The side of a large product: one that takes milliseconds.
std::size_t large_side(const gb::device_facts& device, gb::precision type) {
  if (device.type == "cpu") return 1024;
  return std::size_t{device.shares_host_memory ? 2048U : 4096U} / gb::detail::parts(type);
}

std::vector<request> demo(const gb::device_facts& device) {
  std::vector<request> calls;
  calls.reserve(gb::all_precisions.size());
  for (const gb::precision type : gb::all_precisions) calls.push_back({"gemm", type, {large_side(device, type)}});
  return calls;
}

std::vector<request> gemm(const gb::device_facts& device) {
  std::vector<request> calls;
  for (const gb::precision type : gb::all_precisions) {
    const std::size_t side = large_side(device, type);
    for (const std::size_t size : {side, 2 * side})
      for (const char* form : {"NN", "NT", "TN", is_complex(type) ? "CC" : "TT"})
        calls.push_back({"gemm", type, {size}, form});
    calls.push_back({"gemm", type, {side - 3, side + 5, side - 1}});
  }
  return calls;
}

}  // namespace

const std::map<std::string, suite>& suites() {
  static const std::map<std::string, suite> all{{"demo", demo}, {"gemm", gemm}};
  return all;
}

}  // namespace bench
