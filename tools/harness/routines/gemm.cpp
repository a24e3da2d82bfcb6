#include <gpublas/routines/gemm.hpp>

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

template <class T>
cl::Event call(const typed_job<T>& j) {
  if (!j.work.asked.float_result) return gb::gemm(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(), j.matrix(2));
  return gb::gemm(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(), j.template matrix<gb::compute_t<T>>(2));
}

std::vector<expectation> expect(const job& work, std::size_t /*output*/, double effort) {
  return expect_product(work.asked.alpha, work.operands[0], work.operands[1], work.asked.beta, work.operands[2],
                        effort);
}

double flops(const job& work) {
  const request& asked = work.asked;
  double count = is_complex(asked.type) ? 8 : 2;
  for (const std::size_t size : asked.sizes) count *= static_cast<double>(size);
  return count;
}

}  // namespace

std::vector<routine> gemm_routines() {
  return {
      {"gemm", "mnk", {"NTCR", "NTCR", "NTCR"}, make_operands, calling([](auto j) { return call(j); }), expect, flops}};
}

}  // namespace harness
