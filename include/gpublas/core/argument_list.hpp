#pragma once

namespace gpublas::detail {

/// Copies of several kernel arguments, or of lists of them, that a launch takes in place of one.
/// It is a closure because each std::tuple would cost the user dozens of instantiations.
template <class... Values>
auto argument_list(const Values&... values) {
  return [values...](auto& set) -> void { (set(values), ...); };
}

}  // namespace gpublas::detail
