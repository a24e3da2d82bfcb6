#include "host_array.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "convert.hpp"

namespace harness {

host_array::host_array(gb::precision type, std::size_t size)
    : type_{type},
      element_bytes_{gb::with_scalar_type(type, [](auto zero) { return sizeof zero; })},
      bytes_(size * element_bytes_, 0xff) {}

number host_array::get(std::size_t index) const {
  return gb::with_scalar_type(type_, [&]<class T>(T value) {
    std::memcpy(static_cast<void*>(&value), at(index), sizeof value);
    return number{static_cast<gb::compute_t<T>>(value)};
  });
}

void host_array::set(std::size_t index, number value) {
  gb::with_scalar_type(type_, [&]<class T>(T /*unused*/) {
    const T rounded = convert<T>(value);
    std::memcpy(at(index), &rounded, sizeof rounded);
  });
}

bool host_array::has_nan(std::size_t first, std::size_t count) const {
  return gb::with_scalar_type(type_, [&]<class T>(T value) {
    for (std::size_t i = first; i < first + count; ++i) {
      std::memcpy(static_cast<void*>(&value), at(i), sizeof value);
      if constexpr (std::same_as<T, gb::half>) {
        if ((value.bits & 0x7fffU) > 0x7c00U) return true;
      } else if (const gb::compute_t<T> wide = value; wide != wide) {
        return true;
      }
    }
    return false;
  });
}

number random_number(random_source& random) {
  // Not a standard distribution: those differ between standard libraries, and seeds must repeat everywhere.
  const auto part = [&] { return static_cast<double>(random() >> 11U) * 0x1p-52 - 1; };
  return {part(), part()};
}

double unit_roundoff(gb::precision type) {
  if (is_16_bit(type)) return type == gb::precision::f16 ? 0x1p-11 : 0x1p-8;
  return is_double(type) ? 0x1p-53 : 0x1p-24;
}

double smallest_number(gb::precision type) {
  if (is_16_bit(type)) return type == gb::precision::f16 ? 0x1p-24 : 0x1p-133;
  return is_double(type) ? 0x1p-1074 : 0x1p-149;
}

}  // namespace harness
