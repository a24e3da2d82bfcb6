#pragma once
// A batch of matrix products with all that level 3 adds to them. The engines take it in its normal form.

#include <algorithm>
#include <cstddef>

#include "../../core/convolution.hpp"
#include "../../core/epilogue.hpp"
#include "../../db/row.hpp"
#include "../../kernels/common/vector.hpp"
#include "../../kernels/gemm/family.hpp"
#include "../../runtime/uploads.hpp"
#include "operand.hpp"

namespace gpublas::detail {

struct gemm_output {
  cl_mem buffer;  ///< null for the workspace
  std::size_t offset, ld;
  bool by_rows = false, conjugate = false;  ///< neither in the normal form
  std::size_t stride = 0;
  cl_long list = -1;  ///< as in an operand
  gemm_band band{};   ///< the rows that a column has
  bool has_real_diagonal = false;
  strided row_bias{}, column_bias{};  ///< without a buffer if there is none
  int epilogue = 0;                   ///< as in epilogue.cl
};

struct gemm_sizes {
  std::size_t m, n, k, count = 1;

  /// The multiplications of elements.
  [[nodiscard]] double work() const {
    return static_cast<double>(m * n) * static_cast<double>(k) * static_cast<double>(count);
  }
};

/// `Scalar` is the type of alpha and beta. The stored types are values, so that products which differ only in those
/// share their host code.
template <class Scalar>
struct gemm_problem : gemm_sizes {
  precision input, result;
  Scalar alpha;
  gemm_operand a, b;
  Scalar beta;
  gemm_output c;
  const host_bytes* lists = nullptr;  ///< see members.cl
  cl_mem list_buffer = nullptr;
  cl_long scalar_list = -1;
  bool has_wide_offsets = false;
  bool is_worth_aligning = false;         ///< an aligned copy of an operand would be read often enough to pay
  const convolution* geometry = nullptr;  ///< if A is patches

  [[nodiscard]] bool has_own_scalars() const { return scalar_list >= 0; }
  [[nodiscard]] bool is_in_place() const {
    return a.form == operand_form::overwritten || b.form == operand_form::overwritten;
  }
  [[nodiscard]] bool gathers_patches() const { return a.is_gathered && geometry != nullptr; }
  [[nodiscard]] bool gathers_structure() const { return (a.is_gathered || b.is_gathered) && geometry == nullptr; }

  [[nodiscard]] gemm_variant variant() const {
    if (gathers_structure())
      return {.input = input, .result = result, .has_triangles = true, .gathers_structure = true};
    const bool has_triangles = !(c.band.is_open() && a.nonzero_band().is_open() && b.nonzero_band().is_open());
    return {.input = input,
            .result = result,
            .a_k_major = a.k_major,
            .b_k_major = b.k_major,
            .has_lists = lists != nullptr,
            .has_triangles = has_triangles,
            .epilogue = c.epilogue,
            .gathers_patches = gathers_patches()};
  }

  /// Whether a launch to write an operand out would cost more than gathering it. Other precisions than float lose
  /// faster engines by that, or have more arithmetic.
  [[nodiscard]] bool is_worth_gathering() const {
    const gemm_sizes padded{round_up(m, 32), round_up(n, 32), round_up(k, 32), count};
    return (a.form != operand_form::dense || b.form != operand_form::dense) && k <= 512 &&
           padded.work() <= (input == precision::f32 ? 0x1p26 : 0x1p24);
  }

  [[nodiscard]] db::shape shape() const {
    const std::size_t rows = m * parts(input), shorter = std::min(rows, n), longer = std::max(rows, n);
    const double area = static_cast<double>(rows) * static_cast<double>(n) * static_cast<double>(count);
    if (is_worth_gathering()) return db::shape::gathered;
    if (longer <= 16) return db::shape::tiny;
    if (shorter <= 32 && longer > (k <= 32 ? 256U : 64U)) return rows <= n ? db::shape::wide : db::shape::tall;
    // The larger tiles of the classes below would be mostly padding.
    if (k <= 32 && std::min(m, n) > 64 && std::max(m, n) <= 96) return db::shape::shallow;
    // A deep product has its k cut, which fills the device as more tiles would.
    if (shorter < 48 || area * std::max(1.0, static_cast<double>(k) / 640) < 560.0 * 560)
      return k <= 32 ? db::shape::shallow : db::shape::small;
    if (n < 128 || longer < 256) return db::shape::thin;
    // Larger tiles would leave half of the matrix units idle, and k is too short to repay a cut.
    if (is_16_bit(input) && area <= 1024.0 * 1024 && k <= 4096) return db::shape::thin;
    const double side = !is_16_bit(input) ? 1400 : k < 2048 ? 1800 : 1500;
    return area < side * side || shorter < 256 || k < 128 ? db::shape::medium : db::shape::large;
  }

