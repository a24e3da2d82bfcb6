// Multiplies two matrices on the best device.
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  const gb::queue q = gb::default_queue();
  std::vector<float> a{1, 2, 3, 4, 5, 6}, b{7, 8, 9, 10, 11, 12}, c(4);
  const cl::Buffer a_buffer{q.commands(), a.begin(), a.end(), true};
  const cl::Buffer b_buffer{q.commands(), b.begin(), b.end(), true};
  const cl::Buffer c_buffer{q.context(), CL_MEM_READ_WRITE, c.size() * sizeof(float)};

  // C = 1 * A * B + 0 * C
  gb::gemm(q, 1, gb::row_major<float>(a_buffer, 2, 3), gb::row_major<float>(b_buffer, 3, 2), 0,
           gb::row_major<float>(c_buffer, 2, 2));

  cl::copy(q.commands(), c_buffer, c.begin(), c.end());
  std::cout << q.facts().name << ":\n" << c[0] << ' ' << c[1] << '\n' << c[2] << ' ' << c[3] << '\n';
  return c == std::vector<float>{58, 64, 139, 154} ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
