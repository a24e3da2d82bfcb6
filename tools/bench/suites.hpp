#pragma once

#include <harness/job.hpp>
#include <map>
#include <string>
#include <vector>

namespace bench {

/// Named lists of calls, at sizes that suit the device.
using suite = std::vector<harness::request> (*)(const gpublas::device_facts&, std::uint64_t seed);
const std::map<std::string, suite>& suites();

/// The suite "all". Each seed gives other sizes, forms and offsets.
std::vector<harness::request> drawn_suite(const gpublas::device_facts& device, std::uint64_t seed);

}  // namespace bench
