#pragma once

#include <type_traits>

namespace gpublas::detail {

/// An OpenCL vector with these values first, and zeros after them. Each argument of a launch costs NVIDIA's driver as
/// much time, whatever its size.
template <class Vector, class... Values>
Vector packed(Values... values) {
  return {{static_cast<std::remove_extent_t<decltype(Vector::s)>>(values)...}};
}

/// Copies of several kernel arguments, or of lists of them, that a launch takes in place of one.
/// It is a closure because each std::tuple would cost the user dozens of instantiations.
template <class... Values>
auto argument_list(const Values&... values) {
  return [values...](auto& set) -> void { (set(values), ...); };
}

/// The same for arguments that only some variants of a kernel have.
template <class... Values>
auto arguments_if(bool wanted, const Values&... values) {
  return [wanted, values...](auto& set) -> void {
    if (wanted) (set(values), ...);
  };
}

}  // namespace gpublas::detail
