#include <gpublas/routines/level2/matrix_sum.hpp>
#include <gpublas/routines/level2/product.hpp>
#include <gpublas/routines/level2/solve.hpp>
#include <gpublas/routines/level2/update.hpp>

#include "all.hpp"
#include "routine.hpp"

namespace bindings::routines {
namespace {

using enum use;
constexpr form dense = form::dense, band = form::band, packed = form::packed;

shapes product_shapes(const call& c, const shape& a) {
  const bool turns = c.a_transpose != option::as_it_is;
  // Reference BLAS does not even scale y when A is empty.
  return {a, vector(factor, turns ? c.m : c.n), vector(a.is_empty() ? none : use::sum, turns ? c.n : c.m)};
}

shapes gemv_shapes(const call& c) { return product_shapes(c, matrix(factor, c.m, c.n, c.a_transpose)); }
shapes gbmv_shapes(const call& c) { return product_shapes(c, {factor, band, c.m, c.n, c.kl, c.ku, c.a_transpose}); }

template <form Stored>
shapes symv_shapes(const call& c) {
  return {triangle(factor, c, Stored, c.n), vector(factor, c.n), vector(use::sum, c.n)};
}

template <form Stored>
shapes trmv_shapes(const call& c) {
  return {triangle(input, c, Stored, c.n, c.a_transpose), vector(updated, c.n)};
}

shapes ger_shapes(const call& c) { return {vector(factor, c.m), vector(factor, c.n), matrix(use::sum, c.m, c.n)}; }

template <form Stored>
shapes syr_shapes(const call& c) {
  return {vector(factor, c.n), triangle(use::sum, c, Stored, c.n)};
}

template <form Stored>
shapes syr2_shapes(const call& c) {
  return {vector(factor, c.n), vector(factor, c.n), triangle(use::sum, c, Stored, c.n)};
}

shapes omatcopy_shapes(const call& c) {
  const bool turns = c.a_transpose != option::as_it_is;
  return {matrix(factor, c.m, c.n, c.a_transpose), matrix(output, turns ? c.n : c.m, turns ? c.m : c.n)};
}

}  // namespace

// The routines of one group differ only in name and storage.
#define SYMV(name, kinds, stored)                                                                        \
  const routine name = define<types::kinds>(symv_shapes<stored>, [](auto c) {                            \
    return gb::name(c.q, c.alpha(), c.template triangle<stored>(0), c.vector(1), c.beta(), c.vector(2)); \
  })
#define TRMV(name, stored) \
  const routine name =     \
      define(trmv_shapes<stored>, [](auto c) { return gb::name(c.q, c.template triangle<stored>(0), c.vector(1)); })
#define GER(name, kinds)                     \
  const routine name = define<types::kinds>( \
      ger_shapes, [](auto c) { return gb::name(c.q, c.alpha(), c.vector(0), c.vector(1), c.matrix(2)); })
#define SYR(name, kinds, stored)                                                       \
  const routine name = define<types::kinds>(syr_shapes<stored>, [](auto c) {           \
    return gb::name(c.q, c.real_alpha(), c.vector(0), c.template triangle<stored>(1)); \
  })
#define SYR2(name, kinds, stored)                                                              \
  const routine name = define<types::kinds>(syr2_shapes<stored>, [](auto c) {                  \
    return gb::name(c.q, c.alpha(), c.vector(0), c.vector(1), c.template triangle<stored>(2)); \
  })

const routine gemv = define(
    gemv_shapes, [](auto c) { return gb::gemv(c.q, c.alpha(), c.matrix(0), c.vector(1), c.beta(), c.vector(2)); });
const routine gbmv =
    define(gbmv_shapes, [](auto c) { return gb::gbmv(c.q, c.alpha(), c.band(0), c.vector(1), c.beta(), c.vector(2)); });

SYMV(symv, real, dense);
SYMV(sbmv, real, band);
SYMV(spmv, real, packed);
SYMV(hemv, complex, dense);
SYMV(hbmv, complex, band);
SYMV(hpmv, complex, packed);

TRMV(trmv, dense);
TRMV(tbmv, band);
TRMV(tpmv, packed);
TRMV(trsv, dense);
TRMV(tbsv, band);
TRMV(tpsv, packed);

GER(ger, real);
GER(geru, complex);
GER(gerc, complex);

SYR(syr, real, dense);
SYR(spr, real, packed);
SYR(her, complex, dense);
SYR(hpr, complex, packed);

SYR2(syr2, real, dense);
SYR2(spr2, real, packed);
SYR2(her2, complex, dense);
SYR2(hpr2, complex, packed);

const routine omatcopy =
    define(omatcopy_shapes, [](auto c) { return gb::omatcopy(c.q, c.alpha(), c.matrix(0), c.matrix(1)); });

}  // namespace bindings::routines
