#pragma once
// Batches of products of one shape. Members of C may interleave, but must share no element.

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

inline void mark_listed(gemm_operand& x, std::span<const std::size_t> offsets) {
  std::size_t bits = 0;
  for (const std::size_t offset : offsets) bits |= offset;
  x.is_listed = true;
  x.stride = bits & (0 - bits);
}

}  // namespace detail

/// gemm for `count` members. Member i of each operand is its view moved on by i strides. An input's stride may be 0.
template <scalar In, scalar Out>
requires gemm_types<In, Out> cl::Event gemm_strided_batched(const queue& q, compute_t<In> alpha,
                                                            const matrix_view<In>& a, std::size_t a_stride,
                                                            const matrix_view<In>& b, std::size_t b_stride,
                                                            compute_t<In> beta, const matrix_view<Out>& c,
                                                            std::size_t c_stride, std::size_t count,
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
requires gemm_types<In, Out> cl::Event gemm_batched(const queue& q, std::span<const compute_t<In>> alphas,
                                                    const matrix_view<In>& a, std::span<const std::size_t> a_offsets,
                                                    const matrix_view<In>& b, std::span<const std::size_t> b_offsets,
                                                    std::span<const compute_t<In>> betas, const matrix_view<Out>& c,
                                                    std::span<const std::size_t> c_offsets,
                                                    const epilogue<Out>& then = {}) {
  using namespace detail;
  using factor = compute_t<In>;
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
  check_farthest(check, "a", a, farthest_offset(0, a_offsets));
  check_farthest(check, "b", b, farthest_offset(0, b_offsets));
  check_farthest(check, "c", c, farthest_offset(0, c_offsets));
  check_disjoint(check, "c", c_offsets, footprint_of(c));
  p.count = count;
  mark_listed(p.a, a_offsets);
  mark_listed(p.b, b_offsets);

  // The list is for the normal form.
  if (p.c.by_rows) std::swap(a_offsets, b_offsets);
  const auto normal = [&](factor value) { return c.conjugate ? conjugate(value) : value; };
  std::vector<gemm_member<factor>> members(count);
  for (std::size_t i = 0; i < count; ++i)
    members[i] = {
        p.k != 0 ? normal(alphas[i]) : factor{},
        normal(betas[i]),
        {static_cast<cl_long>(a_offsets[i]), static_cast<cl_long>(b_offsets[i]), static_cast<cl_long>(c_offsets[i])}};
  const cl::Buffer list = uploaded(q, std::as_bytes(std::span{members}));
  p.list = list.get();
  return enqueue_gemm(q, routine, gemm_rows_for<In>, p);
}

}  // namespace gpublas
