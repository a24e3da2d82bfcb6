#pragma once
// What the generated functions of Netlib's API call.

#include <cstring>
#include <initializer_list>
#include <string_view>
#include <variant>

#include "../routines/call.hpp"

namespace bindings::netlib {

// Not every ABI returns these as it returns std::complex.
__extension__ using fortran_complex = _Complex float;
__extension__ using fortran_double_complex = _Complex double;

template <class Real>
number complex_at(const void* address) {
  std::complex<Real> value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

/// Fortran's letters for the options from `first` on.
struct letters {
  std::string_view in_order;
  option first;
};

inline constexpr letters transpose_letters{"NTC", option::as_it_is}, triangle_letters{"UL", option::upper},
    diagonal_letters{"NU", option::non_unit}, side_letters{"LR", option::left};

/// Whatever the locale.
constexpr char capital(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

inline option from_letter(char letter, letters known) {
  const std::size_t place = known.in_order.find(capital(letter));
  return place == std::string_view::npos ? option::invalid
                                         : static_cast<option>(static_cast<std::size_t>(known.first) + place);
}

/// Whose error handler hears of a bad argument, and the routine's name there.
struct caller {
  enum { c, fortran } language;
  const char* name;
};

/// An argument that reference BLAS checks: an option, a size, or an operand's stride.
struct checked_argument {
  int position;
  std::variant<const option*, const std::size_t*, const operand*> member;
};

/// Level 1 has no bad arguments. A negative n becomes 0.
void run_level1(call& asked);

/// Reports the first bad argument, or else runs the call.
void run_checked(const call& asked, caller from, std::initializer_list<checked_argument> arguments);

}  // namespace bindings::netlib
