// Values that users of other libraries have found wrong.

#include <cmath>

#include "../support/gemm.hpp"

using tests::buffer_of;
using tests::contents;
using tests::shared_queue;

TEST_CASE("alpha = 0 never reads the inputs and beta = 0 never reads the output", "[gemm-contract]") {
  const cl::Buffer nan = buffer_of<float>({NAN}), three = buffer_of<float>({3});
  const auto view = [](const cl::Buffer& buffer) { return gb::col_major<float>(buffer, 1, 1); };
  gb::gemm(shared_queue(), 0, view(nan), view(nan), 2, view(three));
  CHECK(contents<float>(three) == std::vector<float>{6});
  gb::gemm(shared_queue(), 1, view(three), view(three), 0, view(nan));
  CHECK(contents<float>(nan) == std::vector<float>{36});
}

TEST_CASE("layouts agree", "[gemm-contract]") {
  if (!tests::device_has(gb::precision::f64)) return;
  const auto numbered = [](int rows, int columns) {
    std::vector<double> values;
    for (int i = 1; i <= rows; ++i)
      for (int j = 1; j <= columns; ++j) values.push_back(10 * i + j);
    return buffer_of(values);
  };
  const cl::Buffer a = numbered(4, 5), b = numbered(5, 3), c = numbered(4, 3);
  gb::gemm(shared_queue(), 10, gb::row_major<double>(a, 4, 5), gb::row_major<double>(b, 5, 3), 20,
           gb::row_major<double>(c, 4, 3));
  CHECK(contents<double>(c)[1] == 22040);
}

TEMPLATE_TEST_CASE("16-bit types accumulate in float", "[gemm-contract]", gb::half, gb::bfloat16) {
  const cl::Buffer ones = buffer_of(std::vector<TestType>(4096, TestType{1})),
                   sum = buffer_of(std::vector<TestType>(1));
  gb::gemm(shared_queue(), 1, gb::col_major<TestType>(ones, 1, 4096), gb::col_major<TestType>(ones, 4096, 1), 0,
           gb::col_major<TestType>(sum, 1, 1));
  CHECK(contents<TestType>(sum)[0] == 4096.0F);
}

TEST_CASE("beta = 1 leaves the other part of an infinite complex element alone", "[gemm-contract]") {
  using complex = std::complex<float>;
  const cl::Buffer x = buffer_of<complex>({{1, 1}}), c = buffer_of<complex>({{INFINITY, 5}});
  gb::gemm(shared_queue(), 1, gb::col_major<complex>(x, 1, 1), gb::col_major<complex>(x, 1, 1), 1,
           gb::col_major<complex>(c, 1, 1));
  CHECK(contents<complex>(c)[0] == complex{INFINITY, 7});
}

TEST_CASE("operands may be disjoint blocks of one matrix", "[gemm-contract]") {
  constexpr std::size_t size = 901, split = 200, rest = size - split;
  const auto initial = [](std::size_t i, std::size_t j) { return static_cast<float>(i % 5 + 2 * (j % 3)); };
  std::vector<float> values(size * size);
  for (std::size_t at = 0; at < values.size(); ++at) values[at] = initial(at % size, at / size);
  const cl::Buffer buffer = buffer_of(values);
  const auto whole = gb::col_major<float>(buffer, size, size);
  gb::gemm(shared_queue(), -1, whole.block(split, 0, rest, split), whole.block(0, split, split, rest), 1,
           whole.block(split, split, rest, rest));

  std::array<std::array<float, 3>, 5> products{};
  for (std::size_t at = 0; at < 15 * split; ++at)
    products[at % 5][at / 5 % 3] += initial(at % 5, at / 15) * initial(at / 15, at / 5 % 3);
  for (std::size_t j = split; j < size; ++j)
    for (std::size_t i = split; i < size; ++i) values[i + j * size] -= products[i % 5][j % 3];
  CHECK((contents<float>(buffer) == values));
}

TEST_CASE("offsets and strides past 2^31 elements do not wrap", "[gemm-contract]") {
  const gb::queue& q = shared_queue();
  constexpr std::size_t far = (std::size_t{1} << 31U) + 8, bytes = (far + 16) * sizeof(gb::half);
  if (q.facts().max_buffer_bytes < bytes) return tests::skip("the device has no buffers of 4 GiB");
  const cl::Buffer buffer{q.context(), CL_MEM_READ_WRITE, bytes};
  const auto place = [&](std::size_t at, float first, float second) {
    const std::array pair{gb::half{first}, gb::half{second}};
    REQUIRE(q.commands().enqueueWriteBuffer(buffer, CL_TRUE, at * sizeof(gb::half), sizeof pair, pair.data()) ==
            CL_SUCCESS);
  };
  place(0, 1, 2);
  place(far, 3, 4);
  place(far + 8, 5, 6);
  for (const gb::gemm_params& params : tests::engines_for(gb::precision::f16)) {
    INFO(to_string(params));
    place(far + 12, 0, 0);
    gb::gemm(q.with(gb::make_pin<gb::half>(params)), 1, gb::col_major<gb::half>(buffer, 2, 2, far),
             gb::col_major<gb::half>(buffer, 2, 1, {}, far + 8), 0,
             gb::col_major<gb::half>(buffer, 2, 1, {}, far + 12));
    std::array<gb::half, 2> c;
    q.commands().enqueueReadBuffer(buffer, CL_TRUE, (far + 12) * sizeof(gb::half), sizeof c, c.data());
    CHECK((c[0] == 23.0F && c[1] == 34.0F));
  }
}

TEST_CASE("both sides of the switch between small and large products are right", "[gemm-contract]") {
  for (const std::vector<std::size_t>& sizes :
       {std::vector<std::size_t>{639, 640, 127}, {640, 640, 127}, {640, 640, 128}, {63, 7000, 130}, {64, 7000, 130}})
    tests::check_request(shared_queue(), {.routine = "gemm", .sizes = sizes, .beta = -1, .gaps = tests::guards});
}
