#pragma once

#include <optional>

#include "view.hpp"

namespace gpublas {

enum class activation {
  none,
  relu,  ///< max(x, 0)
  gelu,  ///< x times the normal distribution function of x
};

/// What a product adds to each element of C, and what it then applies to it, before the element is rounded and stored.
template <scalar T>
struct epilogue {
  std::optional<vector_view<T>> row_bias{};     ///< an element for each row of C
  std::optional<vector_view<T>> column_bias{};  ///< an element for each column
  gpublas::activation activation = gpublas::activation::none;

  [[nodiscard]] bool is_empty() const { return !row_bias && !column_bias && activation == gpublas::activation::none; }
};

}  // namespace gpublas
