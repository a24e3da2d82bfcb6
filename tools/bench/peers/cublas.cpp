#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <array>
#include <bit>
#include <memory>
#include <stdexcept>

#include "../trial.hpp"

#define PEER_NAME(s, S, name) cublas##S##name
#include "blas_call.hpp"

namespace bench {
namespace {

using arrays = std::vector<std::shared_ptr<void>>;

void check(cudaError_t status) {
  if (status != cudaSuccess) throw std::runtime_error{cudaGetErrorString(status)};
}
void check(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS) throw std::runtime_error{cublasGetStatusString(status)};
}

/// On the first CUDA device with this name; null if there is none.
cublasHandle_t make_handle(const std::string& device_name) {
  cudaDeviceProp properties{};
  for (int device = 0; cudaGetDeviceProperties(&properties, device) == cudaSuccess; ++device) {
    if (device_name != properties.name) continue;
    check(cudaSetDevice(device));
    cublasHandle_t handle = nullptr;
    check(cublasCreate(&handle));
    return handle;
  }
  return nullptr;
}

std::shared_ptr<void> uploaded(const void* from, std::size_t bytes) {
  void* memory = nullptr;
  check(cudaMalloc(&memory, bytes));
  std::shared_ptr<void> owner{memory, cudaFree};
  check(cudaMemcpy(memory, from, bytes, cudaMemcpyHostToDevice));
  return owner;
}

/// cuBLAS takes each scalar by address.
template <class Native>
struct by_address {
  Native value;
  operator const Native*() const { return &value; }
};

template <class T>
using native = decltype(pick<T>(float{}, double{}, cuComplex{}, cuDoubleComplex{}));

template <class T>
struct cublas : blas_arguments<cublas<T>, T> {
  using real = gb::real_t<T>;
  static constexpr std::array transposes{CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
  static constexpr std::array triangles{CUBLAS_FILL_MODE_UPPER, CUBLAS_FILL_MODE_LOWER};
  static constexpr std::array diagonals{CUBLAS_DIAG_NON_UNIT, CUBLAS_DIAG_UNIT};

  static constexpr std::array sides{CUBLAS_SIDE_LEFT, CUBLAS_SIDE_RIGHT};

  cublasHandle_t handle;
  const arrays& data;

  static std::tuple<> layout() { return {}; }

  template <class Scalar>
  static auto pass(Scalar value) {
    return std::tuple{by_address<native<Scalar>>{std::bit_cast<native<Scalar>>(value)}};
  }

  [[nodiscard]] void* address(std::size_t i) const {
    const harness::operand& x = this->work.operands[i];
    return static_cast<char*>(data[i].get()) + x.offset * x.data.element_bytes();
  }
  template <class Element>
  [[nodiscard]] auto array(std::size_t i) const {
    return std::tuple{static_cast<native<Element>*>(address(i))};
  }

  template <class Function, class... Tuples>
  std::function<void()> bind(Function function, const Tuples&... arguments) const {
    return [function = std::move(function), all = std::tuple_cat(std::tuple{handle}, arguments...)] {
      check(std::apply(function, all));
    };
  }

  /// As in gpublas, such values stay on the device, so the call does not wait.
  template <class Function, class... Tuples>
  std::function<void()> on_device(Function function, const Tuples&... arguments) const {
    check(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_DEVICE));
    return bind(function, this->size(0), this->strided(0), arguments...);
  }

  /// The addresses of an operand's members, in an array on the device.
  [[nodiscard]] std::shared_ptr<void> member_addresses(std::size_t i) const {
    std::vector<void*> addresses;
    for (const std::size_t offset : harness::listed_batch<T>::of(this->work).offsets.at(i))
      addresses.push_back(static_cast<char*>(address(i)) + offset * this->work.operands[i].data.element_bytes());
    return uploaded(addresses.data(), addresses.size() * sizeof(void*));
  }

