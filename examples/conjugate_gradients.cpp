// Solves a heat equation on a grid by conjugate gradients. The matrix is a symmetric band.
#include <cmath>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  constexpr std::size_t side = 40, n = side * side, ld = side + 1;
  std::vector<float> band(ld * n), vectors(4 * n);
  for (std::size_t j = 0; j < n; ++j) {
    band[j * ld] = 4.1F;
    band[j * ld + 1] = (j + 1) % side != 0 ? -1 : 0;
    band[j * ld + side] = -1;
    vectors[j] = std::cos(static_cast<float>(j) / 9);
  }
  const std::vector<float> right(vectors.begin(), vectors.begin() + n);

  const gb::queue q = gb::default_queue();
  const cl::Buffer band_buffer{q.commands(), band.begin(), band.end(), true};
  const cl::Buffer buffer{q.commands(), vectors.begin(), vectors.end(), false};
  const cl::Buffer result{q.context(), CL_MEM_READ_WRITE, sizeof(float)};
  const auto a = lower(gb::col_major_band<float>(band_buffer, n, n, side, 0));
  const auto all = gb::col_major<float>(buffer, n, 4);
  const auto x = all.column(0), residual = all.column(1), direction = all.column(2), image = all.column(3);
  const auto dot = [&](const gb::vector_view<float>& u, const gb::vector_view<float>& v) {
    float value = 0;
    gb::dot(q, u, v, gb::element<float>(result));
    cl::copy(q.commands(), result, &value, &value + 1);
    return value;
  };

  // The right-hand side of a known solution, which is then forgotten.
  gb::sbmv(q, 1, a, x, 0, residual);
  gb::scal(q, 0, x);
  gb::copy(q, residual, direction);
  const float first_squares = dot(residual, residual);
  int steps = 0;
  for (float squares = first_squares; squares > 1e-12F * first_squares && steps < 500; ++steps) {
    gb::sbmv(q, 1, a, direction, 0, image);
    const float length = squares / dot(direction, image), old_squares = squares;
    gb::axpy(q, length, direction, x);
    gb::axpy(q, -length, image, residual);
    squares = dot(residual, residual);
    gb::axpby(q, 1, residual, squares / old_squares, direction);
  }

  cl::copy(q.commands(), buffer, vectors.begin(), vectors.end());
  std::size_t wrong = 0;
  for (std::size_t i = 0; i < n; ++i) wrong += std::abs(vectors[i] - right[i]) < 1e-3F ? 0 : 1;
  std::cout << q.facts().name << ": " << n - wrong << " of " << n << " unknowns are right after " << steps
            << " steps\n";
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
