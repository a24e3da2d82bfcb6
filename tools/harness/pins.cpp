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

gpublas::queue as_unknown_device(const gpublas::queue& q) {
  gpublas::queue unknown{q.commands()};
  gpublas::device_facts& facts = gpublas::queue::internals::state(unknown).facts;
  facts.name = "portable kernels on " + facts.name;
  facts.vendor = facts.architecture = "unknown";
  facts.nvidia_sm = 0;
  return unknown;
}

}  // namespace harness
