// The same product through CLBlast's API and through the headers, on one command queue.
#include <gpublas/gpublas.hpp>
// After gpublas, which sets the OpenCL version.
#include <clblast_c.h>

#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  const gb::queue owner = gb::default_queue();
  cl_command_queue commands = owner.commands().get();
  constexpr std::size_t m = 2, n = 2, k = 3;
  constexpr float alpha = 1, beta = 1;
  std::vector<float> values{1, 2, 3, 4, 5, 6}, result(m * n);
  const cl::Buffer in{owner.commands(), values.begin(), values.end(), true};
  const cl::Buffer out{owner.commands(), result.begin(), result.end(), false};
  cl_mem a = in.get(), b = in.get(), c = out.get();

  CLBlastSgemm(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeYes, m, n, k, alpha, a, 0, k, b, 0, k, beta,
               c, 0, n, &commands, nullptr);

  const gb::queue q{commands};  // once, and keep it
  cl::Event done = gb::gemm(q, alpha, gb::row_major<float>(a, m, k), transposed(gb::row_major<float>(b, n, k)), beta,
                            gb::row_major<float>(c, m, n));

  done.wait();
  cl::copy(q.commands(), out, result.begin(), result.end());
  return result == std::vector<float>{28, 64, 64, 154} ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
