#include <gpublas/routines/gemm.hpp>

#include "../convert.hpp"
#include "../product.hpp"
#include "all.hpp"

namespace harness {
namespace {

std::vector<operand> make_operands(const request& asked, random_source& random) {
  const std::size_t m = asked.sizes[0], n = asked.sizes[1], k = asked.sizes[2];
  std::vector<operand> x;
  x.push_back(make_matrix(asked.type, m, k, asked.form[0], asked.gaps));
  x.push_back(make_matrix(asked.type, k, n, asked.form[1], asked.gaps));
  x.push_back(make_matrix(asked.float_result ? gb::precision::f32 : asked.type, m, n, asked.form[2], asked.gaps));
  x[2].is_output = true;
  // What must not be read stays NaN.
  if (asked.alpha != 0.0) x[0].fill_randomly(random), x[1].fill_randomly(random);
  if (asked.beta != 0.0) x[2].fill_randomly(random);
  return x;
}

/// Calls `use(a, b, c)` with views of the job's types.
template <class Use>
auto with_views(const job& work, buffers on_device, const Use& use) {
  return gb::with_scalar_type(work.asked.type, [&]<class T>(T /*unused*/) {
    const auto a = work.operands[0].matrix<T>(on_device[0].get()), b = work.operands[1].matrix<T>(on_device[1].get());
    if (work.asked.float_result) return use(a, b, work.operands[2].matrix<gb::compute_t<T>>(on_device[2].get()));
    return use(a, b, work.operands[2].matrix<T>(on_device[2].get()));
  });
}

cl::Event call(const gb::queue& q, const job& work, buffers on_device) {
  return with_views(work, on_device, [&]<class T>(const gb::matrix_view<T>& a, const auto& b, const auto& c) {
    return gb::gemm(q, convert<gb::compute_t<T>>(work.asked.alpha), a, b, convert<gb::compute_t<T>>(work.asked.beta),
                    c);
  });
}

std::string explain(const gb::queue& q, const job& work, buffers on_device) {
  return with_views(work, on_device, [&](const auto&... views) { return to_string(gb::explain_gemm(q, views...)); });
}

std::vector<expectation> expect(const job& work, std::size_t /*output*/, double effort) {
  return expect_product(work.asked.alpha, work.operands[0], work.operands[1], work.asked.beta, work.operands[2],
                        effort);
}

double flops(const request& asked) {
  double count = is_complex(asked.type) ? 8 : 2;
  for (const std::size_t size : asked.sizes) count *= static_cast<double>(size);
  return count;
}

}  // namespace

std::vector<routine> gemm_routines() {
  return {{"gemm", "mnk", {"NTCR", "NTCR", "NTCR"}, make_operands, call, explain, expect, flops}};
}

}  // namespace harness
