// Solves A * X = B for a positive definite A, with a blocked Cholesky factorisation that stays on the device.
#include <cmath>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

namespace {

constexpr std::size_t block = 64;

/// BLAS has no square root, so the host factorises the small blocks on the diagonal.
void factorise_on_host(const gb::queue& q, const gb::matrix_view<float>& a) {
  const std::size_t n = a.rows;
  std::vector<float> l(n * n);
  cl::Buffer copy{q.context(), CL_MEM_READ_WRITE, l.size() * sizeof(float)};
  gb::omatcopy(q, 1, a, gb::col_major<float>(copy, n, n));
  cl::copy(q.commands(), copy, l.begin(), l.end());
  for (std::size_t j = 0; j < n; ++j) {
    for (std::size_t i = j; i < n; ++i) {
      float rest = l[i + j * n];
      for (std::size_t p = 0; p < j; ++p) rest -= l[i + p * n] * l[j + p * n];
      l[i + j * n] = i == j ? std::sqrt(rest) : rest / l[j + j * n];
    }
  }
  cl::copy(q.commands(), l.begin(), l.end(), copy);
  gb::omatcopy(q, 1, gb::col_major<float>(copy, n, n), a);
}

/// The lower triangle of A becomes L, where A = L * transposed(L).
void factorise(const gb::queue& q, const gb::matrix_view<float>& a) {
  for (std::size_t j = 0; j < a.rows; j += block) {
    const std::size_t width = std::min(block, a.rows - j), rest = a.rows - j - width;
    const auto diagonal = a.block(j, j, width, width), panel = a.block(j + width, j, rest, width);
    factorise_on_host(q, diagonal);
    gb::trsm(q, 1, panel, transposed(lower(diagonal)));
    gb::syrk(q, -1, panel, 1, lower(a.block(j + width, j + width, rest, rest)));
  }
}

}  // namespace

int main() try {
  constexpr std::size_t n = 700, columns = 5;
  std::vector<float> a(n * n), x(n * columns), solution(x.size());
  for (std::size_t j = 0; j < n; ++j)
    for (std::size_t i = j; i < n; ++i) a[i + j * n] = 1 / static_cast<float>(1 + i - j);
  for (std::size_t i = 0; i < x.size(); ++i) x[i] = std::sin(static_cast<float>(i));

  const gb::queue q = gb::default_queue();
  const cl::Buffer a_buffer{q.commands(), a.begin(), a.end(), false}, x_buffer{q.commands(), x.begin(), x.end(), true};
  const cl::Buffer b_buffer{q.context(), CL_MEM_READ_WRITE, x.size() * sizeof(float)};
  const auto matrix = gb::col_major<float>(a_buffer, n, n), b = gb::col_major<float>(b_buffer, n, columns);
  gb::symm(q, 1, lower(matrix), gb::col_major<float>(x_buffer, n, columns), 0, b);

  factorise(q, matrix);
  gb::trsm(q, 1, lower(matrix), b);
  gb::trsm(q, 1, transposed(lower(matrix)), b);

  cl::copy(q.commands(), b_buffer, solution.begin(), solution.end());
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < x.size(); ++i) wrong += std::abs(solution[i] - x[i]) < 1e-4F ? 0 : 1;
  std::cout << q.facts().name << ": " << x.size() - wrong << " of " << x.size() << " unknowns are right\n";
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
