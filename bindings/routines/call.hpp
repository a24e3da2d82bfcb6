#pragma once
// A call of any routine through either API, as plain values.

#include <array>
#include <complex>
#include <cstddef>
#include <gpublas/core/precision.hpp>

// The same definition as in OpenCL's headers, which the generated functions then need not share with gpublas.
struct _cl_mem;

namespace bindings {

namespace gb = gpublas;

/// Holds a scalar of any precision exactly.
using number = std::complex<double>;

/// CBLAS and CLBlast agree on these values.
enum class option {
  invalid = 0,
  row_major = 101,
  col_major,
  as_it_is = 111,
  transposed,
  adjoint,
  upper = 121,
  lower,
  non_unit = 131,
  unit,
  left = 141,
  right,
  cross_correlation = 151,
  convolution,
};

struct operand {
  void* host = nullptr;  ///< in Netlib's API
  _cl_mem* buffer = nullptr;
  std::size_t offset = 0;
  std::size_t stride = 0;  ///< a leading dimension, or an increment in two's complement
  std::size_t batch_stride = 0;
  const std::size_t* offsets = nullptr;

  [[nodiscard]] std::ptrdiff_t signed_stride() const { return static_cast<std::ptrdiff_t>(stride); }
};

inline constexpr std::size_t max_operands = 5;

struct routine;

/// The members have the names of the arguments in routines.txt. A negative size is in two's complement.
struct call {
  const routine& kind;
  gb::precision type;

  option layout = option::col_major, side = option::left, triangle = option::upper, diagonal = option::non_unit;
  option a_transpose = option::as_it_is, b_transpose = option::as_it_is, kernel_mode = option::cross_correlation;
  std::size_t m = 0, n = 0, k = 0, kl = 0, ku = 0, batch_count = 0;
  std::size_t channels = 0, height = 0, width = 0, kernel_h = 0, kernel_w = 0, pad_h = 0, pad_w = 0;
  std::size_t stride_h = 0, stride_w = 0, dilation_h = 0, dilation_w = 0, num_kernels = 0;
  number alpha = 1, beta = 1;
  const void *alphas = nullptr, *betas = nullptr;
  std::array<operand, max_operands> operands{};  ///< in the order of the arguments

  /// Whether one of this call's options has a value of its own kind.
  [[nodiscard]] bool is_valid(const option& member) const {
    const auto is_from = [&](option first, option last) { return first <= member && member <= last; };
    if (&member == &layout) return is_from(option::row_major, option::col_major);
    if (&member == &side) return is_from(option::left, option::right);
    if (&member == &triangle) return is_from(option::upper, option::lower);
    if (&member == &diagonal) return is_from(option::non_unit, option::unit);
    if (&member == &kernel_mode) return is_from(option::cross_correlation, option::convolution);
    return is_from(option::as_it_is, option::adjoint);
  }

  [[nodiscard]] bool has_valid_options() const {
    return is_valid(layout) && is_valid(side) && is_valid(triangle) && is_valid(diagonal) && is_valid(a_transpose) &&
           is_valid(b_transpose) && is_valid(kernel_mode);
  }
};

}  // namespace bindings
