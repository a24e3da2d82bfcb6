#include <gpublas/gpublas.hpp>
#include <iostream>
namespace gb = gpublas;

int main() {
  const gb::queue q = gb::default_queue();  // or gb::queue{your_command_queue}
  std::vector<float> a{1, 2, 3, 4, 5, 6}, c(4);
  const cl::Buffer in{q.commands(), a.begin(), a.end(), true}, out{q.commands(), c.begin(), c.end(), false};
  const auto view = gb::row_major<float>(in, 2, 3);
  gb::gemm(q, 1, view, transposed(view), 0, gb::row_major<float>(out, 2, 2));  // C = 1 A Aᵀ + 0 C
  cl::copy(q.commands(), out, c.begin(), c.end());
  std::cout << c[0] << ' ' << c[1] << ' ' << c[2] << ' ' << c[3] << '\n';  // 14 32 32 77
}
