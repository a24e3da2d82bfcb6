// What is particular to CLBlast's API. bench_test.sh checks the routines' results at large.

#include <clblast_half.h>

#include <cmath>

#include "support.hpp"

using namespace tests;
using clblast::Layout;
using clblast::StatusCode;
using clblast::Transpose;
using complex = std::complex<float>;
using complexes = std::vector<complex>;

namespace {

cl_command_queue* queue() {
  static cl_command_queue raw = shared_queue().commands().get();
  return &raw;
}

constexpr std::size_t backwards = SIZE_MAX;

}  // namespace

TEST_CASE("CLBlast's API names the operand at fault", "[clblast]") {
  const cl::Buffer four = buffer_of(floats{1, 2, 3, 4}), output = buffer_of(floats{5, 6, 7, 8});
  struct matrix {
    cl_mem buffer;
    std::size_t offset = 0, ld = 2;
  };
  const auto gemm = [](matrix a, matrix b, matrix c) {
    return CLBlastSgemm(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, 2, 2, 2, 1, a.buffer, a.offset,
                        a.ld, b.buffer, b.offset, b.ld, 0, c.buffer, c.offset, c.ld, queue(), nullptr);
  };
  cl_mem in = four.get(), out = output.get();
  CHECK(gemm({nullptr}, {in}, {out}) == CLBlastInvalidMatrixA);
  CHECK(gemm({in}, {nullptr}, {out}) == CLBlastInvalidMatrixB);
  CHECK(gemm({in}, {in}, {nullptr}) == CLBlastInvalidMatrixC);
  CHECK(gemm({in, 0, 1}, {in}, {out}) == CLBlastInvalidLeadDimA);
  CHECK(gemm({in}, {in, 0, 1}, {out}) == CLBlastInvalidLeadDimB);
  CHECK(gemm({in}, {in}, {out, 0, 1}) == CLBlastInvalidLeadDimC);
  CHECK(gemm({in, 1}, {in}, {out}) == CLBlastInsufficientMemoryA);
  CHECK(gemm({in}, {in, SIZE_MAX}, {out}) == CLBlastInsufficientMemoryB);
  CHECK(gemm({in}, {in}, {out, 0, SIZE_MAX}) == CLBlastInsufficientMemoryC);

  CHECK(CLBlastScopy(4, nullptr, 0, 1, out, 0, 1, queue(), nullptr) == CLBlastInvalidVectorX);
  CHECK(CLBlastScopy(4, in, 0, 1, nullptr, 0, 1, queue(), nullptr) == CLBlastInvalidVectorY);
  CHECK(CLBlastSscal(4, 2, out, 0, 0, queue(), nullptr) == CLBlastInvalidIncrementX);
  CHECK(CLBlastScopy(4, in, 0, 1, out, 0, 0, queue(), nullptr) == CLBlastInvalidIncrementY);
  CHECK(CLBlastScopy(3, in, 0, 2, out, 0, 1, queue(), nullptr) == CLBlastInsufficientMemoryX);
  CHECK(CLBlastScopy(3, in, 0, 1, out, 2, 1, queue(), nullptr) == CLBlastInsufficientMemoryY);
  CHECK(CLBlastSnrm2(4, nullptr, 0, in, 0, 1, queue(), nullptr) == CLBlastInvalidVectorScalar);
  CHECK(CLBlastSnrm2(4, out, 4, in, 0, 1, queue(), nullptr) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastScnrm2(2, out, SIZE_MAX / 2 + 1, in, 0, 1, queue(), nullptr) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastSrotg(out, 4, out, 1, out, 2, out, 3, queue(), nullptr) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastSscal(SIZE_MAX, 2, out, 0, 1, queue(), nullptr) == CLBlastInvalidDimension);
  CHECK(contents<float>(output) == floats{5, 6, 7, 8});
}

