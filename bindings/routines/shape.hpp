#pragma once
// What a call's sizes and options say about each operand. It gives the views, Netlib's checks, and what to transfer.

#include <array>
#include <cstddef>
#include <gpublas/core/structured.hpp>

#include "call.hpp"

namespace bindings {

enum class use {
  none,
  input,
  factor,  ///< read unless alpha is 0
  output,  ///< written and not read
  updated,
  scaled,  ///< written, and read unless alpha is 0
  sum,     ///< written, and read unless beta is 0; left alone if beta is 1 and there is nothing to add
};

enum class form { elements, vector, dense, band, packed };

/// An operand as it is stored, before `seen` applies.
struct shape {
  bindings::use use = bindings::use::none;
  bindings::form form = bindings::form::elements;
  std::size_t rows = 0, columns = 1;
  std::size_t below = 0, above = 0;  ///< the diagonals of a matrix that count
  option seen = option::as_it_is;
  bool unit_diagonal = false;
  std::size_t element_bytes = 0;  ///< if they are not those of the call's precision

  [[nodiscard]] bool is_empty() const { return rows == 0 || columns == 0; }
  [[nodiscard]] bool is_written() const { return use >= bindings::use::output; }
  [[nodiscard]] bool is_read(const call& asked) const {
    if (use == bindings::use::factor || use == bindings::use::scaled) return asked.alpha != 0.0;
    return use == bindings::use::sum ? asked.beta != 0.0 : use == bindings::use::input || use == bindings::use::updated;
  }
};

using shapes = std::array<shape, max_operands>;

inline shape elements(use role, std::size_t count = 1, std::size_t element_bytes = 0) {
  return {.use = role, .rows = count, .element_bytes = element_bytes};
}

inline shape vector(use role, std::size_t size) { return {role, form::vector, size}; }

inline shape matrix(use role, std::size_t rows, std::size_t columns, option seen = option::as_it_is) {
  return {role, form::dense, rows, columns, rows, columns, seen};
}

/// A matrix that has these sizes once it is `seen`.
inline shape matrix_seen_as(use role, std::size_t rows, std::size_t columns, option seen) {
  return seen == option::as_it_is ? matrix(role, rows, columns) : matrix(role, columns, rows, seen);
}

/// The triangle that the call names, with its diagonal. A band has the call's k more diagonals.
inline shape triangle(use role, const call& asked, form stored, std::size_t size, option seen = option::as_it_is) {
  const std::size_t diagonals = stored == form::band ? asked.k : size;
  const bool is_upper = asked.triangle == option::upper;
  return {role,
          stored,
          size,
          size,
          is_upper ? 0 : diagonals,
          is_upper ? diagonals : 0,
          seen,
          asked.diagonal == option::unit};
}

}  // namespace bindings
