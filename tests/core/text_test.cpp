#include <cstdint>
#include <gpublas/core/text.hpp>

#include "../support/catch.hpp"

TEST_CASE("text joins strings and integers of any size and sign", "[text]") {
  using gpublas::detail::text;
  CHECK(text("a", std::string{"b"}, std::string_view{"c"}, 0, -1) == "abc0-1");
  CHECK(text(INT64_MIN, " ", UINT64_MAX) == "-9223372036854775808 18446744073709551615");
}
