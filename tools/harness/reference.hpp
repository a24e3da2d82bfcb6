#pragma once
// The plain host references, in extended precision, with tolerances from error bounds.

#include <functional>
#include <vector>

#include "job.hpp"

namespace harness {

inline double magnitude(number x) { return std::abs(x.real()) + std::abs(x.imag()); }

/// A sum of products, with what its error bound needs.
struct exact_sum {
  std::complex<long double> value;
  double magnitudes = 0;
  std::size_t terms = 0;

  /// Adds x * y by the textbook formula, without std::complex's repair of infinities.
  exact_sum& add(number x, number y);
  /// Adds factor * other, unless the factor is 0.
  exact_sum& add_scaled(number factor, const exact_sum& other);
  exact_sum& add_scaled(number factor, number x) { return add_scaled(factor, exact_sum{}.add_term(x)); }
  exact_sum& add_term(number x);
};

/// The tolerance is the componentwise bound for a sum in any order, plus the rounding of the result.
expectation expect_sum(const exact_sum& sum, std::size_t row, std::size_t column, gb::precision arithmetic,
                       gb::precision result);

/// For the stored elements of `output`, or an even sample of them if `cost` for each is more than `effort` in all.
std::vector<expectation> expect_each(const operand& output, double effort, std::size_t cost,
                                     const std::function<exact_sum(std::size_t i, std::size_t j)>& sum);

/// alpha * A * B + beta * C.
std::vector<expectation> expect_product(number alpha, const operand& a, const operand& b, number beta, const operand& c,
                                        double effort);

/// What A * X or X * A must be, for B to be its solution's right-hand side: the bound of a backward stable solve.
std::vector<expectation> expect_residual(const operand& a, const operand& x, double effort, bool is_left = true);

}  // namespace harness
