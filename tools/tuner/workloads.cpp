#include "workloads.hpp"

#include <fmt/core.h>

#include <cmath>
#include <harness/verify.hpp>
#include <memory>
#include <mutex>
#include <numeric>

namespace tuner {
namespace {

using harness::request;
using requests = std::vector<request>;
using gb::db::shape;

const char* dot_for(gb::precision type) { return is_complex(type) ? "dotc" : "dot"; }
const char* ger_for(gb::precision type) { return is_complex(type) ? "gerc" : "ger"; }

requests gemm_calls(shape wanted, gb::precision type, const gb::device_facts& device) {
  const bool is_cpu = device.type == "cpu", is_large_gpu = !device.shares_host_memory && device.compute_units >= 64;
  const std::size_t real_side = is_cpu && !is_16_bit(type) ? 1536 : !is_cpu && is_large_gpu ? 4096 : 2048;
  const std::size_t side = is_complex(type) ? std::max<std::size_t>(1024, real_side / 2) : real_side;
  // A call should take milliseconds, and most GPUs are slow in double.
  const bool is_slow = is_cpu || (is_double(type) && device.nvidia_sm != 80 && device.nvidia_sm != 90);
  const std::size_t depth = is_slow ? 512 : side, parts = gb::detail::parts(type);
  // Layers of language models have their weights transposed.
  const std::size_t layer = is_large_gpu ? 4096 : 2048;
  const std::size_t middle = is_16_bit(type) ? 1280 : 1024;
  switch (wanted) {
    case shape::large: return {{"gemm", type, {side, side, depth}}};
    case shape::medium:
      return {{"gemm", type, {side * 3 / 4, side * 3 / 4, 64}},
              {"gemm", type, {middle / parts, middle, std::min<std::size_t>(depth, 1024)}}};
    case shape::small: return {{"gemm", type, {128}}, {"gemm", type, {64, 64, 16384}}, {"gemm", type, {384}}};
    case shape::thin: return {{"gemm", type, {4096 / parts, 96, depth}, "TN"}};
    case shape::shallow: return {{"gemm_strided_batched", type, {32, 32, 32, is_large_gpu ? 4096U : 512U}}};
    case shape::tall: return {{"gemm", type, {layer, 32, layer}, "TN"}, {"gemm", type, {layer, 8, layer}, "TN"}};
    case shape::wide:
      return {{"gemm", type, {32 / parts, layer, layer}, "TN"}, {"gemm", type, {8, layer, layer}, "TN"}};
    case shape::tiny: return {{"gemm_strided_batched", type, {8, 8, 8, is_large_gpu ? 65536U : 8192U}}};
    case shape::gathered: return {{"symm", type, {120, 96}}, {"trmm", type, {30, 200}}};
    default: throw std::logic_error{"a class of gemm has no calls to tune it"};
  }
}

/// Other kinds of product in the class, which a winner must not slow.
requests gemm_relatives(shape wanted, gb::precision type) {
  const std::size_t parts = gb::detail::parts(type), middle = is_16_bit(type) ? 1088 : 640;
  switch (wanted) {
    case shape::large: return {{"gemm", type, {1920 / parts, 1920, 768}}};
    case shape::medium: return {{"gemm", type, {middle / parts, middle, 512}}};
    case shape::small: return {{"gemm_strided_batched", type, {40 / parts, 40, 72, 1000}}};
    case shape::shallow: return {{"gemm_strided_batched", type, {140 / parts, 40, 12, 1000}}};
    case shape::thin: {
      requests calls{{"gemm_strided_batched", type, {112 / parts, 112, 144, 256}}};
      if (is_16_bit(type)) calls.push_back({"gemm", type, {896}});
      return calls;
    }
    case shape::gathered: return {{"trmm", type, {200, 240}, "RUT"}};
    default: return {};
  }
}

/// Elements enough to leave the caches behind.
std::size_t streamed_elements(gb::precision type, const gb::device_facts& device) {
  const std::size_t bytes = std::size_t{device.shares_host_memory || device.type == "cpu" ? 64U : 128U} << 20U;
  return std::min({bytes, device.max_buffer_bytes, device.global_bytes / 16}) / gb::detail::element_bytes(type);
}

/// What is checked for each candidate, and for a winner. The sizes are whole tiles and a rest for any parameters.
calls checks_of(std::string_view kernel, gb::precision type) {
  const auto each = [&](std::initializer_list<request> all) {
    requests guarded = all;
    for (request& asked : guarded) {
      asked.type = type;
      asked.alpha = {-0.75, 0.5};
      asked.beta = {0.5, -0.25};
      asked.gaps = {513, 1, 512};
      asked.float_result = kernel == "reduce";
      asked = completed(asked);
    }
    return guarded;
  };
  const auto call = [](const char* routine, std::vector<std::size_t> sizes, const char* form = "") {
    return request{.routine = routine, .sizes = std::move(sizes), .form = form};
  };
  if (kernel == "gemm")
    return {{},
            each({call("gemm", {531, 547, 293}), call("gemm", {5, 3, 131})}),
            each({call("gemm", {277, 269, 261}, "NC"), call("gemm", {277, 269, 261}, "CN"),
                  call("gemm", {277, 269, 261}, "TT"), call("gemm", {67, 45, 5003}), call("syrk", {277, 261}),
                  call("gemm_batched", {37, 41, 133, 5})})};
  if (kernel == "trsm")
    return {{},
            each({call("trsm", {301, 187}, "LL"), call("trsm", {187, 301}, "RUC")}),
            each({call("trsm", {301, 3}, "LUTU")})};
  if (kernel == "matvec")
    return {{},
            each({call("gemv", {1301, 1187}), call("gemv", {1301, 1187}, "C")}),
            each({call("symv", {1301}), call("tpmv", {517}, "LT"), call("gbmv", {3001, 2999, 2, 3}),
                  call("tbmv", {3001, 100}), call("trsv", {1301})})};
  if (kernel == "reduce")
    return {{},
            each({call(dot_for(type), {300007}), call(dot_for(type), {3})}),
            each({call("nrm2", {300007}), call("iamax", {300007}), call("asum", {300007})})};
  if (kernel == "map")
    return {{},
            each({call("axpby", {300007}), call(ger_for(type), {1301, 37})}),
            each({call("swap", {300007}), call("spr2", {517}), call("axpy_batched", {1301, 7})})};
  if (kernel == "transpose")
    return {{}, each({call("omatcopy", {301, 187}, "C")}), each({call("geam", {187, 301}, "TT")})};
  if (kernel == "solve")
    return {{},
            each({call("trsv", {1301}, "UN")}),
            each({call("tpsv", {1301}, "UCU"), call("tbsv", {20011, 3}, "L"), call("tbsv", {3001, 300}, "UT")})};
  throw std::logic_error{fmt::format("the kernel {} has no calls to check it", kernel)};
}

/// A job on the device. Its inputs stay there, and its outputs are put back before each check.
class prepared_call {
 public:
  prepared_call(const gb::queue& q, const request& asked) : work_{make_job(asked)}, on_device_{upload(q, work_)} {}

