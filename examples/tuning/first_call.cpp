// Times the first float GEMM of a process. Run it twice with GPUBLAS_CACHE_DIR set to see what the disk cache saves.
#include <chrono>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main() try {
  const gb::queue q = gb::default_queue();
  constexpr std::size_t size = 1024;
  std::vector<float> values(size * size, 1);
  const cl::Buffer ones{q.commands(), values.begin(), values.end(), true};
  const cl::Buffer result{q.context(), CL_MEM_READ_WRITE, values.size() * sizeof(float)};
  const auto a = gb::col_major<float>(ones, size, size);
  q.finish();

  const auto start = std::chrono::steady_clock::now();
  gb::gemm(q, 1, a, a, 0, gb::col_major<float>(result, size, size)).wait();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::cout << taken.count() << " ms, with " << q.usage().programs_built << " programs built and "
            << q.usage().programs_loaded << " loaded\n";

  cl::copy(q.commands(), result, values.begin(), values.end());
  return values == std::vector<float>(size * size, size) ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
