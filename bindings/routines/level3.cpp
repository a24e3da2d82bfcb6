#include <gpublas/gpublas.hpp>

#include "all.hpp"
#include "routine.hpp"

namespace bindings::routines {
namespace {

using enum use;

shapes gemm_shapes(const call& c) {
  return {matrix_seen_as(factor, c.m, c.k, c.a_transpose), matrix_seen_as(factor, c.k, c.n, c.b_transpose),
          matrix(use::sum, c.m, c.n)};
}

}  // namespace

const routine gemm = define(
    gemm_shapes, [](auto c) { return gb::gemm(c.q, c.alpha(), c.matrix(0), c.matrix(1), c.beta(), c.matrix(2)); });

}  // namespace bindings::routines
