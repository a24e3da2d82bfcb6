#pragma once
// How a product is laid out for one set of parameters: what is packed where, and in what pieces.

#include <algorithm>
#include <cstddef>
#include <optional>

#include "../../kernels/gemm/pack.hpp"
#include "../../runtime/queue.hpp"
#include "problem.hpp"

namespace gpublas::detail {

/// Whether floats go to the matrix units as planes.
constexpr bool splits_floats(const gemm_params& params, precision type) {
  return params.engine == engine::hopper && hopper_engine::planes(type) > 1;
}

constexpr int planes_for(const gemm_params& params, precision type) { return splits_floats(params, type) ? 3 : 1; }

inline gemm_pack::treatment treatment_of(const gemm_params& params, precision type, const gemm_operand& x, bool is_a) {
  using enum gemm_pack::treatment;
  if (params.engine == engine::portable || params.engine == engine::cpu) return in_place;
  if (splits_floats(params, type) && is_a) return planes;
  // Tensor maps take strides of under 2^40 bytes.
  const std::size_t start = x.offset * element_bytes(type), stride = x.ld * element_bytes(type);
  if (start % 16 != 0 || stride % 16 != 0 || std::uint64_t{stride} >> 40U != 0) return aligned;
  return splits_floats(params, type) ? inspected : in_place;
}

/// The workspace during one piece. An operand that is read in place has an empty copy.
struct scratch_layout {
  gemm_pack::copy a, b;
  hopper_engine::schedule tasks{};

  static constexpr std::size_t a_at = scratch_start;
  [[nodiscard]] std::size_t pack_groups() const { return a.groups + b.groups; }
  [[nodiscard]] std::size_t b_at() const { return a_at + a.bytes; }
  [[nodiscard]] std::size_t maps_at() const { return b_at() + b.bytes; }
  [[nodiscard]] std::size_t partials_at() const { return maps_at() + tasks.map_bytes; }
  [[nodiscard]] std::size_t bytes() const { return partials_at() == a_at ? 0 : partials_at() + tasks.partial_bytes; }
};

template <class Scalar>
scratch_layout lay_out(const gemm_params& params, const gemm_problem<Scalar>& p, const queue_state& state) {
  const auto copy_of = [&](const gemm_operand& x, std::size_t rows, bool is_a) {
    return gemm_pack::plan_copy(p.input, treatment_of(params, p.input, x, is_a), x.k_major ? rows : p.k,
                                x.k_major ? p.k : rows);
  };
  scratch_layout layout{copy_of(p.a, p.m, true), copy_of(p.b, p.n, false)};
  if (params.engine == engine::hopper) {
    const auto tasks_within = [&](std::size_t bytes) {
      return hopper_engine::plan_tasks(params, p.input, p.m, p.n, p.k, state.facts.compute_units, bytes);
    };
    const std::size_t taken = layout.maps_at() + state.facts.compute_units * hopper_engine::group_map_bytes;
    layout.tasks = tasks_within(state.scratch.limit() - std::min(taken, state.scratch.limit()));
  }
  return layout;
}

/// The sizes of the largest piece that fits the workspace and the kernels' 32-bit indices, if any does.
/// Each piece but the last starts a whole number of tiles and of 16 bytes from the one before.
template <class Scalar>
std::optional<gemm_problem<Scalar>> largest_piece(const gemm_params& params, gemm_problem<Scalar> p,
                                                  const queue_state& state) {
  constexpr std::size_t max_side = std::size_t{1} << 27U, grain = 256;
  // A 16-bit C would round the sum between pieces of k.
  const bool k_may_be_cut = !is_16_bit(p.result);
  p.m = std::min(p.m, max_side);
  p.n = std::min(p.n, max_side);
  if (k_may_be_cut) p.k = std::min(p.k, max_side);
  if (p.k > max_side && (params.engine == engine::warp || params.engine == engine::hopper)) return {};

  for (;;) {
    const scratch_layout layout = lay_out(params, p, state);
    if (layout.bytes() <= state.scratch.limit()) return p;
    std::size_t none = 0;
    std::size_t* longest = &none;
    if (layout.a.bytes != 0 && p.m > *longest) longest = &p.m;
    if (layout.b.bytes != 0 && p.n > *longest) longest = &p.n;
    if (k_may_be_cut && layout.a.bytes + layout.b.bytes != 0 && p.k > *longest) longest = &p.k;
    if (*longest <= grain) return {};
    *longest = round_up(ceil_div(*longest, 2), grain);
  }
}

}  // namespace gpublas::detail
