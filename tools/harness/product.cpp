#include "product.hpp"

#include <algorithm>
#include <cmath>

namespace harness {
namespace {

using wide = std::complex<long double>;

/// `count` rising indices under `size`, evenly spread, with the first and the last.
std::vector<std::size_t> spread(std::size_t size, std::size_t count) {
  std::vector<std::size_t> indices(std::min(size, count));
  for (std::size_t i = 1; i < indices.size(); ++i) indices[i] = i * (size - 1) / (indices.size() - 1);
  return indices;
}

double magnitude(number x) { return std::abs(x.real()) + std::abs(x.imag()); }

/// The textbook formula, without std::complex's repair of infinities.
wide times(wide x, wide y) {
  return {x.real() * y.real() - x.imag() * y.imag(), x.real() * y.imag() + x.imag() * y.real()};
}

wide scaled(number factor, wide x) {
  if (factor == 0.0) return {};
  return factor.imag() == 0 ? x * static_cast<long double>(factor.real()) : times(factor, x);
}

struct dot_product {
  wide value;
  double magnitudes = 0;
};

dot_product dot(const number* x, const number* y, std::size_t size, bool is_complex) {
  dot_product sum;
  for (std::size_t p = 0; p < size; ++p) {
    sum.value += is_complex ? times(x[p], y[p]) : static_cast<long double>(x[p].real()) * y[p].real();
    sum.magnitudes += magnitude(x[p]) * magnitude(y[p]);
  }
  return sum;
}

}  // namespace

std::vector<expectation> expect_product(number alpha, const operand& a, const operand& b, number beta, const operand& c,
                                        double effort) {
  const gb::precision type = computed(a.data.type()), result = c.data.type();
  const std::size_t k = alpha == 0.0 ? 0 : a.columns;
  const double entries = std::max(4.0, effort / static_cast<double>(k + 32));
  const auto side = [&](double other) {
    return static_cast<std::size_t>(std::max(entries / std::max(other, 1.0), std::sqrt(entries)));
  };
  const std::vector<std::size_t> rows = spread(c.rows, side(static_cast<double>(c.columns)));
  const std::vector<std::size_t> columns = spread(c.columns, side(static_cast<double>(c.rows)));

  std::vector<number> a_rows(rows.size() * k), b_column(k);
  for (std::size_t i = 0; i < rows.size(); ++i)
    for (std::size_t p = 0; p < k; ++p) a_rows[i * k + p] = a.get(rows[i], p);

  // One rounding for each product in a part of the result, and those of scaling and adding C.
  const auto roundings = static_cast<double>((k + 2) * gb::detail::parts(type));
  std::vector<expectation> expected;
  for (const std::size_t j : columns) {
    for (std::size_t p = 0; p < k; ++p) b_column[p] = b.get(p, j);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const dot_product sum = dot(a_rows.data() + i * k, b_column.data(), k, is_complex(type));
      const number old = beta == 0.0 ? 0 : c.get(rows[i], j);
      const wide value = (k == 0 ? 0 : scaled(alpha, sum.value)) + scaled(beta, old);
      const double size = (k == 0 ? 0 : magnitude(alpha) * sum.magnitudes) + magnitude(beta) * magnitude(old);
      const double in_arithmetic = roundings * (unit_roundoff(type) * size + smallest_number(type));
      const double in_storing = unit_roundoff(result) * static_cast<double>(std::abs(value)) + smallest_number(result);
      expected.push_back({rows[i], j, value, in_arithmetic + (result == type ? 0 : in_storing)});
    }
  }
  return expected;
}

}  // namespace harness
