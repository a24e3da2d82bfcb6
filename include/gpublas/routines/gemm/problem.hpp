#pragma once
// A matrix product in the one form that the engines take: C is column-major and not conjugated.

#include <cstddef>
#include <string>
#include <tuple>

#include "../../core/view.hpp"
#include "../../db/row.hpp"
#include "../../kernels/gemm/family.hpp"

namespace gpublas::detail {

/// A as m x k, or B as n x k. See operand.cl.
struct gemm_operand {
  cl_mem buffer;
  std::size_t offset, ld;
  bool k_major, conjugate;

  [[nodiscard]] gemm_operand from(std::size_t row, std::size_t depth) const {
    return {buffer, offset + (k_major ? row * ld + depth : depth * ld + row), ld, k_major, conjugate};
  }

  [[nodiscard]] auto arguments() const {
    return std::tuple{buffer, static_cast<cl_long>(offset), static_cast<cl_long>(ld), cl_int{conjugate}};
  }
};

/// `Scalar` is the type of alpha and beta. The stored types are values, so that products which differ only in those
/// share their host code.
template <class Scalar>
struct gemm_problem {
  precision input, result;
  std::size_t m, n, k;
  Scalar alpha;
  gemm_operand a, b;
  Scalar beta;
  cl_mem c;
  std::size_t c_offset, c_ld;

  [[nodiscard]] gemm_variant variant() const { return {input, result, a.k_major, b.k_major}; }

  /// Small means too little work, or too few tiles, for the engines with the largest tiles.
  [[nodiscard]] db::shape shape() const {
    const double area = static_cast<double>(m) * static_cast<double>(n) * parts(input);
    return area >= 640.0 * 640 && m >= 64 && n >= 64 ? db::shape::large : db::shape::small;
  }

  /// GEMM_PARAMETERS of store.cl.
  [[nodiscard]] auto arguments() const {
    return std::tuple{sizes(),
                      alpha,
                      a.arguments(),
                      b.arguments(),
                      beta,
                      c,
                      static_cast<cl_long>(c_offset),
                      static_cast<cl_long>(c_ld)};
  }
  [[nodiscard]] auto sizes() const {
    return std::tuple{static_cast<cl_int>(m), static_cast<cl_int>(n), static_cast<cl_int>(k)};
  }

  /// The part from (row, column, depth) on, at most as large as given. Later parts of k add to the earlier ones.
  [[nodiscard]] gemm_problem piece(std::size_t row, std::size_t column, std::size_t depth,
                                   const gemm_problem& largest) const {
    return {input,
            result,
            std::min(largest.m, m - row),
            std::min(largest.n, n - column),
            std::min(largest.k, k - depth),
            alpha,
            a.from(row, depth),
            b.from(column, depth),
            depth == 0 ? beta : Scalar{1},
            c,
            c_offset + column * c_ld + row,
            c_ld};
  }
};

template <scalar In, scalar Out>
gemm_problem<compute_t<In>> normal_form(compute_t<In> alpha, const matrix_view<In>& a, const matrix_view<In>& b,
                                        compute_t<In> beta, const matrix_view<Out>& c) {
  if (c.order == layout::row_major) return normal_form(alpha, transposed(b), transposed(a), beta, transposed(c));
  if (c.conjugate) return normal_form(conjugate(alpha), conjugated(a), conjugated(b), conjugate(beta), conjugated(c));
  const auto operand = [](const matrix_view<In>& x) {
    // The stride of a single line means nothing, so it must not spoil alignment or overflow.
    return gemm_operand{x.buffer, x.offset, x.lines() > 1 ? x.ld : round_up(x.line_length(), 16),
                        x.order == layout::row_major, x.conjugate};
  };
  // With k = 0 the engines read neither input, and only scale C.
  const bool has_product = alpha != compute_t<In>{} && a.columns != 0;
  return {precision_of<In>,
          precision_of<Out>,
          c.rows,
          c.columns,
          has_product ? a.columns : 0,
          has_product ? alpha : compute_t<In>{},
          operand(a),
          operand(transposed(b)),
          beta,
          c.buffer,
          c.offset,
          c.columns > 1 ? c.ld : c.rows};
}

}  // namespace gpublas::detail