  /// gemm and its batches, through the calls that take any precision.
  [[nodiscard]] std::function<void()> bind_any_gemm() const {
    const auto& p = *this;
    const auto at = [&](std::size_t i, auto where) {
      constexpr std::array types{CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
      const harness::operand& each = p.work.operands[i];
      return std::tuple{where, types.at(static_cast<std::size_t>(each.data.type())), static_cast<int>(each.ld)};
    };
    const auto x = [&](std::size_t i) { return at(i, address(i)); };
    const auto product = std::tuple_cat(p.product(), p.alpha());
    const std::tuple how{is_double(p.work.asked.type) ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT};
    if (p.is("gemm"))
      return bind([](const auto&... all) { return cublasGemmEx(all...); }, product, x(0), x(1), p.beta(), x(2), how);
    if (p.is("gemm_strided_batched"))
      return bind([](const auto&... all) { return cublasGemmStridedBatchedEx(all...); }, product, x(0),
                  p.member_stride(0), x(1), p.member_stride(1), p.beta(), x(2), p.member_stride(2), p.size(3), how);
    if (!p.is("gemm_batched")) return {};
    const std::array lists{member_addresses(0), member_addresses(1), member_addresses(2)};
    const auto listed = [&](std::size_t i) { return at(i, static_cast<void* const*>(lists.at(i).get())); };
    return bind([lists](const auto&... all) { return cublasGemmBatchedEx(all...); }, product, listed(0), listed(1),
                p.beta(), listed(2), p.size(3), how);
  }

  [[nodiscard]] std::function<void()> bind_routine() const {
    const auto& p = *this;
    const auto x = [&](std::size_t i) { return p.strided(i); };
    const auto index = [&] { return std::tuple{static_cast<int*>(address(1))}; };
    if (p.is("dot", "dotu")) return on_device(PEER_MIRRORED(dot, dotu), x(1), p.packed(2));
    if (p.is("dot", "dotc")) return on_device(PEER_MIRRORED(dot, dotc), x(1), p.packed(2));
    if (p.is("nrm2")) return on_device(pick<T>(cublasSnrm2, cublasDnrm2, cublasScnrm2, cublasDznrm2), array<real>(1));
    if (p.is("asum")) return on_device(pick<T>(cublasSasum, cublasDasum, cublasScasum, cublasDzasum), array<real>(1));
    if (p.is("iamax")) return on_device(pick<T>(cublasIsamax, cublasIdamax, cublasIcamax, cublasIzamax), index());
    if (p.is("iamin")) return on_device(pick<T>(cublasIsamin, cublasIdamin, cublasIcamin, cublasIzamin), index());
    if (p.is("rot")) return on_device(PEER_ANY(rot), x(1), array<real>(2), p.packed(3));
    if (p.is("geam"))
      return bind(PEER_ANY(geam), p.trans(0), p.trans(1), p.size(0), p.size(1), p.alpha(), x(0), p.beta(), x(1), x(2));
    if (p.is("omatcopy"))
      return bind(PEER_ANY(geam), p.trans(0), p.trans(1), p.size(0), p.size(1), p.alpha(), x(0), pass(T{}), x(1), x(1));
    if (p.is("trmm")) return p.bind_triangular(PEER_ANY(trmm), x(1));
    if (p.work.asked.routine.starts_with("gemm_")) return bind_any_gemm();
    return bind_common<T>(p);
  }
};

std::shared_ptr<arrays> upload(const harness::job& work) {
  auto data = std::make_shared<arrays>();
  for (const harness::operand& each : work.operands) data->push_back(uploaded(each.data.at(0), each.data.bytes()));
  return data;
}

std::vector<harness::host_array> download(const harness::job& work, const arrays& data) {
  std::vector<harness::host_array> results = blank_results(work);
  for (std::size_t i = 0; i < data.size(); ++i) {
    check(cudaMemcpy(results[i].at(0), data[i].get(), results[i].bytes(), cudaMemcpyDeviceToHost));
    // cuBLAS counts from 1.
    if (work.operands[i].is_index) --*reinterpret_cast<int*>(results[i].at(work.operands[i].offset));
  }
  return results;
}

}  // namespace

std::optional<trial> cublas_trial(const gb::queue& q, const harness::job& work) {
  if (q.facts().nvidia_sm == 0 || !blas_can_express(work)) return {};
  static cublasContext* const handle = make_handle(q.facts().name);
  if (handle == nullptr) return {};
  const bool is_16_bit_gemm =
      is_16_bit(work.asked.type) && (work.asked.routine == "gemm" || work.asked.routine.starts_with("gemm_"));
  if (is_16_bit(work.asked.type) && !is_16_bit_gemm) return {};
  const std::shared_ptr<arrays> data = upload(work);
  check(cublasSetPointerMode(handle, CUBLAS_POINTER_MODE_HOST));
  const auto call = is_16_bit_gemm ? cublas<float>{{work}, handle, *data}.bind_any_gemm()
                                   : bind_in_precision(work, [&]<class T>(T /*unused*/) {
                                       return cublas<T>{{work}, handle, *data}.bind_routine();
                                     });
  if (!call) return {};
  return trial{"cuBLAS", call, [] { check(cudaDeviceSynchronize()); }, [&work, data] { return download(work, *data); }};
}

}  // namespace bench
