#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "../trial.hpp"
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

cudaDataType data_type(gb::precision type) {
  constexpr std::array types{CUDA_R_16F, CUDA_R_16BF, CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
  return types.at(static_cast<std::size_t>(type));
}

cublasOperation_t transpose(char letter) { return by_letter(letter, CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C); }

template <class T>
void gemm(cublasHandle_t handle, const harness::job& work, const arrays& data) {
  const harness::request& asked = work.asked;
  const auto& x = work.operands;
  const auto at = [&](std::size_t i) {
    return static_cast<char*>(data[i].get()) + x[i].offset * x[i].data.element_bytes();
  };
  const auto type = [&](std::size_t i) { return data_type(x[i].data.type()); };
  const auto ld = [&](std::size_t i) { return static_cast<int>(x[i].ld); };
  const auto size = [&](std::size_t i) { return static_cast<int>(asked.sizes[i]); };
  alignas(16) const T alpha = harness::convert<T>(asked.alpha), beta = harness::convert<T>(asked.beta);
  check(cublasGemmEx(handle, transpose(asked.form[0]), transpose(asked.form[1]), size(0), size(1), size(2), &alpha,
                     at(0), type(0), ld(0), at(1), type(1), ld(1), &beta, at(2), type(2), ld(2),
                     is_double(asked.type) ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
}

std::shared_ptr<arrays> upload(const harness::job& work) {
  auto data = std::make_shared<arrays>();
  for (const harness::operand& each : work.operands) {
    void* memory = nullptr;
    check(cudaMalloc(&memory, each.data.bytes()));
    data->emplace_back(memory, cudaFree);
    check(cudaMemcpy(memory, each.data.at(0), each.data.bytes(), cudaMemcpyHostToDevice));
  }
  return data;
}

std::vector<harness::host_array> download(const harness::job& work, const arrays& data) {
  std::vector<harness::host_array> results = blank_results(work);
  for (std::size_t i = 0; i < data.size(); ++i)
    check(cudaMemcpy(results[i].at(0), data[i].get(), results[i].bytes(), cudaMemcpyDeviceToHost));
  return results;
}

}  // namespace

std::optional<trial> cublas_trial(const gb::queue& q, const harness::job& work) {
  if (q.facts().nvidia_sm == 0 || !blas_can_express(work)) return {};
  static cublasContext* const handle = make_handle(q.facts().name);
  if (handle == nullptr) return {};
  const std::shared_ptr<arrays> data = upload(work);
  const auto call = gb::with_scalar_type(work.asked.type, [&]<class T>(T /*unused*/) -> std::function<void()> {
    return [&work, data] { gemm<gb::compute_t<T>>(handle, work, *data); };
  });
  return trial{"cuBLAS", call, [] { check(cudaDeviceSynchronize()); }, [&work, data] { return download(work, *data); }};
}

}  // namespace bench
