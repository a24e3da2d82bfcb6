#include "suites.hpp"

#include <cmath>
#include <gpublas/core/arithmetic.hpp>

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

/// The routines with these sizes, each in the precisions that it has.
void add(std::vector<request>& calls, std::initializer_list<const char*> routines, gb::precision type,
         const std::vector<std::size_t>& sizes, std::initializer_list<const char*> forms = {""}) {
  for (const char* routine : routines)
    for (const char* form : forms)
      calls.push_back(
          {.routine = routine, .type = type, .sizes = sizes, .form = form, .float_result = true, .beta = -1});
}

constexpr std::size_t large_bytes = std::size_t{256} << 20U;

std::vector<request> level1(const gb::device_facts& /*device*/) {
  const auto routines = {"swap", "scal",  "copy",   "axpy", "axpby", "had",  "rot",   "rotm",  "dot",  "dotu",
                         "dotc", "dsdot", "sdsdot", "sum",  "asum",  "nrm2", "iamax", "iamin", "imax", "imin"};
  std::vector<request> calls;
  for (const gb::precision type : gb::all_precisions) {
    for (const std::size_t size : {large_bytes / gb::detail::element_bytes(type), std::size_t{1000}})
      add(calls, routines, type, {size});
    add(calls, {"rotg", "rotmg"}, type, {});
    add(calls, {"axpy_batched"}, type, {1000, 4096});
  }
  return calls;
}

std::vector<request> level2(const gb::device_facts& /*device*/) {
  std::vector<request> calls;
  for (const gb::precision type : gb::all_precisions) {
    const auto side =
        gb::detail::round_up(static_cast<std::size_t>(std::sqrt(large_bytes / gb::detail::element_bytes(type))), 8);
    for (const auto& sizes : std::vector<std::vector<std::size_t>>{{side}, {1'000'000, 16}, {16, 1'000'000}, {512}})
      add(calls, {"gemv"}, type, sizes, {"N", "T"});
    add(calls, {"omatcopy", "geam"}, type, {side}, {"N", "T"});
    add(calls, {"ger", "geru", "gerc"}, type, {side});
    add(calls, {"symv", "spmv", "hemv", "hpmv", "syr", "spr", "her", "hpr", "syr2", "spr2", "her2", "hpr2"}, type,
        {side}, {"L"});
    add(calls, {"trmv", "tpmv"}, type, {side}, {"LN", "LT"});
    add(calls, {"trsv", "tpsv"}, type, {4096}, {"LN", "LT"});
    for (const std::size_t bandwidth : {2, 32, 300}) {
      const std::size_t size = 8'000'000 / (bandwidth + 6);
      add(calls, {"gbmv"}, type, {size, size, bandwidth, bandwidth}, {"N", "T"});
      add(calls, {"sbmv", "hbmv", "tbmv"}, type, {size, bandwidth}, {"L"});
      add(calls, {"tbsv"}, type, {20000, bandwidth}, {"L"});
    }
  }
  return calls;
}

}  // namespace

const std::map<std::string, suite>& suites() {
  static const std::map<std::string, suite> all{{"demo", demo}, {"gemm", gemm}, {"level1", level1}, {"level2", level2}};
  return all;
}

}  // namespace bench
