// Uses the pins that the tuner wrote. pin.sh makes the header and builds this.
#include <gpublas_pins.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  const gb::queue q = gpublas_pins::pinned(gb::default_queue());

  constexpr std::size_t size = 300;
  std::vector<float> values(size * size, 1);
  const cl::Buffer ones{q.commands(), values.begin(), values.end(), true};
  const cl::Buffer result{q.context(), CL_MEM_READ_WRITE, values.size() * sizeof(float)};
  const auto a = gb::col_major<float>(ones, size, size);
  const auto c = gb::col_major<float>(result, size, size);

  std::cout << to_string(gb::explain_gemm(q, a, a, c)) << '\n';
  gb::gemm(q, 1, a, a, 0, c);
  cl::copy(q.commands(), result, values.begin(), values.end());
  return values == std::vector<float>(size * size, size) ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
