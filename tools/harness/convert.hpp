#pragma once

#include <gpublas/core/scalar.hpp>

#include "host_array.hpp"

namespace harness {

template <gb::scalar T>
T convert(number value) {
  if constexpr (is_complex(gb::precision_of<T>)) {
    return T{value};
  } else {
    return static_cast<T>(static_cast<gb::real_t<T>>(value.real()));
  }
}

}  // namespace harness
