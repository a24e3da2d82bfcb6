#include <cblas.h>

#include <memory>

#include "../trial.hpp"
#include "blas_call.hpp"

namespace bench {
namespace {

using arrays = std::vector<harness::host_array>;

CBLAS_TRANSPOSE transpose(char letter) { return by_letter(letter, CblasNoTrans, CblasTrans, CblasConjTrans); }

/// CBLAS takes a real scalar by value and a complex one by address.
template <class T>
auto pass(const T& value) {
  if constexpr (is_complex(gb::precision_of<T>)) {
    return &value;
  } else {
    return value;
  }
}

template <class T>
void gemm(const harness::job& work, arrays& data) {
  const harness::request& asked = work.asked;
  const auto at = [&](std::size_t i) { return reinterpret_cast<T*>(data[i].at(work.operands[i].offset)); };
  const auto ld = [&](std::size_t i) { return static_cast<int>(work.operands[i].ld); };
  const auto size = [&](std::size_t i) { return static_cast<int>(asked.sizes[i]); };
  const T alpha = harness::convert<T>(asked.alpha), beta = harness::convert<T>(asked.beta);
  pick<T>(cblas_sgemm, cblas_dgemm, cblas_cgemm, cblas_zgemm)(
      CblasColMajor, transpose(asked.form[0]), transpose(asked.form[1]), size(0), size(1), size(2), pass(alpha), at(0),
      ld(0), at(1), ld(1), pass(beta), at(2), ld(2));
}

}  // namespace

std::optional<trial> openblas_trial(const gb::queue& q, const harness::job& work) {
  if (q.facts().type != "cpu" || is_16_bit(work.asked.type) || !blas_can_express(work)) return {};
  const auto data = std::make_shared<arrays>();
  for (const harness::operand& each : work.operands) data->push_back(each.data);
  const auto call = gb::with_scalar_type(work.asked.type, [&]<class T>(T /*unused*/) -> std::function<void()> {
    return [&work, data] { gemm<gb::compute_t<T>>(work, *data); };
  });
  // Its threads spin for a while after a call, and would slow the next library.
  constexpr std::chrono::milliseconds spinning{150};
  return trial{"OpenBLAS", call, [] {}, [data] { return *data; }, gb::detail::text(openblas_get_corename(), " kernels"),
               spinning};
}

}  // namespace bench
