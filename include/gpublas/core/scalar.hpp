#pragma once
// The six element types. The 16-bit ones are storage only: arithmetic on them is in float.

#include <bit>
#include <complex>
#include <concepts>
#include <cstdint>
#include <type_traits>

#include "opencl.hpp"
#include "precision.hpp"

namespace gpublas {

/// IEEE 754 binary16, with the layout of cl_half.
struct half {
  std::uint16_t bits = 0;

  half() = default;
  explicit half(float value) : bits{cl_half_from_float(value, CL_HALF_RTE)} {}
  operator float() const { return cl_half_to_float(bits); }
};

/// The upper 16 bits of a float.
struct bfloat16 {
  std::uint16_t bits = 0;

  bfloat16() = default;
  constexpr explicit bfloat16(float value) {
    const auto wide = std::bit_cast<std::uint32_t>(value);
    // Rounding could carry a NaN into infinity.
    const bool is_nan = (wide & 0x7fffffffU) > 0x7f800000U;
    const std::uint32_t rounded = is_nan ? wide | 0x400000U : wide + 0x7fffU + (wide >> 16U & 1U);
    bits = static_cast<std::uint16_t>(rounded >> 16U);
  }
  constexpr operator float() const { return std::bit_cast<float>(std::uint32_t{bits} << 16U); }
};

template <class T>
concept scalar =
    std::same_as<T, half> || std::same_as<T, bfloat16> || std::same_as<T, float> || std::same_as<T, double> ||
    std::same_as<T, std::complex<float>> || std::same_as<T, std::complex<double>>;

template <scalar T>
inline constexpr precision precision_of = std::same_as<T, half>                  ? precision::f16
                                          : std::same_as<T, bfloat16>            ? precision::bf16
                                          : std::same_as<T, float>               ? precision::f32
                                          : std::same_as<T, double>              ? precision::f64
                                          : std::same_as<T, std::complex<float>> ? precision::cf32
                                                                                 : precision::cf64;

/// The type that arithmetic on T is done in, and that alpha and beta have.
template <scalar T>
using compute_t = std::conditional_t<is_16_bit(precision_of<T>), float, T>;

/// The real type under compute_t<T>.
template <scalar T>
using real_t = std::conditional_t<is_double(precision_of<T>), double, float>;

/// T, or the type of its parts if it is complex.
template <scalar T>
using stored_real_t = std::conditional_t<is_complex(precision_of<T>), real_t<T>, T>;

template <class T>
concept real_scalar = scalar<T> && std::same_as<T, stored_real_t<T>>;

/// Calls `function(T{})` with the scalar type that `type` stands for.
template <class Function>
decltype(auto) with_scalar_type(precision type, Function&& function) {
  switch (type) {
    case precision::f16: return function(half{});
    case precision::bf16: return function(bfloat16{});
    case precision::f32: return function(float{});
    case precision::f64: return function(double{});
    case precision::cf32: return function(std::complex<float>{});
    default: return function(std::complex<double>{});
  }
}

namespace detail {

/// std::conj that leaves a real number real.
template <scalar T>
constexpr T conjugate(T value) {
  if constexpr (is_complex(precision_of<T>)) return std::conj(value);
  return value;
}

/// By its bits, so that host and kernel agree on a subnormal even in a program built with -ffast-math.
template <scalar T>
constexpr bool is_zero(T value) {
  if constexpr (is_complex(precision_of<T>)) {
    return is_zero(value.real()) && is_zero(value.imag());
  } else {
    return std::bit_cast<std::conditional_t<sizeof(T) == 8, std::uint64_t, std::uint32_t>>(value) << 1U == 0;
  }
}

}  // namespace detail
}  // namespace gpublas
