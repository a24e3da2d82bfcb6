#pragma once
// The host's side of vector.cl.

#include "../../core/argument_list.hpp"
#include "../../core/view.hpp"

namespace gpublas::detail {

/// A vector by where its element 0 is, which is last in memory if the increment is negative.
/// One that is not read should have no buffer, since each buffer adds to the cost of a launch.
struct strided {
  cl_mem buffer = nullptr;
  cl_long first = 0, increment = 1;

  strided() = default;
  strided(cl_mem memory, cl_long start, cl_long step) : buffer{memory}, first{start}, increment{step} {}

  template <scalar T>
  strided(const vector_view<T>& x)
      : buffer{x.buffer}, first{static_cast<cl_long>(x.offset)}, increment{x.size > 1 ? x.increment : 1} {
    if (increment < 0) first -= static_cast<cl_long>(x.size - 1) * increment;
  }

  [[nodiscard]] strided from(cl_long index) const { return {buffer, first + index * increment, increment}; }
  [[nodiscard]] strided reversed(std::size_t size) const {
    return {buffer, from(static_cast<cl_long>(size) - 1).first, -increment};
  }
  [[nodiscard]] auto arguments() const { return argument_list(buffer, packed<cl_long2>(first, increment)); }
};

}  // namespace gpublas::detail
