// What libblas.so.3 exports beside the routines.

#include <cstdarg>
#include <cstdio>
#include <cstdlib>

#include "entry.hpp"
#include "handlers.hpp"

namespace {

template <class Real>
Real sum_of_magnitudes(const void* address) {
  const std::complex<Real> value{bindings::netlib::complex_at<Real>(address)};
  return std::abs(value.real()) + std::abs(value.imag());
}

}  // namespace

#pragma GCC visibility push(default)
extern "C" {

int RowMajorStrg = 0, CBLAS_CallFromC = 0;

// Weak, so that no compiler binds the calls below to this definition.
[[gnu::weak]] void xerbla_(const char* routine, const int* position, std::size_t routine_length) {
  std::string_view name{routine, strnlen(routine, routine_length)};
  name = name.substr(0, name.find(' '));
  std::fprintf(stderr, "gpublas: argument %d of %.*s has an illegal value\n", *position, static_cast<int>(name.size()),
               name.data());
  std::exit(EXIT_FAILURE);
}

void xerbla_array_(const char* routine, const int* length, const int* position) {
  xerbla_(routine, position, static_cast<std::size_t>(*length));
}

// As with reference BLAS, a program that replaces only xerbla_ hears of errors in CBLAS too.
void cblas_xerbla(CBLAS_INT position, const char* routine, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  std::vfprintf(stderr, format, values);
  va_end(values);
  xerbla_(routine, &position, std::strlen(routine));
}

int lsame_(const char* a, const char* b) {
  return bindings::netlib::capital(*a) == bindings::netlib::capital(*b) ? 1 : 0;
}

float scabs1_(const void* value) { return sum_of_magnitudes<float>(value); }
double dcabs1_(const void* value) { return sum_of_magnitudes<double>(value); }
float cblas_scabs1(const void* value) { return sum_of_magnitudes<float>(value); }
double cblas_dcabs1(const void* value) { return sum_of_magnitudes<double>(value); }
}
#pragma GCC visibility pop
