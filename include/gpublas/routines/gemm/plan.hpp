#pragma once
// Finds the first candidate that can run a product, and builds all its kernels.

#include <bit>
#include <string_view>
#include <tuple>

#include "../../db/tables/gemm.hpp"
#include "../../kernels/convolution/family.hpp"
#include "../../runtime/parallel.hpp"
#include "../dispatch.hpp"
#include "layout.hpp"

namespace gpublas::detail {

using gemm_rows = slice<db::row<gemm_params>>;

template <scalar T>
inline constexpr gemm_rows gemm_rows_for = db::chain<gemm_params, precision_of<T>>;

/// All that can refuse a product has been asked once this exists. Kernels that it does not need are null.
template <class Scalar>
struct gemm_plan {
  gemm_problem<Scalar> whole;
  gemm_params params;
  gemm_sizes largest_piece;
  cutting cut{};
  scratch_span room{};  ///< ends at 0 if no workspace is needed
  kernel_ref stage{}, pack{}, multiply{}, join{}, mend{};
  gemm_params plain_params{};
  kernel_ref plain{};  ///< for split floats, the portable kernel that takes over when the guard is raised
};

/// The same products, into partial sums for gemm_join at byte `at` of the workspace.
template <class Scalar>
gemm_problem<Scalar> into_partials(gemm_problem<Scalar> p, std::size_t at) {
  const std::size_t ld = gemm_passes::partial_ld(p.m, p.input);
  p.result = precision_of<Scalar>;
  p.alpha = 1;
  p.beta = 0;
  p.c = {.buffer = nullptr, .offset = at / sizeof(Scalar), .ld = ld, .stride = ld * p.n, .band = p.c.band};
  return p;
}

template <class Scalar>
bool is_pinned(const queue& q, const gemm_problem<Scalar>& p) {
  return find_preference(queue::internals::pins(q), origin::pin, family<gemm_params>::name, p.input, p.shape()) !=
         nullptr;
}

/// Why these parameters must not have this product, whatever the device.
template <class Scalar>
std::string_view unsuited(const queue& q, const gemm_params& params, origin from, const gemm_problem<Scalar>& p) {
  const bool splits = splits_floats(params, p.input);
  const auto is_realigned = [&](bool is_a) { return treatment_of(params, p, is_a) == gemm_pack::treatment::aligned; };
  // Parameters that the user set are taken at their word, and split floats are copied anyway.
  const bool is_set = from == origin::pin || from == origin::override, may_be_slow = is_set || splits;
  const bool is_aligned = p.a.is_aligned(p.input) && p.b.is_aligned(p.input);
  return first_broken({
      {p.k != 0 || reads_anything(params), "there is nothing to multiply"},
      {!splits || !queue::internals::wants_plain_float(q), "plain_float is pinned"},
      {!splits || p.k >= hopper_engine::min_split_k, "k is too small for floats to be split"},
      {!splits || is_set || p.work() * parts(p.input) * parts(p.input) >= 0x1p28,
       "the product is too small to repay splitting floats"},
      {may_be_slow || p.is_worth_aligning || !(is_realigned(true) || is_realigned(false)),
       "an aligned copy of an operand would not pay"},
      {may_be_slow || reads_anything(params) || is_aligned || p.k > 32, "k is too small to repay misaligned reads"},
      {may_be_slow || params.engine != engine::hopper || std::max(p.m, p.n) >= 128,
       "C is too small to repay tensor maps"},
  });
}

/// A tile of the same area that spans a small triangle, if there is one. trmm then needs no copy of B.
template <class Scalar>
gemm_params spanning(const gemm_params& given, const gemm_problem<Scalar>& p, const device_facts& device) {
  if (given.engine != engine::portable || !p.is_in_place() || p.shape() != db::shape::gathered) return given;
  gemm_params params = given;
  auto [along, across] =
      p.a.band.is_open() ? std::tie(params.tile_n, params.tile_m) : std::tie(params.tile_m, params.tile_n);
  const std::size_t stretch = std::bit_ceil(ceil_div(p.k, static_cast<std::size_t>(along)));
  if (stretch > 4) return given;
  along *= static_cast<int>(stretch);
  across /= static_cast<int>(stretch);
  // Local memory stays about the same.
  if (stretch == 4) params.tile_k /= 2;
  using described = family<gemm_params>;
  return described::broken_rule(params, p.input).empty() && described::misfit(params, p.input, device).empty() ? params
                                                                                                               : given;
}

/// Gathering an operand saves a launch, but each line of tiles does it anew, and narrow tiles cannot hide its loads.
template <class Scalar>
gemm_problem<Scalar> as_read_by(const gemm_params& params, gemm_problem<Scalar> p) {
  if (params.engine != engine::portable) return p;
  const auto tile_m = static_cast<std::size_t>(params.tile_m), tile_n = static_cast<std::size_t>(params.tile_n);
  if (p.a.form == operand_form::patches) {
    const bool are_few = saturated_offset(0, p.m * p.k, p.count) <= std::size_t{1} << 20U;
    p.a.is_gathered = are_few || (tile_n >= 32 && p.n <= 2 * tile_n);
  } else if (p.shape() == db::shape::gathered) {
    // C may replace an operand only if no other work-group reads those lines of it.
    p.a.is_gathered = p.a.form != operand_form::overwritten || p.n <= tile_n;
    p.b.is_gathered = p.b.form != operand_form::overwritten || p.m <= tile_m;
  }
  return p;
}

template <class Scalar>
gemm_plan<Scalar> plan_with(const queue& q, const gemm_params& params, const gemm_problem<Scalar>& p,
                            const gemm_problem<Scalar>& piece, scratch_span room) {
  const device_facts& device = q.facts();
  gemm_plan<Scalar> plan{p, params, piece};
  gemm_layout layout = lay_out(params, piece, {}, room, device);
  if (params.engine != engine::hopper && p.lists == nullptr) {
    const std::size_t tiles = layout.grid.tiles() * piece.count;
    // Other pieces of a triangle may have more tiles than the first.
    const bool is_even = p.c.band.is_open() || (piece.m == p.m && piece.n == p.n);
    const bool may_join = is_even && can_join_in_place(params, tiles, device);
    plan.cut = cuts_for(params, tiles, piece.k, device.compute_units, may_join);
    if (may_join && !p.is_in_place() && runs_alone(params, p.input))
      plan.cut = cuts_for_rounds(params, tiles, piece.k, device.compute_units, plan.cut);
    while (plan.cut.cuts > 1 && lay_out(params, piece, plan.cut, room, device).end > room.end) plan.cut.cuts /= 2;
    if (plan.cut.cuts > 1) layout = lay_out(params, piece, plan.cut, room, device);
  }
  plan.room = {room.start, layout.end};

  const bool joins_later = plan.cut.cuts > 1 && !plan.cut.joins_in_place;
  gemm_variant variant = (joins_later ? into_partials(p, 0) : p).variant();
  variant.joins = plan.cut.cuts > 1 && !joins_later;
  variant.is_misaligned = !p.is_worth_aligning && !(p.a.is_aligned(p.input) && p.b.is_aligned(p.input));
  plan.multiply = kernel_for(q, gemm_kernel(params, variant, device.nvidia_sm));
  if (p.a.is_staged() || p.b.is_staged())
    plan.stage = kernel_for(q, p.geometry != nullptr ? convolution_family::im2col_kernel(p.input, device)
                                                     : gemm_passes::stage_kernel(p.input, device));
  if (layout.pack_groups() != 0)
    plan.pack = kernel_for(q, gemm_pack::kernel(p.input, splits_floats(params, p.input) ? 3 : 1));
  if (joins_later) plan.join = kernel_for(q, gemm_passes::join_kernel(p.variant(), device));
  if (p.is_in_place() && !p.gathers_structure()) plan.mend = kernel_for(q, gemm_passes::mend_kernel(p.input, device));
  return plan;
}

/// Shortens a first call.
template <std::size_t Count>
void build_together(const queue& q, const kernel_spec (&specs)[Count]) {
  in_parallel(Count, Count, [&](std::size_t i) {
    try {
      kernel_for(q, specs[i]);
    } catch (const error&) {  // NOLINT(bugprone-empty-catch): it is reported when the kernel is asked for
    }
  });
}

/// Calls `use(plan)` for the first candidate that suits, fits and builds. If that throws errc::no_kernel, the next is
/// tried. `p` is in its normal form, and the workspace before `start` is left alone.
template <class Scalar, class Use>
selection<gemm_params> choose_gemm(const queue& q, std::string_view routine, gemm_rows rows,
                                   const gemm_problem<Scalar>& p, const Use& use, std::size_t start = scratch_start) {
  const scratch_span room{start, scratch_limit(q)};
  return choose(q, routine, p.input, rows, p.shape(), [&](const gemm_params& chosen, origin from) -> std::string_view {
    if (const std::string_view reason = unsuited(q, chosen, from, p); !reason.empty()) return reason;
    const gemm_params params = spanning(chosen, p, q.facts());
    const gemm_problem<Scalar> read = as_read_by(params, p);
    const auto piece = largest_piece(params, read, room, q.facts());
    if (!piece) return "no piece of the product fits in the workspace";

    gemm_params plain_params{};
    kernel_ref plain;
    if (splits_floats(params, p.input)) {
      choose(q, routine, p.input, rows, p.shape(),
             [&](const gemm_params& offered, origin /*unused*/) -> std::string_view {
               if (offered.engine != engine::portable) return "it cannot stand in for split floats";
               const int sm = q.facts().nvidia_sm;
               const kernel_spec spec = gemm_kernel(offered, p.variant(), sm);
               if (!queue::internals::state(q).programs.knows(spec))
                 build_together(q, {gemm_kernel(params, p.variant(), sm), spec, gemm_pack::kernel(p.input, 3)});
               plain_params = offered;
               plain = kernel_for(q, spec);
               return accepted;
             });
    }
    gemm_plan<Scalar> plan = plan_with(q, params, read, *piece, room);
    plan.plain_params = plain_params;
    plan.plain = std::move(plain);
    use(plan);
    return accepted;
  });
}

}  // namespace gpublas::detail