  void enqueue(const gb::queue& q) const { work_.kind->call(q, work_, on_device_); }

  std::string fault(const gb::queue& q) {
    if (!judge_) judge_.emplace(work_, 4e6);
    for (std::size_t i = 0; i < on_device_.size(); ++i) {
      const harness::host_array& data = work_.operands[i].data;
      if (work_.operands[i].is_output)
        gb::detail::check(q.commands().enqueueWriteBuffer(on_device_[i], CL_TRUE, 0, data.bytes(), data.at(0)),
                          "writing an operand");
    }
    const std::string found = (*judge_)(download(q, work_, on_device_, work_.kind->call(q, work_, on_device_))).fault;
    if (found.empty()) return {};
    // A wrong kernel may have written anywhere, and the next must not be blamed for it.
    on_device_ = upload(q, work_);
    return fmt::format("{}: {}", to_string(work_.asked), found);
  }

 private:
  harness::job work_;
  std::vector<cl::Buffer> on_device_;
  std::optional<harness::judge> judge_;
};

std::vector<gb::tuning_call> lazy_calls(const gb::queue& q, const requests& all) {
  struct slot {
    std::mutex mutex;
    std::optional<prepared_call> call;
  };
  std::vector<gb::tuning_call> result;
  for (const request& asked : all) {
    const auto get = [q, asked, held = std::make_shared<slot>()]() -> prepared_call& {
      const std::lock_guard lock{held->mutex};
      return held->call ? *held->call : held->call.emplace(q, asked);
    };
    result.push_back(
        {[get](const gb::queue& r) { get().enqueue(r); }, [get](const gb::queue& r) { return get().fault(r); }});
  }
  return result;
}

/// Of the largest operand, near enough to refuse a size before its data is made.
double most_elements(const request& asked) {
  const harness::routine& kind = harness::find_routine(asked.routine);
  std::vector<double> sizes{asked.sizes.begin(), asked.sizes.end()};
  if (sizes.empty()) return 1;
  if (kind.sizes == "n") return kind.has_only_vectors() ? sizes[0] : sizes[0] * sizes[0];
  if (kind.name == "gbmv") return std::max(sizes[0], sizes[1]) * (sizes[2] + sizes[3] + 1);
  // Level 3 has a square operand whose side is given once.
  if (kind.sizes == "nk" && !kind.name.ends_with('v')) sizes.push_back(sizes[0]);
  if (!kind.options.empty() && kind.options[0] == "LR") sizes.push_back(sizes[asked.form[0] == 'L' ? 0 : 1]);
  const double members = kind.sizes.size() > 2 && kind.sizes.ends_with('b') ? std::exchange(sizes.back(), 1) : 1;
  std::sort(sizes.rbegin(), sizes.rend());
  return sizes[0] * sizes[1] * members;
}

}  // namespace

std::string calls::name() const {
  std::string names;
  for (const request& each : timed) names += (names.empty() ? "" : ", ") + to_string(each);
  return names;
}

request for_timing(request asked, const gb::device_facts& device) {
  asked.alpha = -1;
  asked.is_repeated = true;
  asked = completed(asked);
  const double bytes = most_elements(asked) * static_cast<double>(gb::detail::element_bytes(asked.type));
  if (bytes > static_cast<double>(device.max_buffer_bytes))
    throw std::invalid_argument{fmt::format("{} needs a buffer of {:.0f} MiB, and the device's limit is {} MiB",
                                            to_string(asked), bytes / 1048576, device.max_buffer_bytes >> 20U)};
  return asked;
}

calls calls_around(requests timed, std::string_view kernel) {
  calls all = checks_of(kernel, timed.at(0).type);
  all.timed = std::move(timed);
  return all;
}

calls standard_calls(std::string_view kernel, shape wanted, gb::precision type, const gb::device_facts& device) {
  const std::size_t length = streamed_elements(type, device);
  const std::size_t side = static_cast<std::size_t>(std::sqrt(length)) / 64 * 64;
  requests timed, related;
  if (kernel == "gemm") {
    timed = gemm_calls(wanted, type, device);
    related = gemm_relatives(wanted, type);
    // Unless they are gathered, each order of the operands is a kernel of its own, and the search sees only one.
    for (const char* form : {timed.back().form.empty() ? "TN" : "NN", "NT"})
      if (wanted != shape::gathered) related.emplace_back(timed.back()).form = form;
  } else if (kernel == "matvec" && wanted == shape::symmetric) {
    const char* name = is_complex(type) ? "hemv" : "symv";
    timed = {{name, type, {side}, "L"}, {name, type, {side}, "U"}};
    related = {{"spmv", type, {side / 2}}, {"sbmv", type, {100'000, 100}}, {name, type, {500}}};
  } else if (kernel == "matvec") {
    timed = {{"gemv", type, {side}, "N"}, {"gemv", type, {side}, "T"}};
    related = {{"trmv", type, {side / 2}},
               {"gemv", type, {length / 64, 16}},
               {"gemv", type, {16, length / 64}},
               {"trmv", type, {500}}};
  } else if (kernel == "reduce") {
    timed = {{.routine = dot_for(type), .type = type, .sizes = {length}, .float_result = true}};
    related = {{"iamax", type, {length}},
               {"iamax", type, {100'000}},
               {.routine = "nrm2", .type = type, .sizes = {length}, .float_result = true}};
  } else if (kernel == "map") {
    timed = {wanted == shape::matrix ? request{ger_for(type), type, {side}} : request{"axpy", type, {length}}};
    related = {wanted == shape::matrix ? request{"syr", type, {side / 2}} : request{"swap", type, {length}}};
  } else if (kernel == "transpose") {
    timed = {{"omatcopy", type, {side}, "T"}};
  } else if (kernel == "trsm" && wanted == shape::small) {
    timed = {{"trsm", type, {256, 200}, "LL"}, {"trsm", type, {640, 640}, "RLT"}};
    related = {{"trsm", type, {1024, 16}, "LL"}, {"trsm", type, {40, 40}, "LL"}};
  } else if (kernel == "trsm") {
    timed = {{"trsm", type, {256, 4096}, "LL"}, {"trsm", type, {1536, 640}, "RLT"}};
  } else if (kernel == "solve") {
    timed = {{"trsv", type, {2048}, "LN"}, {"trsv", type, {2048}, "LT"}};
  }
  for (request& each : timed) each = for_timing(each, device);
  calls all = calls_around(timed, kernel);
  for (const request& each : related) all.related.push_back(for_timing(each, device));
  return all;
}

gb::workload make_workload(const gb::queue& q, const calls& wanted) {
  return {wanted.name(), lazy_calls(q, wanted.timed), lazy_calls(q, wanted.checked), lazy_calls(q, wanted.final_checks),
          lazy_calls(q, wanted.related)};
}

}  // namespace tuner
