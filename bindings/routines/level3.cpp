#include <gpublas/gpublas.hpp>

#include "all.hpp"
#include "routine.hpp"

namespace bindings::routines {
namespace {

using enum use;

std::size_t size_of_a(const call& c) { return c.side == option::left ? c.m : c.n; }

shapes product_shapes(const call& c, const shape& result) {
  return {matrix_seen_as(factor, result.rows, c.k, c.a_transpose), matrix_seen_as(factor, c.k, c.n, c.b_transpose),
          result};
}

shapes gemm_shapes(const call& c) { return product_shapes(c, matrix(use::sum, c.m, c.n)); }
shapes gemmt_shapes(const call& c) { return product_shapes(c, triangle(use::sum, c, form::dense, c.n)); }

shapes symm_shapes(const call& c) {
  return {triangle(factor, c, form::dense, size_of_a(c)), matrix(factor, c.m, c.n), matrix(use::sum, c.m, c.n)};
}

/// Each of these routines has one way to turn its factors.
shapes rank_2k_shapes(const call& c, option turned) {
  const shape a = matrix_seen_as(factor, c.n, c.k, c.a_transpose == option::as_it_is ? option::as_it_is : turned);
  return {a, a, triangle(use::sum, c, form::dense, c.n)};
}

shapes without_b(const shapes& all) { return {all[0], all[2]}; }

shapes syr2k_shapes(const call& c) { return rank_2k_shapes(c, option::transposed); }
shapes her2k_shapes(const call& c) { return rank_2k_shapes(c, option::adjoint); }
shapes syrk_shapes(const call& c) { return without_b(syr2k_shapes(c)); }
shapes herk_shapes(const call& c) { return without_b(her2k_shapes(c)); }

shapes trmm_shapes(const call& c) {
  return {triangle(factor, c, form::dense, size_of_a(c), c.a_transpose), matrix(scaled, c.m, c.n)};
}

/// Only Netlib's API needs the shapes of dense arrays, and it has no convolutions.
shapes no_shapes(const call& /*c*/) { return {}; }

gb::convolution geometry(const call& c) {
  return {.channels = c.channels,
          .height = c.height,
          .width = c.width,
          .kernel_height = c.kernel_h,
          .kernel_width = c.kernel_w,
          .pad_height = c.pad_h,
          .pad_width = c.pad_w,
          .stride_height = c.stride_h,
          .stride_width = c.stride_w,
          .dilation_height = c.dilation_h,
          .dilation_width = c.dilation_w,
          .flips_kernel = c.kernel_mode == option::convolution};
}

}  // namespace

// The routines of one group differ only in name.
#define SYMM(name, kinds)                                                                             \
  const routine name = define<types::kinds>(symm_shapes, [](auto c) {                                 \
    return c.is_left() ? gb::name(c.q, c.alpha(), c.triangle(0), c.matrix(1), c.beta(), c.matrix(2))  \
                       : gb::name(c.q, c.alpha(), c.matrix(1), c.triangle(0), c.beta(), c.matrix(2)); \
  })
#define TRMM(name)                                                             \
  const routine name = define(trmm_shapes, [](auto c) {                        \
    return c.is_left() ? gb::name(c.q, c.alpha(), c.triangle(0), c.matrix(1))  \
                       : gb::name(c.q, c.alpha(), c.matrix(1), c.triangle(0)); \
  })

const routine gemm = define(
    gemm_shapes, [](auto c) { return gb::gemm(c.q, c.alpha(), c.matrix(0), c.matrix(1), c.beta(), c.matrix(2)); });
const routine gemmt = define(
    gemmt_shapes, [](auto c) { return gb::gemmt(c.q, c.alpha(), c.matrix(0), c.matrix(1), c.beta(), c.triangle(2)); });

SYMM(symm, all);
SYMM(hemm, complex);
TRMM(trmm);
TRMM(trsm);

const routine syrk = define(
    syrk_shapes, [](auto c) { return gb::syrk(c.q, c.alpha(), c.matrix(0), c.beta(), c.triangle(1)); },
    option::adjoint);
const routine syr2k = define(
    syr2k_shapes, [](auto c) { return gb::syr2k(c.q, c.alpha(), c.matrix(0), c.matrix(1), c.beta(), c.triangle(2)); },
    option::adjoint);
const routine herk = define<types::complex>(
    herk_shapes, [](auto c) { return gb::herk(c.q, c.real_alpha(), c.matrix(0), c.real_beta(), c.triangle(1)); },
    option::transposed);
const routine her2k = define<types::complex>(
    her2k_shapes,
    [](auto c) { return gb::her2k(c.q, c.alpha(), c.matrix(0), c.matrix(1), c.real_beta(), c.triangle(2)); },
    option::transposed);

const routine gemm_batched = define(gemm_shapes, [](auto c) {
  return gb::gemm_batched(c.q, c.scalars(c.asked.alphas), c.matrix(0), c.offsets(0), c.matrix(1), c.offsets(1),
                          c.scalars(c.asked.betas), c.matrix(2), c.offsets(2));
});
const routine gemm_strided_batched = define(gemm_shapes, [](auto c) {
  const auto& x = c.asked.operands;
  return gb::gemm_strided_batched(c.q, c.alpha(), c.matrix(0), x[0].batch_stride, c.matrix(1), x[1].batch_stride,
                                  c.beta(), c.matrix(2), x[2].batch_stride, c.asked.batch_count);
});

const routine im2col =
    define(no_shapes, [](auto c) { return gb::im2col(c.q, geometry(c.asked), c.element(0), c.element(1)); });
const routine col2im =
    define(no_shapes, [](auto c) { return gb::col2im(c.q, geometry(c.asked), c.element(0), c.element(1)); });
const routine convgemm = define<types::real>(no_shapes, [](auto c) {
  return gb::convgemm(c.q, geometry(c.asked), c.asked.num_kernels, c.asked.batch_count, c.element(0), c.element(1),
                      c.element(2));
});

}  // namespace bindings::routines
