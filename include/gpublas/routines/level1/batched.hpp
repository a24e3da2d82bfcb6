#pragma once

#include <span>

#include "../batch.hpp"
#include "map.hpp"

namespace gpublas {

/// y_i = alphas[i] * x_i + y_i, where x_i is x moved on by x_offsets[i] elements, and y_i likewise.
/// The lists may be freed on return. Members of y may interleave, but must share no element.
template <scalar T>
cl::Event axpy_batched(const queue& q, std::span<const compute_t<T>> alphas, const vector_view<T>& x,
                       std::span<const std::size_t> x_offsets, const vector_view<T>& y,
                       std::span<const std::size_t> y_offsets) {
  using namespace detail;
  constexpr std::string_view routine = "axpy_batched";
  const checker check{q, routine, precision_of<T>};
  check.size("x", x.size, y.size, "the size of y");
  check.size("x_offsets", x_offsets.size(), alphas.size(), "the number of alphas");
  check.size("y_offsets", y_offsets.size(), alphas.size(), "the number of alphas");
  const auto sizes = [&] { return text("n=", y.size, " batch=", alphas.size()); };
  if (y.size == 0 || alphas.empty()) return nothing_to_do(q, routine, precision_of<T>, sizes);
  const offset_list outputs{y_offsets};
  check.input("x",
              vector<T>(x.buffer, x.size, x.increment, saturated_offset(x.offset, offset_list{x_offsets}.farthest)));
  check.output("y", vector<T>(y.buffer, y.size, y.increment, saturated_offset(y.offset, outputs.farthest)));
  if (y.conjugate) check.reject(errc::unsupported_view, "y must not be conjugated");
  check_disjoint(check, "y", outputs, {y.size, magnitude(y.increment), 1});

  batch_lists lists;
  const cl_long alphas_at = lists.add<compute_t<T>>(alphas), x_at = lists.add_offsets(x_offsets),
                y_at = lists.add_offsets(y_offsets);
  const auto starts = argument_list(alphas_at, x_at, y_at);

  return dispatch<map_params, T>(q, routine, sizes, [&](const map_params& params, sequence& steps) {
    const auto grid = map_family::grid_for(params, precision_of<T>, y.size, alphas.size(), q.facts());
    const kernel_ref kernel =
        kernel_for(q, map_family::kernel(map_family::form::batch, params, precision_of<T>, q.facts()));
    steps.launch(kernel, grid.groups, static_cast<cl_long>(y.size), strided{y}.arguments(), strided{x}.arguments(),
                 bit_if(x.conjugate, map_family::conjugate_x), steps.upload(*lists.bytes()), starts,
                 static_cast<cl_ulong>(alphas.size()), grid.arguments());
    return accepted;
  });
}

}  // namespace gpublas
