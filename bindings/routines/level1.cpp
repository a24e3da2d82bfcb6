#include <gpublas/routines/level1/batched.hpp>
#include <gpublas/routines/level1/reduce.hpp>
#include <gpublas/routines/level1/rotation.hpp>

#include "all.hpp"
#include "routine.hpp"

namespace bindings::routines {
namespace {

using enum use;

std::size_t real_bytes(const call& c) { return gb::detail::stored_real_bytes(c.type); }

shapes rotg_shapes(const call& c) {
  return {elements(updated), elements(is_complex(c.type) ? input : updated), elements(output, 1, real_bytes(c)),
          elements(output)};
}

/// The entries of h that its flag implies keep their values, so it is read too.
shapes rotmg_shapes(const call& /*c*/) {
  return {elements(updated), elements(updated), elements(updated), elements(input), elements(updated, 5)};
}

shapes pair_shapes(const call& c) { return {vector(updated, c.n), vector(updated, c.n)}; }
shapes rotm_shapes(const call& c) { return {vector(updated, c.n), vector(updated, c.n), elements(input, 5)}; }
shapes scal_shapes(const call& c) { return {vector(scaled, c.n)}; }
shapes copy_shapes(const call& c) { return {vector(input, c.n), vector(output, c.n)}; }
shapes axpy_shapes(const call& c) { return {vector(factor, c.n), vector(use::sum, c.n)}; }
shapes had_shapes(const call& c) { return {vector(factor, c.n), vector(factor, c.n), vector(use::sum, c.n)}; }

template <std::size_t ResultBytes = 0>
shapes dot_shapes(const call& c) {
  return {elements(output, 1, ResultBytes), vector(input, c.n), vector(input, c.n)};
}

shapes sum_shapes(const call& c) { return {elements(output), vector(input, c.n)}; }
shapes norm_shapes(const call& c) { return {elements(output, 1, real_bytes(c)), vector(input, c.n)}; }
shapes index_shapes(const call& c) { return {elements(output, 1, sizeof(std::uint32_t)), vector(input, c.n)}; }

auto index(const auto& c) { return c.template element<std::uint32_t>(0); }

}  // namespace

const routine rotg = define(
    rotg_shapes, [](auto c) { return gb::rotg(c.q, c.element(0), c.element(1), c.real_element(2), c.element(3)); });
const routine rotmg = define<types::real>(rotmg_shapes, [](auto c) {
  return gb::rotmg(c.q, c.element(0), c.element(1), c.element(2), c.element(3), c.element(4));
});
const routine rot =
    define(pair_shapes, [](auto c) { return gb::rot(c.q, c.vector(0), c.vector(1), c.real_alpha(), c.beta()); });
const routine rotm =
    define<types::real>(rotm_shapes, [](auto c) { return gb::rotm(c.q, c.vector(0), c.vector(1), c.element(2)); });

const routine swap = define(pair_shapes, [](auto c) { return gb::swap(c.q, c.vector(0), c.vector(1)); });
const routine scal = define(scal_shapes, [](auto c) { return gb::scal(c.q, c.alpha(), c.vector(0)); });
const routine copy = define(copy_shapes, [](auto c) { return gb::copy(c.q, c.vector(0), c.vector(1)); });
const routine axpy = define(axpy_shapes, [](auto c) { return gb::axpy(c.q, c.alpha(), c.vector(0), c.vector(1)); });
const routine axpby =
    define(axpy_shapes, [](auto c) { return gb::axpby(c.q, c.alpha(), c.vector(0), c.beta(), c.vector(1)); });
const routine had =
    define(had_shapes, [](auto c) { return gb::had(c.q, c.alpha(), c.vector(0), c.vector(1), c.beta(), c.vector(2)); });
const routine axpy_batched = define(axpy_shapes, [](auto c) {
  return gb::axpy_batched(c.q, c.scalars(c.asked.alphas), c.vector(0), c.offsets(0), c.vector(1), c.offsets(1));
});

const routine dot =
    define<types::real>(dot_shapes<>, [](auto c) { return gb::dot(c.q, c.vector(1), c.vector(2), c.element(0)); });
const routine dotu =
    define<types::complex>(dot_shapes<>, [](auto c) { return gb::dotu(c.q, c.vector(1), c.vector(2), c.element(0)); });
const routine dotc =
    define<types::complex>(dot_shapes<>, [](auto c) { return gb::dotc(c.q, c.vector(1), c.vector(2), c.element(0)); });
const routine dsdot = define<types::only_float>(dot_shapes<sizeof(double)>, [](auto c) {
  return gb::dsdot(c.q, c.vector(1), c.vector(2), c.template element<double>(0));
});
const routine sdsdot = define<types::only_float>(
    dot_shapes<>, [](auto c) { return gb::sdsdot(c.q, c.alpha(), c.vector(1), c.vector(2), c.element(0)); });

const routine nrm2 = define(norm_shapes, [](auto c) { return gb::nrm2(c.q, c.vector(1), c.real_element(0)); });
const routine asum = define(norm_shapes, [](auto c) { return gb::asum(c.q, c.vector(1), c.real_element(0)); });
const routine sum = define(sum_shapes, [](auto c) { return gb::sum(c.q, c.vector(1), c.element(0)); });
const routine amax = define(index_shapes, [](auto c) { return gb::iamax(c.q, c.vector(1), index(c)); });
const routine amin = define(index_shapes, [](auto c) { return gb::iamin(c.q, c.vector(1), index(c)); });
const routine max = define(index_shapes, [](auto c) { return gb::imax(c.q, c.real_parts(1), index(c)); });
const routine min = define(index_shapes, [](auto c) { return gb::imin(c.q, c.real_parts(1), index(c)); });

}  // namespace bindings::routines
