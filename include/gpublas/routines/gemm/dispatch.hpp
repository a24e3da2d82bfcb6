#pragma once
// Finds the first candidate that can run a product, with all its kernels built.

#include <span>
#include <string_view>

#include "../../db/tables/gemm.hpp"
#include "../dispatch.hpp"
#include "enqueue.hpp"

namespace gpublas::detail {

using gemm_rows = std::span<const db::row<gemm_params>>;

template <class Scalar>
kernel_ref engine_kernel(const queue& q, const gemm_params& params, const gemm_problem<Scalar>& p) {
  return queue::internals::state(q).programs.get(gemm_kernel(params, p.variant(), q.facts().nvidia_sm));
}

/// Why these parameters must not have this product, whatever the device.
template <class Scalar>
std::string_view unsuited(const queue& q, const gemm_params& params, const gemm_problem<Scalar>& p) {
  const bool splits = splits_floats(params, p.input);
  return first_broken({
      {p.k != 0 || params.engine == engine::portable || params.engine == engine::cpu, "there is nothing to multiply"},
      {!splits || !queue::internals::wants_plain_float(q), "plain_float is pinned"},
      {!splits || p.k >= hopper_engine::min_split_k, "k is too small for floats to be split"},
  });
}

/// Calls `use(plan)` for the first candidate that suits, fits and builds. If that throws errc::no_kernel, the next is
/// tried.
template <class Scalar, class Use>
choice<gemm_params> choose_gemm(const queue& q, std::string_view routine, gemm_rows rows, const gemm_problem<Scalar>& p,
                                const Use& use) {
  queue_state& state = queue::internals::state(q);
  return choose(q, routine, p.input, rows, p.shape(), [&](const gemm_params& params) -> std::string_view {
    if (const std::string_view reason = unsuited(q, params, p); !reason.empty()) return reason;
    const auto piece = largest_piece(params, p, state);
    if (!piece) return "no piece of the product fits in the workspace";

    gemm_plan<Scalar> plan{params, *piece, engine_kernel(q, params, p)};
    if (lay_out(params, *piece, state).pack_groups() != 0)
      plan.pack = state.programs.get(gemm_pack::kernel(p.input, planes_for(params, p.input)));
    if (splits_floats(params, p.input)) {
      choose(q, routine, p.input, rows, p.shape(), [&](const gemm_params& plain) -> std::string_view {
        if (plain.engine != engine::portable) return "it cannot stand in for split floats";
        plan.plain_params = plain;
        plan.plain = engine_kernel(q, plain, p);
        return {};
      });
    }
    use(plan);
    return {};
  });
}

template <class Scalar>
cl::Event enqueue_gemm(const queue& q, std::string_view routine, gemm_rows rows, const gemm_problem<Scalar>& p) {
  const auto sizes = [&] { return text("m=", p.m, " n=", p.n, " k=", p.k); };
  if (p.m == 0 || p.n == 0 || (p.k == 0 && p.beta == Scalar{1})) return nothing_to_do(q, routine, p.input, sizes);
  cl::Event done;
  const auto made = choose_gemm(q, routine, rows, p, [&](const gemm_plan<Scalar>& plan) {
    done = gemm_launcher{q, plan}.run(p);
  });
  log_call(q, routine, p.input, sizes, [&] { return to_string(made); });
  return done;
}

}  // namespace gpublas::detail
