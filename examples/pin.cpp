// Fixes the parameters of float GEMM at compile time, and asks what a call gets.
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  const gb::queue q = gb::default_queue();
  // With tile_m = 60 this does not compile, and the message says "tile_m must be a multiple of block_m".
  const gb::queue pinned = q.with(gb::pin<float, gb::gemm_params{.tile_m = 64, .tile_n = 128}>);

  constexpr std::size_t size = 300;
  std::vector<float> values(size * size, 1);
  const cl::Buffer ones{q.commands(), values.begin(), values.end(), true};
  const cl::Buffer result{q.context(), CL_MEM_READ_WRITE, values.size() * sizeof(float)};
  const auto a = gb::col_major<float>(ones, size, size);
  const auto c = gb::col_major<float>(result, size, size);

  std::cout << "default: " << to_string(gb::explain_gemm(q, a, transposed(a), c)) << '\n';
  std::cout << "pinned:  " << to_string(gb::explain_gemm(pinned, a, transposed(a), c)) << '\n';

  gb::gemm(pinned, 1, a, transposed(a), 0, c);
  cl::copy(q.commands(), result, values.begin(), values.end());
  return values == std::vector<float>(size * size, size) ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
