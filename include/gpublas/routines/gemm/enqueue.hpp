#pragma once
// Enqueues a product with one set of parameters: pack, multiply and store, piece by piece.

#include <cstddef>
#include <tuple>

#include "../../runtime/sequence.hpp"
#include "plan.hpp"

namespace gpublas::detail {

/// All that can refuse a product has been asked once this exists.
template <class Scalar>
struct gemm_plan {
  gemm_params params;
  gemm_problem<Scalar> largest_piece;
  kernel_ref multiply{};
  kernel_ref pack{};  ///< if an operand is packed
  gemm_params plain_params{};
  kernel_ref plain{};  ///< for split floats, the portable kernel that takes over when the guard is raised
};

template <class Scalar>
class gemm_launcher {
 public:
  gemm_launcher(const queue& q, const gemm_plan<Scalar>& plan)
      : state_{queue::internals::state(q)}, plan_{plan}, steps_{q} {}

  cl::Event run(const gemm_problem<Scalar>& p) {
    const gemm_problem<Scalar>& largest = plan_.largest_piece;
    for (std::size_t column = 0; column < p.n; column += largest.n)
      for (std::size_t row = 0; row < p.m; row += largest.m)
        for (std::size_t depth = 0; depth < std::max<std::size_t>(p.k, 1); depth += std::max<std::size_t>(largest.k, 1))
          run_piece(p.piece(row, column, depth, largest));
    return steps_.done();
  }

 private:
  static std::size_t tiles(const gemm_params& params, const gemm_problem<Scalar>& p) {
    return ceil_div(p.m, params.tile_m) * ceil_div(p.n, params.tile_n);
  }

  void run_piece(const gemm_problem<Scalar>& p) {
    const scratch_layout layout = lay_out(plan_.params, p, state_);
    cl_mem scratch = layout.bytes() != 0 ? steps_.scratch(layout.bytes()) : nullptr;
    const cl_ulong ticket = plan_.plain ? steps_.fresh_ticket() : 0;
    const gemm_problem<Scalar> ready = plan_.pack ? pack(p, layout, scratch, ticket) : p;

    switch (plan_.params.engine) {
      case engine::portable:
        steps_.launch(plan_.multiply, tiles(plan_.params, p), p.arguments(), scratch, ticket);
        break;
      case engine::cpu: multiply_on_cpu(p); break;
      case engine::warp: steps_.launch(plan_.multiply, tiles(plan_.params, p), ready.arguments()); break;
      case engine::hopper: multiply_on_hopper(ready, layout, scratch, ticket); break;
    }
    // Both kernels read the guard, and exactly one of them does the work.
    if (plan_.plain) steps_.launch(plan_.plain, tiles(plan_.plain_params, p), p.arguments(), scratch, ticket);
  }

  /// Returns the problem with the copies in place of the operands.
  gemm_problem<Scalar> pack(gemm_problem<Scalar> p, const scratch_layout& layout, cl_mem scratch, cl_ulong ticket) {
    const auto redirect = [&](gemm_operand& x, const gemm_pack::copy& copy, std::size_t at) {
      const std::tuple arguments{x.arguments(), cl_int{x.k_major}, static_cast<cl_long>(at),
                                 static_cast<cl_long>(copy.line_bytes), static_cast<cl_long>(copy.plane_bytes)};
      if (copy.bytes != 0) x = {scratch, at / copy.unit, copy.line_bytes / copy.unit, x.k_major, false};
      return arguments;
    };
    steps_.prepare(plan_.pack, layout.pack_groups(), p.sizes(), redirect(p.a, layout.a, scratch_layout::a_at),
                   redirect(p.b, layout.b, layout.b_at()), static_cast<cl_uint>(layout.a.groups), scratch, ticket);
    return p;
  }

  void multiply_on_cpu(const gemm_problem<Scalar>& p) {
    const auto [height, width] = cpu_engine::share_out(plan_.params, p.m, p.n, state_.facts.compute_units);
    steps_.launch(plan_.multiply, ceil_div(p.m, height) * ceil_div(p.n, width), p.arguments(), cl_int{p.a.k_major},
                  cl_int{p.b.k_major}, static_cast<cl_int>(height), static_cast<cl_int>(width));
  }

  void multiply_on_hopper(const gemm_problem<Scalar>& p, const scratch_layout& layout, cl_mem scratch,
                          cl_ulong ticket) {
    const hopper_engine::schedule& tasks = layout.tasks;
    const std::tuple arguments{p.arguments(),
                               scratch,
                               ticket,
                               static_cast<cl_long>(layout.maps_at()),
                               static_cast<cl_long>(layout.partials_at()),
                               static_cast<cl_uint>(tasks.whole_tiles),
                               static_cast<cl_uint>(tasks.cut_tiles),
                               static_cast<cl_uint>(tasks.cuts)};
    if (plan_.plain) {
      steps_.advance(plan_.multiply, tasks.groups, arguments);
    } else {
      steps_.launch(plan_.multiply, tasks.groups, arguments);
    }
  }

  const queue_state& state_;
  const gemm_plan<Scalar>& plan_;
  sequence steps_;
};

}  // namespace gpublas::detail
