#pragma once

#include <array>
#include <cstddef>

namespace gpublas::detail {

/// A view of a constant table. std::span would check the range concepts for each type of element, which costs every
/// user compile time.
template <class T>
class slice {
 public:
  constexpr slice() = default;
  constexpr slice(const T* first, std::size_t size) : first_{first}, size_{size} {}
  template <std::size_t Size>
  constexpr slice(const std::array<T, Size>& all) : first_{all.data()}, size_{Size} {}
  template <std::size_t Size>
  constexpr slice(const T (&all)[Size]) : first_{all}, size_{Size} {}

  [[nodiscard]] constexpr const T* begin() const { return first_; }
  [[nodiscard]] constexpr const T* end() const { return first_ + size_; }

 private:
  const T* first_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace gpublas::detail