TEST_CASE("Null pointers and invalid enums give a status", "[clblast]") {
  const cl::Buffer buffer = buffer_of(floats{1, 2, 3, 4});
  cl_mem x = buffer.get();
  cl_command_queue none = nullptr;
  CHECK(CLBlastSscal(4, 2, x, 0, 1, nullptr, nullptr) == CLBlastInvalidCommandQueue);
  CHECK(CLBlastSscal(4, 2, x, 0, 1, &none, nullptr) == CLBlastInvalidCommandQueue);

  const auto trmv = [&](int layout, int triangle, int transpose, int diagonal) {
    return clblast::Trmv<float>(Layout{layout}, clblast::Triangle{triangle}, Transpose{transpose},
                                clblast::Diagonal{diagonal}, 1, x, 0, 1, x, 1, 1, queue());
  };
  CHECK(trmv(0, 121, 111, 131) == StatusCode::kInvalidValue);
  CHECK(trmv(101, 111, 111, 131) == StatusCode::kInvalidValue);
  CHECK(trmv(101, 121, 114, 131) == StatusCode::kInvalidValue);
  CHECK(trmv(101, 121, 111, -1) == StatusCode::kInvalidValue);

  const std::size_t offset = 0;
  const float alpha = 1;
  CHECK(CLBlastSaxpyBatched(1, nullptr, x, &offset, 1, x, &offset, 1, 1, queue(), nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastSaxpyBatched(1, &alpha, x, &offset, 1, x, nullptr, 1, 1, queue(), nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastSGemmTempBufferSize(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, 1, 1, 1, 0, 1, 0, 1,
                                   0, 1, queue(), nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastFillCache(nullptr) == CLBlastInvalidValue);
  cl_device_id device = shared_queue().device().get();
  CHECK(CLBlastOverrideParameters(nullptr, "map", CLBlastPrecisionSingle, 0, nullptr, nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastOverrideParameters(device, nullptr, CLBlastPrecisionSingle, 0, nullptr, nullptr) == CLBlastInvalidValue);
  CHECK(CLBlastOverrideParameters(device, "map", CLBlastPrecisionSingle, 1, nullptr, &offset) == CLBlastInvalidValue);
  CHECK(clblast::OverrideParameters(device, "map", clblast::Precision::kAny, {}) == StatusCode::kInvalidValue);
  CHECK(contents<float>(buffer) == floats{1, 2, 3, 4});
}

TEST_CASE("The caller gets an event, also for an empty call", "[clblast]") {
  const cl::Buffer x = buffer_of(floats{1, 2});
  for (const std::size_t n : {0, 2}) {
    cl::Event done;
    REQUIRE(CLBlastSscal(n, 3, x.get(), 0, 1, queue(), &done()) == CLBlastSuccess);
    CHECK(done.wait() == CL_SUCCESS);
  }
  CHECK(contents<float>(x) == floats{3, 6});
  CHECK(CLBlastSaxpyBatched(2, nullptr, x.get(), nullptr, 1, x.get(), nullptr, 1, 0, queue(), nullptr) ==
        CLBlastSuccess);
}

TEST_CASE("A negative increment, cast to size_t, walks backwards", "[clblast]") {
  const cl::Buffer x = buffer_of(floats{1, 2, 3}), y = buffer_of(floats(3));
  REQUIRE(CLBlastScopy(3, x.get(), 0, backwards, y.get(), 0, 1, queue(), nullptr) == CLBlastSuccess);
  CHECK(contents<float>(y) == floats{3, 2, 1});
}

TEST_CASE("Results of complex vectors lie where CLBlast puts them", "[clblast]") {
  const cl::Buffer x = buffer_of(complexes{{1, -9}, {5, 0}, {-7, 1}, {2, 1}});
  const cl::Buffer values = buffer_of(floats(6, -1)), indices = buffer_of(std::vector<cl_uint>(4));
  REQUIRE(clblast::Sum<complex>(4, values.get(), 1, x.get(), 0, 1, queue()) == StatusCode::kSuccess);
  REQUIRE(clblast::Asum<complex>(4, values.get(), 2, x.get(), 0, 1, queue()) == StatusCode::kSuccess);
  CHECK(contents<float>(values) == floats{-1, -1, 1, -7, 26, -1});

  std::size_t place = 0;
  for (const auto search : {CLBlastiCamax, CLBlastiCamin, CLBlastiCmax, CLBlastiCmin})
    REQUIRE(search(4, indices.get(), place++, x.get(), 0, 1, queue(), nullptr) == CLBlastSuccess);
  CHECK(contents<cl_uint>(indices) == std::vector<cl_uint>{0, 3, 1, 2});
}

TEST_CASE("The routines that CLBlast has in name only work", "[clblast]") {
  // a, b, c and s, and then two vectors.
  const cl::Buffer plane = buffer_of(floats{0, 2, 9, 9, 1, 2, 3, 4});
  cl_mem p = plane.get();
  REQUIRE(clblast::Rotg<float>(p, 0, p, 1, p, 2, p, 3, queue()) == StatusCode::kSuccess);
  REQUIRE(clblast::Rot<float>(2, p, 4, 1, p, 6, 1, 2, 1, queue()) == StatusCode::kSuccess);
  CHECK(contents<float>(plane) == floats{2, 1, 0, 1, 5, 8, 5, 6});

  // d1, d2, x, y, then h, and then (x, y) again.
  const cl::Buffer modified = buffer_of(floats{4, 1, 2, 4, 9, 9, 9, 9, 9, 2, 4});
  cl_mem m = modified.get();
  REQUIRE(CLBlastSrotmg(m, 0, m, 1, m, 2, m, 3, m, 4, queue(), nullptr) == CLBlastSuccess);
  REQUIRE(CLBlastSrotm(1, m, 9, 1, m, 10, 1, m, 4, queue(), nullptr) == CLBlastSuccess);
  CHECK(contents<float>(modified) == floats{0.5, 2, 8, 4, 1, 2, 9, 9, 0.5, 8, 0});

  // By rows, the upper triangle {{2, 1}, {0, 4}} is the same array as a band and packed.
  const cl::Buffer a = buffer_of(floats{2, 1, 4}), x = buffer_of(floats{4, 8, 4, 8});
  REQUIRE(CLBlastStbsv(CLBlastLayoutRowMajor, CLBlastTriangleUpper, CLBlastTransposeNo, CLBlastDiagonalNonUnit, 2, 1,
                       a.get(), 0, 2, x.get(), 0, 1, queue(), nullptr) == CLBlastSuccess);
  REQUIRE(CLBlastStpsv(CLBlastLayoutRowMajor, CLBlastTriangleUpper, CLBlastTransposeNo, CLBlastDiagonalNonUnit, 2,
                       a.get(), 0, x.get(), 2, 1, queue(), nullptr) == CLBlastSuccess);
  CHECK(contents<float>(x) == floats{1, 2, 1, 2});
}

TEST_CASE("Half scalars are cl_half, in lists too", "[clblast]") {
  const auto halves = [](const floats& values) {
    std::vector<cl_half> result;
    result.reserve(values.size());
    for (const float each : values) result.push_back(FloatToHalf(each));
    return result;
  };
  const cl::Buffer x = buffer_of(halves({1, 2})), y = buffer_of(halves({10, 20}));
  const std::array<std::size_t, 2> offsets{0, 1};
  REQUIRE(clblast::Scal(2, FloatToHalf(0.5), y.get(), 0, 1, queue()) == StatusCode::kSuccess);
  REQUIRE(CLBlastHaxpyBatched(1, halves({3, -1}).data(), x.get(), offsets.data(), 1, y.get(), offsets.data(), 1, 2,
                              queue(), nullptr) == CLBlastSuccess);
  CHECK(contents<cl_half>(y) == halves({8, 8}));
  CHECK(HalfToFloat(FloatToHalf(2051)) == 2050);
  CHECK(std::isinf(HalfToFloat(FloatToHalf(65536))));
}

TEST_CASE("GEMM needs no temporary buffer, and leaves one alone", "[clblast]") {
  std::size_t bytes = 1;
  CHECK(clblast::GemmTempBufferSize<float>(Layout::kRowMajor, Transpose::kNo, Transpose::kYes, 999, 999, 999, 0, 999, 0,
                                           999, 0, 999, queue(), bytes) == StatusCode::kSuccess);
  CHECK(bytes == 0);
  const cl::Buffer a = buffer_of(floats{1, 2, 3, 4}), c = buffer_of(floats(4, NAN)), temp = buffer_of(floats{7});
  REQUIRE(CLBlastSgemmWithTempBuffer(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeYes, 2, 2, 2, 1,
                                     a.get(), 0, 2, a.get(), 0, 2, 0, c.get(), 0, 2, queue(), nullptr,
                                     temp.get()) == CLBlastSuccess);
  CHECK(contents<float>(c) == floats{5, 11, 11, 25});
  CHECK(contents<float>(temp) == floats{7});
}

TEST_CASE("Batches and convolutions give CLBlast's statuses", "[clblast]") {
  const cl::Buffer four = buffer_of(floats{1, 2, 3, 4}), output = buffer_of(floats{5, 6, 7, 8});
  cl_mem in = four.get(), out = output.get();
  const auto products = [&](std::size_t b_stride, std::size_t c_stride) {
    return clblast::GemmStridedBatched<float>(Layout::kColMajor, Transpose::kNo, Transpose::kNo, 1, 1, 1, 1, in, 1, 1,
                                              0, in, 0, 1, b_stride, 0, out, 0, 1, c_stride, 2, queue());
  };
  CHECK(products(1, 0) == StatusCode::kInvalidValue);
  CHECK(products(4, 1) == StatusCode::kInsufficientMemoryB);
  const auto columns = [&](std::size_t kernel_width, std::size_t stride, std::size_t image_offset) {
    return CLBlastSim2col(CLBlastKernelModeConvolution, 1, 1, 3, 1, kernel_width, 0, 0, 1, stride, 1, 1, in,
                          image_offset, out, 0, queue(), nullptr);
  };
  CHECK(columns(2, 0, 0) == CLBlastInvalidValue);
  CHECK(columns(4, 1, 0) == CLBlastInvalidDimension);
  CHECK(columns(2, 1, 2) == CLBlastInsufficientMemoryA);
  CHECK(contents<float>(output) == floats{5, 6, 7, 8});

  CHECK(products(2, 3) == StatusCode::kSuccess);
  CHECK(contents<float>(output) == floats{2, 6, 7, 6});
  CHECK(columns(2, 1, 1) == CLBlastSuccess);
  CHECK(contents<float>(output) == floats{3, 4, 2, 3});
}
