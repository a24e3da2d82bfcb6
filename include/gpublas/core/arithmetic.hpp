#pragma once
// Integer helpers for tiles and grids.

#include <cstddef>
#include <cstdint>

namespace gpublas::detail {

constexpr std::size_t ceil_div(std::size_t value, std::size_t divisor) {
  return value / divisor + (value % divisor != 0 ? 1 : 0);
}

constexpr std::size_t round_up(std::size_t value, std::size_t multiple) { return ceil_div(value, multiple) * multiple; }

/// base + count * step, or the largest size if that would wrap. No buffer is so large, so the checks refuse it.
constexpr std::size_t saturated_offset(std::size_t base, std::size_t count, std::size_t step = 1) {
  return count != 0 && step > (SIZE_MAX - base) / count ? SIZE_MAX : base + count * step;
}

/// Saturates likewise.
constexpr std::ptrdiff_t as_increment(std::size_t stride) {
  return stride > PTRDIFF_MAX ? PTRDIFF_MAX : static_cast<std::ptrdiff_t>(stride);
}

/// Also of the most negative value.
constexpr std::size_t magnitude(std::ptrdiff_t value) {
  return value < 0 ? 0 - static_cast<std::size_t>(value) : static_cast<std::size_t>(value);
}

constexpr bool is_power_of_two(int value) { return value > 0 && (value & (value - 1)) == 0; }

}  // namespace gpublas::detail
