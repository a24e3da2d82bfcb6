#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace gpublas {

/// The scalar types as values. Kernels see these numbers as PRECISION.
enum class precision { f16, bf16, f32, f64, cf32, cf64 };

inline constexpr std::array all_precisions{precision::f16, precision::bf16, precision::f32,
                                           precision::f64, precision::cf32, precision::cf64};

constexpr std::string_view name(precision type) {
  constexpr std::array names{"half", "bfloat16", "float", "double", "complex-float", "complex-double"};
  return names[static_cast<std::size_t>(type)];
}

constexpr bool is_16_bit(precision type) { return type == precision::f16 || type == precision::bf16; }
constexpr bool is_double(precision type) { return type == precision::f64 || type == precision::cf64; }
constexpr bool is_complex(precision type) { return type == precision::cf32 || type == precision::cf64; }

namespace detail {

/// Real numbers in one element.
constexpr int parts(precision type) { return is_complex(type) ? 2 : 1; }

/// Bytes of one real number in arithmetic.
constexpr int real_bytes(precision type) { return is_double(type) ? 8 : 4; }

/// Bytes of one real number in memory.
constexpr int stored_real_bytes(precision type) { return is_16_bit(type) ? 2 : real_bytes(type); }

constexpr std::size_t element_bytes(precision type) { return std::size_t{1} * parts(type) * stored_real_bytes(type); }

}  // namespace detail
}  // namespace gpublas
