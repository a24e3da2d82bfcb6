#pragma once
// Integer helpers for tiles and grids.

#include <cstddef>

namespace gpublas::detail {

constexpr std::size_t ceil_div(std::size_t value, std::size_t divisor) {
  return value / divisor + (value % divisor != 0 ? 1 : 0);
}

constexpr std::size_t round_up(std::size_t value, std::size_t multiple) { return ceil_div(value, multiple) * multiple; }

/// Also of the most negative value.
constexpr std::size_t magnitude(std::ptrdiff_t value) {
  return value < 0 ? 0 - static_cast<std::size_t>(value) : static_cast<std::size_t>(value);
}

constexpr bool is_power_of_two(int value) { return value > 0 && (value & (value - 1)) == 0; }

}  // namespace gpublas::detail
