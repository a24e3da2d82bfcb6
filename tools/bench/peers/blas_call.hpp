#pragma once
// A job in the terms of column-major BLAS, which all the peers speak.

#include <algorithm>
#include <harness/convert.hpp>
#include <harness/job.hpp>
#include <tuple>

namespace bench {

/// BLAS has no conjugation without transposition, and no transposed output.
inline bool blas_can_express(const harness::job& work) {
  return work.asked.form.find('R') == std::string::npos && work.asked.form.back() == 'N';
}

/// The peer's own constant for N, T or C.
template <class Constant>
Constant by_letter(char letter, Constant plain, Constant transposed, Constant adjoint) {
  return letter == 'N' ? plain : letter == 'T' ? transposed : adjoint;
}

/// The one of a routine's s, d, c and z forms that takes T.
template <gpublas::scalar T, class... Forms>
auto pick(Forms... forms) {
  return std::get<static_cast<std::size_t>(gpublas::precision_of<T>) -
                  static_cast<std::size_t>(gpublas::precision::f32)>(std::tuple{forms...});
}

}  // namespace bench
