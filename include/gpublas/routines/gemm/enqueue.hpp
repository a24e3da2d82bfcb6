#pragma once
// Enqueues a planned product, piece by piece: stage, pack, multiply, join and mend, as far as each is needed.

#include <cstddef>

#include "plan.hpp"

namespace gpublas::detail {

/// Stores the total of `cuts` partial sums, which into_partials() put at byte `at` of the workspace.
template <class Scalar>
void enqueue_join(sequence& steps, const kernel_ref& join, const device_facts& device, const gemm_problem<Scalar>& p,
                  cl_mem scratch, std::size_t at, std::size_t cuts, role what) {
  const std::size_t team = gemm_passes::join_team(cuts, p.input, device);
  const std::size_t runs = partial_bytes(p) / real_bytes(p.input) / gemm_passes::join_run;
  steps.enqueue(what, join, units::groups(runs * team, device), static_cast<cl_int>(p.m), static_cast<cl_int>(p.n),
                static_cast<cl_uint>(p.count), p.output_arguments(scratch), p.member_arguments(), scratch,
                static_cast<cl_long>(at), static_cast<cl_uint>(cuts), static_cast<cl_uint>(team));
}

/// Writes `lines` lines of `patches` patches of the images' columns, from the row and depth of `images` on.
inline void enqueue_im2col(sequence& steps, const kernel_ref& im2col, const device_facts& device, precision type,
                           const convolution& shape, const gemm_operand& images, const gemm_operand& columns,
                           std::size_t lines, std::size_t patches, std::size_t count, role what) {
  steps.enqueue(
      what, im2col,
      units::groups(count * convolution_family::im2col_units(shape, images.depth, lines, patches, type, device),
                    device),
      convolution_family::arguments(shape), images.buffer, columns.buffer,
      packed<cl_long4>(images.offset, images.stride, columns.offset, columns.stride), static_cast<cl_long>(columns.ld),
      packed<cl_int2>(images.depth, images.row), packed<cl_int2>(lines, patches), static_cast<cl_uint>(count));
}

template <class Scalar>
class gemm_launcher {
 public:
  gemm_launcher(const queue& q, sequence& steps, const gemm_plan<Scalar>& plan)
      : device_{q.facts()},
        plan_{plan},
        steps_{steps},
        scratch_{plan.room.end != 0 || plan.whole.c.buffer == nullptr ? steps.scratch(plan.room.end) : nullptr},
        lists_{plan.whole.lists != nullptr ? steps.upload(*plan.whole.lists) : nullptr} {}

  /// `what` is the role of the last step.
  void run(role what) {
    const gemm_problem<Scalar>& p = plan_.whole;
    const gemm_sizes& size = plan_.largest_piece;
    const gemm_sizes pieces{ceil_div(p.m, size.m), ceil_div(p.n, size.n), p.k == 0 ? 1 : ceil_div(p.k, size.k),
                            ceil_div(p.count, size.count)};
    const std::size_t parts_of_c = pieces.m * pieces.n * pieces.count;
    // In place, a part of C is written only once no later piece needs what it held.
    const bool backwards = p.is_in_place() && std::min(p.a.band.after, p.b.band.after) != gemm_band::open;
    for (std::size_t i = 0; i < parts_of_c; ++i) {
      const std::size_t part = backwards ? parts_of_c - 1 - i : i;
      for (std::size_t depth = 0; depth < pieces.k; ++depth)
        run_piece(p.piece({part % pieces.m * size.m, part / pieces.m % pieces.n * size.n, depth * size.k,
                           part / pieces.m / pieces.n * size.count},
                          size),
                  i + 1 == parts_of_c && depth + 1 == pieces.k ? what : role::advances);
    }
  }

 private:
  void run_piece(gemm_problem<Scalar> p, role last) {
    const gemm_layout layout = lay_out(plan_.params, p, plan_.cut, plan_.room, device_);
    if (layout.grid.tiles() == 0) return;
    p.list_buffer = lists_;
    if (p.a.is_staged()) p.a = stage(p, p.a, p.m, layout.staged[0], layout.staged_at[0]);
    if (p.b.is_staged()) p.b = stage(p, p.b, p.n, layout.staged[1], layout.staged_at[1]);
    const cl_ulong ticket = plan_.plain ? steps_.fresh_ticket() : 0;
    const gemm_problem<Scalar> ready = plan_.pack ? pack(p, layout, ticket) : p;

    const role storing = plan_.mend ? role::advances : last;
    if (plan_.join) {
      multiply(into_partials(ready, layout.partials_at), layout, ticket, role::prepares);
      enqueue_join(steps_, plan_.join, device_, p, scratch_, layout.partials_at, plan_.cut.cuts, storing);
    } else {
      multiply(ready, layout, ticket, plan_.plain ? role::advances : storing);
    }
    // Both kernels read the guard, and exactly one of them does the work.
    if (plan_.plain) {
      const tile_grid grid = grid_for(p.m, p.n, plan_.plain_params.tile_m, plan_.plain_params.tile_n, p.c.band);
      steps_.enqueue(storing, plan_.plain, grid.tiles() * p.count, p.arguments(scratch_, grid, 1), scratch_, cl_long{0},
                     ticket);
    }
    if (plan_.mend)
      steps_.enqueue(last, plan_.mend, units::groups(ceil_div(p.m, gemm_passes::run_elements(p.input)) * p.n, device_),
                     p.arguments(scratch_, {}, 1));
  }

