#include "pins.hpp"

#include <gpublas/overrides.hpp>

namespace harness {

gb::queue with_pin(const gb::queue& q, gb::precision type, const std::string& words) {
  if (gb::detail::equal_ignoring_case(words, "plain_float")) return q.with(gb::plain_float);
  gb::settings given = gb::parse_settings(words);
  std::string kernel = "gemm";
  if (!given.empty() && given[0].value.empty()) {
    kernel = given[0].name;
    given.erase(given.begin());
  }
  return gb::with_pin(q, kernel, type, given);
}

}  // namespace harness
