#include <cmath>
#include <gpublas/core/scalar.hpp>
#include <limits>

#include "../support/support.hpp"

TEST_CASE("half rounds to nearest with ties to even", "[scalar]") {
  CHECK(gb::half{1.0F}.bits == 0x3c00);
  CHECK(gb::half{2049.0F} == 2048.0F);
  CHECK(gb::half{2051.0F} == 2052.0F);
  CHECK(gb::half{65519.0F} == 65504.0F);
  CHECK(std::isinf(gb::half{65520.0F}));
  CHECK(gb::half{0x1p-24F}.bits == 1);
}

TEST_CASE("bfloat16 rounds to nearest with ties to even", "[scalar]") {
  CHECK(gb::bfloat16{1.0F}.bits == 0x3f80);
  CHECK(gb::bfloat16{257.0F} == 256.0F);
  CHECK(gb::bfloat16{259.0F} == 260.0F);
  CHECK(std::isinf(gb::bfloat16{std::numeric_limits<float>::max()}));
  for (const std::uint32_t nan : {0x7f800001U, 0x7fffffffU, 0xffffffffU})
    CHECK(std::isnan(gb::bfloat16{std::bit_cast<float>(nan)}));
}

TEMPLATE_TEST_CASE("every 16-bit value survives a trip through float", "[scalar]", gb::half, gb::bfloat16) {
  int changed = 0;
  for (unsigned bits = 0; bits <= 0xffff; ++bits) {
    const auto value = std::bit_cast<TestType>(static_cast<std::uint16_t>(bits));
    const TestType back{static_cast<float>(value)};
    changed += std::isnan(value) ? !std::isnan(back) : back.bits != bits;
  }
  CHECK(changed == 0);
}

TEST_CASE("each precision stands for the type that has it", "[scalar]") {
  for (const gb::precision type : gb::all_precisions)
    CHECK(gb::with_scalar_type(type, []<class T>(T /*unused*/) { return gb::precision_of<T>; }) == type);
}
