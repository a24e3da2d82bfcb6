#pragma once
// The harness makes calls of any routine from run-time descriptions, and checks their results on the host.
// The tests and the tools share it.

#include <complex>
#include <cstddef>
#include <gpublas/core/precision.hpp>
#include <random>
#include <vector>

namespace harness {

namespace gb = gpublas;

/// Holds an element of any precision exactly.
using number = std::complex<double>;
using random_source = std::mt19937_64;

/// Elements of one precision, laid out as on the device.
class host_array {
 public:
  host_array() = default;
  /// Every element starts as NaN.
  host_array(gb::precision type, std::size_t size);

  [[nodiscard]] gb::precision type() const { return type_; }
  [[nodiscard]] std::size_t element_bytes() const { return element_bytes_; }
  [[nodiscard]] std::size_t size() const { return bytes_.size() / element_bytes_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_.size(); }
  [[nodiscard]] unsigned char* at(std::size_t index) { return bytes_.data() + index * element_bytes_; }
  [[nodiscard]] const unsigned char* at(std::size_t index) const { return bytes_.data() + index * element_bytes_; }

  [[nodiscard]] number get(std::size_t index) const;
  /// Rounds to the array's precision.
  void set(std::size_t index, number value);

  [[nodiscard]] bool has_nan(std::size_t first, std::size_t count) const;

  friend bool operator==(const host_array&, const host_array&) = default;

 private:
  gb::precision type_ = gb::precision::f32;
  std::size_t element_bytes_ = sizeof(float);
  std::vector<unsigned char> bytes_;
};

/// Real and imaginary parts uniform in [-1, 1).
number random_number(random_source& random);

/// Half the distance from 1 to the next number, and the smallest positive number.
double unit_roundoff(gb::precision type);
double smallest_number(gb::precision type);

/// The precision that `type` is computed in.
constexpr gb::precision computed(gb::precision type) { return is_16_bit(type) ? gb::precision::f32 : type; }

}  // namespace harness
