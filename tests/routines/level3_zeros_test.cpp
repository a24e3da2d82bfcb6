// Where reference BLAS passes over a zero, an Inf or a NaN beside it must not spread.

#include <cmath>
#include <gpublas/routines/level3/solve.hpp>
#include <gpublas/routines/level3/structured.hpp>

#include "../support/gemm.hpp"

namespace {

using floats = std::vector<float>;
using enum gb::layout;

constexpr std::size_t columns = 7;

/// A sparse triangle on the left of B. With a row-major B, it is BLAS's triangle on the right.
struct triangular_system {
  std::size_t size;
  bool is_upper;
  gb::layout a_order, b_order;
  floats a = floats(size * size), b = floats(size * columns);

  /// Rows and columns of the triangle count from its short end.
  [[nodiscard]] std::size_t turned(std::size_t i) const { return is_upper ? size - 1 - i : i; }
  float& a_at(std::size_t i, std::size_t j) {
    return a[a_order == col_major ? turned(i) + turned(j) * size : turned(i) * size + turned(j)];
  }
  float& b_at(std::size_t i, std::size_t j) {
    return b[b_order == col_major ? turned(i) + j * size : turned(i) * columns + j];
  }

  /// Small integers, so that all is exact. Row 1 of B is 0 in the even columns.
  void fill(bool has_infinite_column) {
    for (std::size_t i = 0; i < size; ++i) {
      a_at(i, i) = i % 2 == 0 ? 1 : -1;
      if (i % 3 == 2) a_at(i, i / 2) = 1;
      if (has_infinite_column && i > 1 && i % 5 == 2) a_at(i, 1) = INFINITY;
      for (std::size_t j = 0; j < columns; ++j) b_at(i, j) = static_cast<float>((i + j + 1) % 2 * (1 + i % 3));
    }
    if (has_infinite_column) a_at(1, 1) = 0;
    b_at(1, 3) = INFINITY;
    b_at(size / 2, 5) = NAN;
  }

  [[nodiscard]] bool skips(float of_a, float of_b) const {
    return b_order == row_major ? of_a == 0 : a_order == col_major && of_b == 0;
  }

  void solve() {
    for (std::size_t j = 0; j < columns; ++j)
      for (std::size_t p = 0; p < size; ++p) {
        if (!skips(1, b_at(p, j))) b_at(p, j) /= a_at(p, p);
        for (std::size_t i = p + 1; i < size; ++i)
          if (!skips(a_at(i, p), b_at(p, j))) b_at(i, j) -= a_at(i, p) * b_at(p, j);
      }
  }

  void multiply() {
    for (std::size_t j = 0; j < columns; ++j)
      for (std::size_t i = size; i-- > 0;) {
        float sum = 0;
        for (std::size_t p = 0; p <= i; ++p) sum += skips(a_at(i, p), b_at(p, j)) ? 0 : a_at(i, p) * b_at(p, j);
        b_at(i, j) = sum;
      }
  }
};

template <class T>
void check_system(const gb::queue& q, bool solves, triangular_system given) {
  const cl::Buffer a = tests::buffer_of(std::vector<T>(given.a.begin(), given.a.end())),
                   b = tests::buffer_of(std::vector<T>(given.b.begin(), given.b.end()));
  const auto view = [&](const cl::Buffer& buffer, gb::layout order, std::size_t width) {
    return order == col_major ? gb::col_major<T>(buffer, given.size, width)
                              : gb::row_major<T>(buffer, given.size, width);
  };
  const auto square = view(a, given.a_order, given.size), sides = view(b, given.b_order, columns);
  const auto triangle = given.is_upper ? upper(square) : lower(square);
  (solves ? gb::trsm(q, 1, triangle, sides) : gb::trmm(q, 1, triangle, sides)).wait();
  solves ? given.solve() : given.multiply();

  const std::vector<T> got = tests::contents<T>(b);
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < got.size(); ++i) {
    const auto value = static_cast<float>(got[i]);
    wrong += value == given.b[i] || (std::isnan(value) && std::isnan(given.b[i])) ? 0 : 1;
  }
  CHECK(wrong == 0);
}

template <class T>
void check_each_form(const gb::queue& q, bool solves, std::size_t size) {
  for (const gb::layout a_order : {col_major, row_major})
    for (const gb::layout b_order : {col_major, row_major})
      for (const int form : {0, 1, 2, 3}) {
        INFO("size " << size << ", by rows " << (a_order == row_major) << (b_order == row_major) << ", form " << form);
        triangular_system given{size, form % 2 != 0, a_order, b_order};
        given.fill(form / 2 != 0);
        check_system<T>(q, solves, given);
      }
}

}  // namespace

TEMPLATE_TEST_CASE("trsm passes over the zeros that reference BLAS does", "[level3-zeros]", float, gb::half) {
  const gb::queue& q = tests::shared_queue();
  for (const std::size_t size : {3, 40, 600}) check_each_form<TestType>(q, true, size);
  // Several work-items to a right-hand side, and no room for the sums of products.
  check_each_form<TestType>(q.with(gb::pin<TestType, gb::trsm_params{.block = 16, .items = 8, .team = 4}>), true, 70);
  check_each_form<TestType>(gb::queue{q.commands(), {.workspace_cap = 0}}, true, 300);
}

TEST_CASE("trmm passes over the zeros that reference BLAS does", "[level3-zeros]") {
  // In place, from a copy of B, and with a pass of its own for the NaNs.
  const gb::queue gpu_shaped = tests::gpu_shaped_queue();
  for (const std::size_t size : {3, 32, 60, 100, 150}) check_each_form<float>(gpu_shaped, false, size);
  for (const std::size_t size : {3, 600}) check_each_form<float>(tests::shared_queue(), false, size);

  for (const gb::queue& q : {gpu_shaped, tests::shared_queue()})
    check_system<float>(q, false, {1, false, col_major, col_major, {INFINITY}, floats(columns)});
}
