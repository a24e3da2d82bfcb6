// What is particular to Netlib's API. bench_test.sh checks the routines' results at large.

#include <cblas.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <numeric>
#include <thread>

#include "support.hpp"

using namespace tests;

namespace {

std::string last_error;

/// Lines of one page of floats each. Touching a page in a way that is not allowed ends the test.
class pages {
 public:
  const int ld = static_cast<int>(sysconf(_SC_PAGESIZE) / sizeof(float));

  explicit pages(int count) : bytes_{sizeof(float) * ld * count} {
    first_ = static_cast<float*>(mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    std::fill(first_, (*this)[count], 1.0F);
  }
  pages(const pages&) = delete;
  ~pages() { munmap(first_, bytes_); }

  float* operator[](std::ptrdiff_t page) const { return first_ + page * ld; }
  void allow(int page, int access) const { REQUIRE(mprotect((*this)[page], ld * sizeof(float), access) == 0); }

 private:
  std::size_t bytes_;
  float* first_;
};

}  // namespace

extern "C" {
void sgemv_(const char*, const int*, const int*, const float*, const float*, const int*, const float*, const int*,
            const float*, float*, const int*);
int isamax_(const int*, const float*, const int*);
__extension__ _Complex float cdotc_(const int*, const void*, const int*, const void*, const int*);

void xerbla_(const char* routine, const int* position, std::size_t length) {
  last_error = std::string{routine, length} + std::to_string(*position);
}
}

TEST_CASE("A program's xerbla_ hears of the first bad argument, in both languages", "[netlib]") {
  floats a(6), x(3), y{7, 7, 7};
  const int two = 2, one = 1, zero = 0;
  const float alpha = 1;
  sgemv_("x", &two, &two, &alpha, a.data(), &one, x.data(), &one, &alpha, y.data(), &one);
  CHECK(last_error == "SGEMV 1");
  sgemv_("t", &two, &two, &alpha, a.data(), &one, x.data(), &zero, &alpha, y.data(), &one);
  CHECK(last_error == "SGEMV 6");
  cblas_sgemv(CblasRowMajor, CblasNoTrans, 2, 3, 1, a.data(), 2, x.data(), 1, 0, y.data(), 1);
  CHECK(last_error == "cblas_sgemv7");
  cblas_sgemv(CblasRowMajor, CblasNoTrans, 2, -1, 1, a.data(), 2, x.data(), 1, 0, y.data(), 1);
  CHECK(last_error == "cblas_sgemv4");
  CHECK(y == floats{7, 7, 7});
}

TEST_CASE("Level 1 treats sizes and increments under 1 as reference BLAS does", "[netlib]") {
  floats x{1, -5, 3}, y{10, 20, 30};
  const int three = 3, one = 1, minus_one = -1;
  CHECK(isamax_(&three, x.data(), &one) == 2);
  CHECK(cblas_isamax(3, x.data(), 1) == 1);
  CHECK(isamax_(&three, x.data(), &minus_one) == 0);
  CHECK(isamax_(&minus_one, x.data(), &one) == 0);
  CHECK(cblas_sasum(3, x.data(), 0) == 0);
  CHECK(cblas_sdot(-1, nullptr, 1, nullptr, 1) == 0);
  if (device_has(gb::precision::f64)) CHECK(cblas_sdsdot(0, 2.5, nullptr, 1, nullptr, 1) == 2.5);
  cblas_sscal(3, 2, x.data(), -1);
  CHECK(x == floats{1, -5, 3});

  CHECK(cblas_sdot(3, x.data(), 0, y.data(), -1) == 60);
  cblas_saxpy(3, 2, x.data(), 1, y.data(), 0);
  CHECK(y == floats{8, 20, 30});
  cblas_scopy(3, x.data(), -1, y.data(), 0);
  CHECK(y == floats{1, 20, 30});
  cblas_sswap(3, x.data(), 0, y.data(), 1);
  CHECK(x == floats{30, -5, 3});
  CHECK(y == floats{1, 1, 20});
  cblas_scopy(3, x.data(), 0, y.data(), 1);
  CHECK(y == floats{30, 30, 30});
}

TEST_CASE("Fortran's complex functions return their value", "[netlib]") {
  const std::complex<float> x{1, 2}, y{3, 4};
  const int one = 1;
  CHECK(std::bit_cast<std::array<float, 2>>(cdotc_(&one, &x, &one, &y, &one)) == std::array<float, 2>{11, -2});
}

TEST_CASE("The routines that are newer than Netlib's installed tests work", "[netlib]") {
  const floats a{1, 2, 3, 4}, b{5, 6, 7, 8};
  for (const auto gemmt : {cblas_sgemmt, cblas_sgemmtr}) {
    floats c{1, 1, -1, 1};
    gemmt(CblasRowMajor, CblasUpper, CblasNoTrans, CblasTrans, 2, 2, 1, a.data(), 2, b.data(), 2, 2, c.data(), 2);
    CHECK(c == floats{19, 25, -1, 55});
  }
  floats y{NAN, NAN};
  cblas_saxpby(2, 2, a.data(), -1, 0, y.data(), 1);
  cblas_saxpby(2, 1, b.data(), 1, 3, y.data(), 1);
  CHECK(y == floats{17, 12});
}

TEST_CASE("What a call does not need is not read", "[netlib]") {
  floats c{3, 4};
  cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 2, 1, 5, 0, nullptr, 2, nullptr, 5, 2, c.data(), 2);
  CHECK(c == floats{6, 8});
  cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 2, 1, 0, 1, nullptr, 2, nullptr, 1, 1, nullptr, 2);
  cblas_sgemv(CblasColMajor, CblasNoTrans, 2, 0, 1, nullptr, 2, nullptr, 1, 0, c.data(), 1);
  cblas_sger(CblasColMajor, 2, 2, 0, nullptr, 1, nullptr, 1, nullptr, 2);
  CHECK(c == floats{6, 8});

  const pages memory{4};
  memory.allow(1, PROT_NONE);
  memory.allow(3, PROT_NONE);
  CHECK(cblas_sasum(2, memory[0], 2 * memory.ld) == 2);
  // The unit diagonal and the upper triangle of a 2 x 2 matrix are on the closed pages, and only (1, 0) is not.
  cblas_strmv(CblasColMajor, CblasLower, CblasNoTrans, CblasUnit, 2, memory[2] - 1, memory.ld + 1, c.data(), 1);
  CHECK(c == floats{6, 14});
  // So are both corners of a band.
  floats y(memory.ld / 3 + 1);
  const int n = static_cast<int>(y.size()), ld = 3;
  const floats ones(y.size(), 1);
  cblas_sgbmv(CblasColMajor, CblasNoTrans, n, n, 1, 1, 1, memory[2] - 1, ld, ones.data(), 1, 0, y.data(), 1);
  CHECK(std::accumulate(y.begin(), y.end(), 0.0F) == static_cast<float>(3 * n - 2));
}

TEST_CASE("What a call does not change is not written", "[netlib]") {
  const pages memory{3};
  memory.allow(1, PROT_READ);
  cblas_saxpy(2, 3, memory[1], 1, memory[0], 2 * memory.ld);
  // Of a 2 x 2 matrix only (0, 1), which is over the diagonal, is on the page that cannot be written.
  cblas_ssyr(CblasColMajor, CblasLower, 2, 1, memory[1], 1, memory[0], 2 * memory.ld - 1);
  CHECK(floats{memory[0][0], memory[0][1], memory[2][0]} == floats{5, 2, 5});
}

TEST_CASE("Threads may call Netlib's API at once", "[netlib]") {
  std::atomic<int> right = 0;
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (int i = 1; i <= 8; ++i) {
    threads.emplace_back([&right, i] {
      const floats x(std::size_t{100} * i, static_cast<float>(i));
      for (int call = 0; call < 20; ++call)
        right += cblas_sdot(100 * i, x.data(), 1, x.data(), 1) == static_cast<float>(100 * i * i * i) ? 1 : 0;
    });
  }
  for (std::thread& each : threads) each.join();
  CHECK(right == 160);
}