  /// The part from `start` on, at most as large as `largest`. Later parts of k add to the earlier ones.
  [[nodiscard]] gemm_problem piece(const gemm_sizes& start, const gemm_sizes& largest) const {
    gemm_problem p = *this;
    p.m = std::min(largest.m, m - start.m);
    p.n = std::min(largest.n, n - start.n);
    p.k = std::min(largest.k, k - start.k);
    p.count = std::min(largest.count, count - start.count);
    p.a = a.from(start.m, start.k, start.count);
    p.b = b.from(start.n, start.k, start.count);
    if (start.k != 0) p.beta = 1;
    p.c.offset += start.count * c.stride + start.n * c.ld + start.m;
    p.c.band = c.band.from(start.n, start.m);
    p.c.row_bias = c.row_bias.from(static_cast<cl_long>(start.m));
    p.c.column_bias = c.column_bias.from(static_cast<cl_long>(start.n));
    p.c.list = list_from(c.list, start.count);
    p.scalar_list = list_from(scalar_list, start.count);
    return p;
  }

  /// GEMM_PARAMETERS of task.cl.
  [[nodiscard]] auto arguments(cl_mem workspace, tile_grid grid, std::size_t cuts) const {
    const gemm_band of_a = a.nonzero_band(), of_b = b.nonzero_band();
    return argument_list(size_arguments(), a.arguments(workspace), b.arguments(workspace), output_arguments(workspace),
                         member_arguments(), packed<cl_uint4>(grid.rows, grid.columns, cuts),
                         packed<cl_int4>(of_a.before, of_a.after, of_b.before, of_b.after));
  }
  [[nodiscard]] auto size_arguments() const {
    return argument_list(static_cast<cl_int>(m), static_cast<cl_int>(n), static_cast<cl_int>(k));
  }
  /// OUTPUT_PARAMETERS of output.cl.
  [[nodiscard]] auto output_arguments(cl_mem workspace) const {
    return argument_list(alpha, beta, c.buffer != nullptr ? c.buffer : workspace, packed<cl_long2>(c.offset, c.ld),
                         packed<cl_int4>(c.band.before, c.band.after, c.has_real_diagonal),
                         arguments_if(c.epilogue != 0, c.row_bias.buffer, c.column_bias.buffer,
                                      packed<cl_long4>(c.row_bias.first, c.row_bias.increment, c.column_bias.first,
                                                       c.column_bias.increment)));
  }

  /// MEMBER_PARAMETERS of members.cl.
  [[nodiscard]] auto member_arguments() const {
    const cl_long c_stride = c.list >= 0 ? -1 : static_cast<cl_long>(c.stride);
    return argument_list(packed<cl_long4>(a.stride_argument(), b.stride_argument(), c_stride, has_wide_offsets),
                         list_buffer, packed<cl_long4>(a.list, b.list, c.list, scalar_list));
  }
};

template <scalar In, scalar Out>
gemm_problem<compute_t<In>> product_of(compute_t<In> alpha, const matrix_view<In>& a, const matrix_view<In>& b,
                                       compute_t<In> beta, const matrix_view<Out>& c) {
  return {{c.rows, c.columns, a.columns},
          precision_of<In>,
          precision_of<Out>,
          alpha,
          as_operand(a),
          as_operand(transposed(b)),
          beta,
          {c.buffer, c.offset, c.lines() > 1 ? c.ld : c.line_length(), c.order == layout::row_major, c.conjugate}};
}

/// C becomes column-major and not conjugated. Without a product, k becomes 0, and the engines read neither input.
template <class Scalar>
gemm_problem<Scalar> normal_form(gemm_problem<Scalar> p) {
  if (std::exchange(p.c.by_rows, false)) {
    std::swap(p.m, p.n);
    std::swap(p.a, p.b);
    std::swap(p.c.band.before, p.c.band.after);
    std::swap(p.c.row_bias, p.c.column_bias);
  }
  if (std::exchange(p.c.conjugate, false)) {
    p.alpha = conjugate(p.alpha);
    p.beta = conjugate(p.beta);
    p.a.conjugate = !p.a.conjugate;
    p.b.conjugate = !p.b.conjugate;
  }
  if (is_zero(p.alpha) || p.k == 0) {
    p.k = 0;
    p.alpha = 0;
    p.a = p.b = {nullptr, 0, 0, false, false};
  }
  p.is_worth_aligning = p.work() > 0x1p28 && std::min(p.m, p.n) >= 160;
  if (p.count == 1 && p.lists == nullptr) p.a.stride = p.b.stride = p.c.stride = 0;
  return p;
}

}  // namespace gpublas::detail
