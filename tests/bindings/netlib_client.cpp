// Prints a dot product, once more as the process ends. With an argument, it makes a bad call first.

#include <cblas.h>

#include <cstdio>
#include <cstdlib>

namespace {

void print_dot() {
  const float x[]{3, 4};
  std::printf("dot %g\n", cblas_sdot(2, x, 1, x, 1));
}

}  // namespace

int main(int argc, char** /*argv*/) {
  if (argc > 1) cblas_sger(CblasColMajor, 1, -1, 1, nullptr, 1, nullptr, 1, nullptr, 1);
  print_dot();
  return std::atexit(print_dot);
}
