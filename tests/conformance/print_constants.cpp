// Prints the same with CLBlast's headers as with ours. declarations.sh writes values.inc.
#include <clblast.h>
#include <clblast_c.h>
#include <clblast_half.h>

#include <cmath>
#include <cstdint>
#include <iostream>

int main() {
#include "values.inc"
  for (std::uint64_t bits = 0; bits <= UINT32_MAX; bits += 4099) {
    const ConversionBits value{static_cast<unsigned>(bits)};
    if (!std::isnan(value.f32)) std::cout << FloatToHalf(value.f32) << '\n';
  }
  for (unsigned bits = 0; bits <= UINT16_MAX; ++bits) std::cout << HalfToFloat(static_cast<half>(bits)) << '\n';
}
