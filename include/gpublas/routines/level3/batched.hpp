#pragma once
// Batches of products of one shape. Members of C may interleave, but must share no element.

#include <cstring>
#include <span>
#include <vector>

#include "../batch.hpp"
#include "../gemm.hpp"

namespace gpublas {
namespace detail {

/// Checks the member that is `farthest` elements on from the view.
template <scalar T>
void check_farthest(const checker& check, std::string_view argument, matrix_view<T> x, std::size_t farthest) {
  x.offset = saturated_offset(x.offset, farthest);
  check.matrix(argument, x);
}

template <scalar T>
footprint footprint_of(const matrix_view<T>& x) {
  return {x.lines(), x.ld, x.line_length()};
}

inline void check_count(const checker& check, std::size_t count) {
  if (count > max_dimension)
    check.reject(errc::too_large, "the batch has ", count, " members, and the limit is ", max_dimension);
}

/// Offsets that rise evenly are a stride, and need no list.
template <class Operand>
void place_members(Operand& x, const offset_list& offsets, bool are_wide, batch_lists& lists) {
  if (offsets.step) {
    x.offset += offsets.values[0];
    x.stride = *offsets.step;
    return;
  }
  x.list = are_wide ? lists.add_offsets<cl_long>(offsets.values) / 8 : lists.add_offsets<cl_uint>(offsets.values) / 4;
  if constexpr (std::same_as<Operand, gemm_operand>) x.stride = offsets.bits & (0 - offsets.bits);
}

/// Likewise for scalars that are all the same. The list is for the normal form.
template <class Scalar>
void place_scalars(gemm_problem<Scalar>& p, std::span<const Scalar> alphas, std::span<const Scalar> betas,
                   batch_lists& lists) {
  const auto are_equal = [](std::span<const Scalar> x) {
    return std::memcmp(x.data() + 1, x.data(), x.size_bytes() - sizeof(Scalar)) == 0;
  };
  if (are_equal(alphas) && are_equal(betas)) {
    p.alpha = alphas[0];
    p.beta = betas[0];
    return;
  }
  const auto normal = [&](Scalar value) { return p.c.conjugate ? conjugate(value) : value; };
  std::vector<std::array<Scalar, 2>> pairs(p.count);
  for (std::size_t i = 0; i < p.count; ++i) pairs[i] = {p.k != 0 ? normal(alphas[i]) : Scalar{}, normal(betas[i])};
  p.scalar_list = lists.add<std::array<Scalar, 2>>(pairs) / static_cast<cl_long>(sizeof pairs[0]);
}

}  // namespace detail

/// gemm for `count` members. Member i of each operand is its view moved on by i strides. An input's stride may be 0.
template <scalar In, scalar Out>
  requires gemm_types<In, Out>
cl::Event gemm_strided_batched(const queue& q, compute_t<In> alpha, const matrix_view<In>& a, std::size_t a_stride,
                               const matrix_view<In>& b, std::size_t b_stride, compute_t<In> beta,
                               const matrix_view<Out>& c, std::size_t c_stride, std::size_t count,
                               const epilogue<Out>& then = {}) {
  using namespace detail;
  constexpr std::string_view routine = "gemm_strided_batched";
  const checker check{q, routine, precision_of<In>};
  check_count(check, count);
  if (count == 0) return nothing_to_do(q, routine, precision_of<In>, [] { return "batch=0"; });
  auto p = checked_product_of(check, alpha, a, b, beta, c, then);
  check_farthest(check, "a", a, saturated_offset(0, count - 1, a_stride));
  check_farthest(check, "b", b, saturated_offset(0, count - 1, b_stride));
  check_farthest(check, "c", c, saturated_offset(0, count - 1, c_stride));
  check_disjoint(check, "c", c_stride, count, footprint_of(c));
  p.count = count;
  p.a.stride = a_stride;
  p.b.stride = b_stride;
  p.c.stride = c_stride;
  return enqueue_gemm(q, routine, gemm_rows_for<In>, p);
}

/// gemm for each of the alphas. Member i of each operand is its view moved on by its offset i.
/// The lists may be freed on return.
template <scalar In, scalar Out>
  requires gemm_types<In, Out>
cl::Event gemm_batched(const queue& q, std::span<const compute_t<In>> alphas, const matrix_view<In>& a,
                       std::span<const std::size_t> a_offsets, const matrix_view<In>& b,
                       std::span<const std::size_t> b_offsets, std::span<const compute_t<In>> betas,
                       const matrix_view<Out>& c, std::span<const std::size_t> c_offsets,
                       const epilogue<Out>& then = {}) {
  using namespace detail;

  constexpr std::string_view routine = "gemm_batched", wanted = "the number of alphas";
  const checker check{q, routine, precision_of<In>};
  const std::size_t count = alphas.size();
  check_count(check, count);
  check.size("a_offsets", a_offsets.size(), count, wanted);
  check.size("b_offsets", b_offsets.size(), count, wanted);
  check.size("betas", betas.size(), count, wanted);
  check.size("c_offsets", c_offsets.size(), count, wanted);
  if (count == 0) return nothing_to_do(q, routine, precision_of<In>, [] { return "batch=0"; });
  auto p = checked_product_of(check, 1, a, b, 0, c, then);
  // Its sums cannot go in pieces, and the kernels count reals.
  if (p.k * parts(p.input) > max_dimension)
    check.reject(errc::too_large, "a has ", p.k, " complex columns, and the limit is ", max_dimension / 2);
  const offset_list of_a{a_offsets}, of_b{b_offsets}, of_c{c_offsets};
  check_farthest(check, "a", a, of_a.farthest);
  check_farthest(check, "b", b, of_b.farthest);
  check_farthest(check, "c", c, of_c.farthest);
  check_disjoint(check, "c", of_c, footprint_of(c));

  p.count = count;
  p.has_wide_offsets = (of_a.farthest | of_b.farthest | of_c.farthest) > UINT32_MAX;
  batch_lists lists;
  place_scalars(p, alphas, betas, lists);
  place_members(p.a, of_a, p.has_wide_offsets, lists);
  place_members(p.b, of_b, p.has_wide_offsets, lists);
  place_members(p.c, of_c, p.has_wide_offsets, lists);
  p.lists = lists.bytes();
  return enqueue_gemm(q, routine, gemm_rows_for<In>, p);
}

}  // namespace gpublas
