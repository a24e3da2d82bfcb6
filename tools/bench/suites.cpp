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

constexpr std::array real_types{gb::precision::f16, gb::precision::f32, gb::precision::f64};

std::vector<request> shapes(const gb::device_facts& /*device*/) {
  std::vector<std::vector<std::size_t>> sizes{{8, 3200, 3200},  {1, 1029, 12544}, {16, 200704, 27}, {128, 361, 1152},
                                              {96, 361, 550},   {3, 1000, 2048},  {2000, 100, 100}, {512, 8, 500'000},
                                              {4096, 16, 4096}, {64, 64, 65536},  {4096, 4096, 32}};
  for (std::size_t side = 32; side <= 1024; side *= 2) sizes.push_back({side});
  std::vector<request> calls;
  for (const gb::precision type : real_types) {
    for (const auto& each : sizes) calls.push_back({"gemm", type, each});
    // Layers of a language model.
    for (const std::size_t outputs : {4096, 11008})
      for (const std::size_t tokens : {1, 8, 32, 512}) calls.push_back({"gemm", type, {outputs, tokens, 4096}, "TN"});
    calls.push_back({"gemm_strided_batched", type, {64, 100, 64, 16}});
  }
  calls.push_back({"gemm", gb::precision::cf32, {2000, 100, 100}});
  return calls;
}

std::vector<request> batches(const gb::device_facts& device) {
  const std::size_t elements = device.type == "cpu" ? 1U << 18U : 1U << 22U;
  std::vector<request> calls;
  for (const gb::precision type : real_types)
    for (const auto& [routine, form] :
         {std::pair{"gemm_strided_batched", ""}, {"gemm_batched", "NNNNNNE"}, {"gemm_batched", "NNNNNNS"}})
      for (const std::size_t side : {8, 32, 128})
        calls.push_back(
            {routine, type, {side, side, side, 4 * elements / std::max<std::size_t>(side * side, 256)}, form});
  return calls;
}

std::vector<request> level3(const gb::device_facts& device) {
  std::vector<request> calls;
  for (const gb::precision type : gb::all_precisions) {
    const std::size_t side = large_side(device, type) * gb::detail::parts(type);
    add(calls, {"symm", "hemm"}, type, {side}, {"LL"});
    add(calls, {"syrk", "herk", "syr2k", "her2k", "gemmt"}, type, {side}, {"LN"});
    add(calls, {"trmm", "trsm"}, type, {side}, {"LLN", "RUN"});
    if (is_complex(type)) continue;
    calls.push_back({"gemm", type, {side}});
    for (const char* form : {"NNNRR", "NNNCG"}) calls.push_back({"gemm_epilogue", type, {side}, form});
  }
  return calls;
}

/// Layers of ResNet-50.
std::vector<request> convolution(const gb::device_facts& device) {
  struct layer {
    std::size_t channels, side, taps, stride, kernels;
  };
  std::vector<layer> layers{{3, 224, 7, 2, 64}};
  for (std::size_t width = 64, side = 56; width <= 512; width *= 2, side /= 2) {
    layers.insert(layers.end(),
                  {{4 * width, side, 1, 1, width}, {width, side, 3, 1, width}, {width, side, 1, 1, 4 * width}});
    if (width < 512) layers.push_back({4 * width, side, 1, 2, 8 * width});
  }
  const std::size_t images = device.type == "cpu" ? 2 : 32;
  std::vector<request> calls;
  calls.reserve(layers.size());
  for (const auto& [channels, side, taps, stride, kernels] : layers)
    calls.push_back({"convgemm",
                     gb::precision::f32,
                     {channels, side, side, taps, taps, taps / 2, taps / 2, stride, stride, 1, 1, kernels, images}});
  return calls;
}

template <auto Calls>
std::vector<request> fixed(const gb::device_facts& device, std::uint64_t /*seed*/) {
  return Calls(device);
}

}  // namespace

const std::map<std::string, suite>& suites() {
  static const std::map<std::string, suite> all{
      {"all", drawn_suite},      {"demo", fixed<demo>},       {"gemm", fixed<gemm>},
      {"level1", fixed<level1>}, {"level2", fixed<level2>},   {"level3", fixed<level3>},
      {"shapes", fixed<shapes>}, {"batches", fixed<batches>}, {"convolution", fixed<convolution>}};
  return all;
}

}  // namespace bench