  [[nodiscard]] gemm_operand copy_of(const gemm_operand& x, const gemm_pack::copy& copy, std::size_t at) const {
    return {.buffer = scratch_,
            .offset = at / copy.unit,
            .ld = copy.line_bytes / copy.unit,
            .k_major = x.k_major,
            .conjugate = false,
            .stride = copy.members > 1 ? copy.member_bytes / copy.unit : 0,
            .band = x.nonzero_band()};
  }

  gemm_operand stage(const gemm_problem<Scalar>& p, const gemm_operand& x, std::size_t rows,
                     const gemm_pack::copy& copy, std::size_t at) {
    const gemm_operand to = copy_of(x, copy, at);
    if (x.form == operand_form::patches) {
      enqueue_im2col(steps_, plan_.stage, device_, p.input, *p.geometry, x, to, p.k, rows, p.count, role::prepares);
      return to;
    }
    const auto [first_line, first_position] = x.as_stored(x.row, x.depth);
    const auto [lines, length] = x.as_stored(rows, p.k);
    const std::size_t side = gemm_passes::run_elements(p.input);
    steps_.prepare(plan_.stage, units::groups(ceil_div(lines, side) * ceil_div(length, side), device_),
                   x.arguments(scratch_), x.structure_argument(), packed<cl_int2>(first_line, first_position),
                   packed<cl_int2>(lines, length), scratch_, static_cast<cl_long>(to.offset),
                   static_cast<cl_long>(to.ld));
    return to;
  }

  /// Returns the problem with the copies in place of the operands.
  gemm_problem<Scalar> pack(gemm_problem<Scalar> p, const gemm_layout& layout, cl_ulong ticket) {
    const auto arguments = [&](const gemm_operand& x, std::size_t i) {
      const gemm_pack::copy& copy = layout.packed[i];
      return argument_list(x.arguments(scratch_), static_cast<cl_uint>(copy.members),
                           packed<cl_long4>(layout.packed_at[i], copy.line_bytes, copy.plane_bytes, copy.member_bytes));
    };
    steps_.prepare(plan_.pack, layout.pack_groups(), p.size_arguments(), arguments(p.a, 0), arguments(p.b, 1),
                   p.member_arguments(), static_cast<cl_uint>(layout.packed[0].groups), scratch_, ticket);
    if (layout.packed[0].bytes() != 0) p.a = copy_of(p.a, layout.packed[0], layout.packed_at[0]);
    if (layout.packed[1].bytes() != 0) p.b = copy_of(p.b, layout.packed[1], layout.packed_at[1]);
    return p;
  }

  void multiply(const gemm_problem<Scalar>& p, const gemm_layout& layout, cl_ulong ticket, role what) {
    const auto launch = [&](std::size_t groups, const auto&... own) {
      steps_.enqueue(what, plan_.multiply, groups, p.arguments(scratch_, layout.grid, plan_.cut.cuts), own...);
    };
    const std::size_t groups = layout.grid.tiles() * p.count * plan_.cut.cuts;
    const hopper_engine::schedule& tasks = layout.tasks;
    const auto partials_at = static_cast<cl_long>(layout.partials_at);
    switch (plan_.params.engine) {
      case engine::portable:
        if (p.gathers_structure())
          return launch(groups, scratch_, partials_at, ticket, p.a.structure_argument(), p.b.structure_argument());
        if (!p.gathers_patches()) return launch(groups, scratch_, partials_at, ticket);
        return launch(groups, scratch_, partials_at, ticket, convolution_family::arguments(*p.geometry),
                      packed<cl_int2>(p.a.row, p.a.depth));
      case engine::cpu:
        return launch(groups, static_cast<cl_int>(layout.tile.height), static_cast<cl_int>(layout.tile.width));
      case engine::warp: return launch(groups, scratch_, partials_at);
      case engine::hopper:
        return launch(tasks.groups, scratch_, ticket, static_cast<cl_long>(layout.maps_at), partials_at,
                      static_cast<cl_uint>(tasks.whole_tiles), static_cast<cl_uint>(tasks.cut_tiles),
                      static_cast<cl_uint>(tasks.cuts));
    }
  }

  const device_facts& device_;
  const gemm_plan<Scalar>& plan_;
  sequence& steps_;
  cl_mem scratch_, lists_;
};

template <class Scalar>
auto gemm_size_text(const gemm_problem<Scalar>& p) {
  return [&p] { return text("m=", p.m, " n=", p.n, " k=", p.k, p.count != 1 ? text(" batch=", p.count) : ""); };
}

/// A whole call that is one product.
template <class Scalar>
cl::Event enqueue_gemm(const queue& q, std::string_view routine, gemm_rows rows, const gemm_problem<Scalar>& given) {
  const gemm_problem<Scalar> p = normal_form(given);
  if (p.m == 0 || p.n == 0 || p.count == 0 ||
      (p.k == 0 && p.beta == Scalar{1} && p.c.epilogue == 0 && !p.has_own_scalars()))
    return nothing_to_do(q, routine, p.input, gemm_size_text(p));
  cl::Event done;
  const auto made = choose_gemm(
      q, routine, rows, p,
      [&](const gemm_plan<Scalar>& plan) {
        sequence steps{q};
        gemm_launcher{q, steps, plan}.run(role::finishes);
        done = steps.done();
      },
      end_of_upload(q, p.lists != nullptr ? (*p.lists)->size() : 0));
  log_call(q, routine, p.input, gemm_size_text(p), [&] { return to_string(made); });
  return done;
}

}  // namespace gpublas::detail
