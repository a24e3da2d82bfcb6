#pragma once
// How a product is laid out for one set of parameters: what is copied where, and in what pieces.

#include <algorithm>
#include <cstddef>
#include <optional>

#include "../../kernels/gemm/pack.hpp"
#include "../../kernels/gemm/passes.hpp"
#include "problem.hpp"

namespace gpublas::detail {

/// Whether floats go to the matrix units as planes.
constexpr bool splits_floats(const gemm_params& params, precision type) {
  return params.engine == engine::hopper && hopper_engine::planes(type) > 1;
}

constexpr bool reads_anything(const gemm_params& params) {
  return params.engine == engine::portable || params.engine == engine::cpu;
}

template <class Scalar>
gemm_pack::treatment treatment_of(const gemm_params& params, const gemm_problem<Scalar>& p, bool is_a) {
  using enum gemm_pack::treatment;
  const gemm_operand& x = is_a ? p.a : p.b;
  if (reads_anything(params) || (params.engine == engine::warp && !p.is_worth_aligning)) return in_place;
  if (splits_floats(params, p.input) && is_a) return planes;
  // Tensor maps take no lists.
  if (!x.is_aligned(p.input) || (x.is_listed() && params.engine == engine::hopper)) return aligned;
  return splits_floats(params, p.input) ? inspected : in_place;
}

/// The bytes of the workspace that a product may use.
struct scratch_span {
  std::size_t start, end;
};

/// One piece: its tiles, and the workspace. An operand that is read in place has empty copies.
struct gemm_layout {
  cpu_engine::share tile{};
  tile_grid grid{};
  std::array<gemm_pack::copy, 2> staged{}, packed{};
  std::array<std::size_t, 2> staged_at{}, packed_at{};
  hopper_engine::schedule tasks{};
  std::size_t maps_at = 0, partials_at = 0;
  std::size_t end = 0;  ///< 0 if no workspace is needed

  [[nodiscard]] std::size_t pack_groups() const { return packed[0].groups + packed[1].groups; }
  [[nodiscard]] bool copies(std::size_t operand) const {
    return staged[operand].bytes() + packed[operand].bytes() != 0;
  }
};

/// The bytes of one cut's partial sums.
template <class Scalar>
std::size_t partial_bytes(const gemm_problem<Scalar>& p) {
  return gemm_passes::partial_ld(p.m, p.input) * p.n * p.count * sizeof(Scalar);
}

template <class Scalar>
gemm_layout lay_out(const gemm_params& params, const gemm_problem<Scalar>& p, cutting cut, scratch_span room,
                    const device_facts& device) {
  gemm_layout layout;
  layout.tile = params.engine == engine::cpu ? cpu_engine::share_out(params, p.m, p.n, p.count, device.compute_units)
                                             : cpu_engine::share{static_cast<std::size_t>(params.tile_m),
                                                                 static_cast<std::size_t>(params.tile_n)};
  layout.grid = grid_for(p.m, p.n, layout.tile.height, layout.tile.width, p.c.band);

  std::size_t at = room.start;
  const auto take = [&](std::size_t bytes) { return std::exchange(at, saturated_offset(at, bytes)); };
  for (const std::size_t i : {0, 1}) {
    const gemm_operand& x = i == 0 ? p.a : p.b;
    const auto [lines, length] = x.as_stored(i == 0 ? p.m : p.n, p.k);
    if (x.is_staged())
      layout.staged[i] =
          gemm_pack::plan_copy(p.input, gemm_pack::treatment::aligned, lines, length, x.members(p.count));
    layout.packed[i] =
        gemm_pack::plan_copy(p.input, treatment_of(params, p, i == 0), lines, length, x.members(p.count));
    layout.staged_at[i] = take(layout.staged[i].bytes());
    layout.packed_at[i] = take(layout.packed[i].bytes());
  }
  if (params.engine == engine::hopper) {
    layout.maps_at = take(device.compute_units * hopper_engine::group_map_bytes);
    layout.tasks = hopper_engine::plan_tasks(params, p.input, layout.grid.tiles() * p.count, p.k, device.compute_units,
                                             room.end - std::min(at, room.end));
  }
  const std::size_t tile_bytes = layout.tile.height * layout.tile.width * sizeof(Scalar);
  layout.partials_at = take(
      cut.cuts > 1 ? cut.cuts * (cut.joins_in_place ? tile_bytes * layout.grid.tiles() * p.count : partial_bytes(p))
                   : layout.tasks.partial_bytes);
  layout.end = at != room.start ? at : 0;
  return layout;
}

/// The largest piece that fits the workspace and the kernels' 32-bit indices, if any does.
/// Each piece but the last starts a whole number of 16 bytes from the one before.
template <class Scalar>
std::optional<gemm_problem<Scalar>> largest_piece(const gemm_params& params, gemm_problem<Scalar> p, scratch_span room,
                                                  const device_facts& device) {
  constexpr std::size_t max_side = std::size_t{1} << 27U, max_groups = std::size_t{1} << 21U, tile_grain = 256;
  const std::size_t least = reads_anything(params) ? 16 : tile_grain;
  // Between pieces of k, a 16-bit C would round the sum, and an epilogue or a member's beta would apply again.
  const bool k_may_be_cut = !is_16_bit(p.result) && p.c.epilogue == 0 && p.lists == nullptr && !p.is_in_place();
  p.m = std::min(p.m, max_side);
  p.n = std::min(p.n, max_side);
  if (k_may_be_cut) p.k = std::min(p.k, max_side);

  if (p.k > max_side && (!reads_anything(params) || p.a.is_staged() || p.b.is_staged())) return {};

  for (;;) {
    const gemm_layout layout = lay_out(params, p, {}, room, device);
    const bool is_countable =
        std::max({layout.pack_groups(), layout.staged[0].groups, layout.staged[1].groups}) <= max_groups &&
        (p.count == 1 || layout.grid.tiles() <= 8 * max_groups / p.count);
    if (layout.end <= room.end && is_countable) return p;
    if (p.count > 1) {
      p.count = ceil_div(p.count, 2);
      continue;
    }
    std::size_t none = 0;
    std::size_t* longest = &none;
    if ((layout.copies(0) || !is_countable) && p.m > *longest) longest = &p.m;
    if ((layout.copies(1) || !is_countable) && p.n > *longest) longest = &p.n;
    if (k_may_be_cut && longest != &none && p.k > *longest) longest = &p.k;
    if (*longest <= least) return {};
    *longest = round_up(ceil_div(*longest, 2), *longest > tile_grain ? tile_grain : least);
  }
}

}  // namespace gpublas::detail
