#include "reference.hpp"

#include <algorithm>
#include <cmath>
#include <map>

namespace harness {
namespace {

using wide = std::complex<long double>;

/// `count` rising indices under `size`, evenly spread, with the first and the last.
std::vector<std::size_t> spread(std::size_t size, double count) {
  std::vector<std::size_t> indices(static_cast<std::size_t>(std::min(static_cast<double>(size), std::max(count, 2.0))));
  for (std::size_t i = 1; i < indices.size(); ++i) indices[i] = i * (size - 1) / (indices.size() - 1);
  return indices;
}

wide times(wide x, wide y) {
  return {x.real() * y.real() - x.imag() * y.imag(), x.real() * y.imag() + x.imag() * y.real()};
}

/// The columns in which a row can have elements.
std::pair<std::size_t, std::size_t> columns_of(const operand& a, std::size_t row) {
  const bool mirrored = a.structure == structure::symmetric || a.structure == structure::hermitian;
  const std::size_t widest = std::max(a.below, a.above), left = mirrored ? widest : a.below,
                    right = mirrored ? widest : a.above;
  return {std::min(a.columns, row - std::min(row, left)), std::min(a.columns, row + right + 1)};
}

/// Rows of A times columns of B. It keeps the rows that it has fetched, and the last column.
class product_sums {
 public:
  product_sums(const operand& a, const operand& b) : a_{a}, b_{b}, is_complex_{is_complex(a.data.type())} {}

  [[nodiscard]] std::size_t cost() const {
    return std::min(a_.columns, 2 * std::max(a_.below, a_.above) + 1) * (b_.columns == 1 ? 8 : 1);
  }

  exact_sum operator()(std::size_t i, std::size_t j) {
    if (j != column_index_) {
      column_.resize(b_.rows);
      for (std::size_t p = 0; p < b_.rows; ++p) column_[p] = b_.get(p, j);
      column_index_ = j;
    }
    const auto [first, end] = columns_of(a_, i);
    std::vector<number>& row = rows_[i];
    for (std::size_t p = first + row.size(); p < end; ++p) row.push_back(a_.get(i, p));
    exact_sum sum{.value = 0, .terms = end - first};
    for (std::size_t p = first; p < end; ++p) {
      const number x = row[p - first], y = column_[p];
      sum.value += is_complex_ ? times(x, y) : static_cast<long double>(x.real()) * y.real();
      sum.magnitudes += magnitude(x) * magnitude(y);
    }
    return sum;
  }

 private:
  const operand &a_, &b_;
  bool is_complex_;
  std::map<std::size_t, std::vector<number>> rows_;
  std::vector<number> column_;
  std::size_t column_index_ = SIZE_MAX;
};

}  // namespace

exact_sum& exact_sum::add(number x, number y) {
  value += times(x, y);
  magnitudes += magnitude(x) * magnitude(y);
  ++terms;
  return *this;
}

exact_sum& exact_sum::add_term(number x) {
  value += x;
  magnitudes += magnitude(x);
  return *this;
}

exact_sum& exact_sum::add_scaled(number factor, const exact_sum& other) {
  if (factor == 0.0) return *this;
  value += factor.imag() == 0 ? other.value * static_cast<long double>(factor.real()) : times(factor, other.value);
  magnitudes += magnitude(factor) * other.magnitudes;
  terms += other.terms + 1;
  return *this;
}

expectation expect_sum(const exact_sum& sum, std::size_t row, std::size_t column, gb::precision arithmetic,
                       gb::precision result) {
  // One rounding for each product that goes into a part of the result, and one for the last addition.
  const auto roundings = static_cast<double>((sum.terms + 1) * gb::detail::parts(arithmetic));
  const double in_arithmetic = roundings * (unit_roundoff(arithmetic) * sum.magnitudes + smallest_number(arithmetic));
  const double in_storing =
      unit_roundoff(result) * (static_cast<double>(std::abs(sum.value)) + in_arithmetic) + smallest_number(result);
  return {row, column, sum.value, in_arithmetic + (unit_roundoff(result) > unit_roundoff(arithmetic) ? in_storing : 0)};
}

std::vector<expectation> expect_each(const operand& output, double effort, std::size_t cost,
                                     const std::function<exact_sum(std::size_t, std::size_t)>& sum) {
  const double entries = effort / static_cast<double>(cost + 64);
  const auto side = [&](std::size_t other) {
    return std::max(entries / std::max(static_cast<double>(other), 1.0), std::sqrt(entries));
  };
  const std::vector<std::size_t> rows = spread(output.rows, side(output.columns));
  std::vector<expectation> expected;
  for (const std::size_t j : spread(output.columns, side(output.rows)))
    for (const std::size_t i : rows)
      if (output.holds(i, j))
        expected.push_back(expect_sum(sum(i, j), i, j, computed(output.data.type()), output.data.type()));
  return expected;
}

std::vector<expectation> expect_product(number alpha, const operand& a, const operand& b, number beta, const operand& c,
                                        double effort) {
  product_sums sums{a, b};
  const bool multiplies = alpha != 0.0 && a.columns != 0;
  return expect_each(c, effort, multiplies ? sums.cost() : 0, [&](std::size_t i, std::size_t j) {
    return (multiplies ? exact_sum{}.add_scaled(alpha, sums(i, j)) : exact_sum{}).add_scaled(beta, c.get(i, j));
  });
}

std::vector<expectation> expect_residual(const operand& a, const operand& x, double effort, bool is_left) {
  product_sums sums{is_left ? a : x, is_left ? x : a};
  const gb::precision type = x.data.type();
  // Rounding X to 16 bits counts as this many roundings in float; a complex division as a few more.
  const auto extra =
      static_cast<std::size_t>(is_16_bit(type) ? unit_roundoff(type) / unit_roundoff(computed(type)) : 2);
  return expect_each(x, effort, sums.cost(), [&](std::size_t i, std::size_t j) {
    exact_sum sum = sums(i, j);
    sum.terms += extra;
    sum.magnitudes += smallest_number(type) / unit_roundoff(type);
    return sum;
  });
}

}  // namespace harness
