#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>
#include <nlohmann/json.hpp>

namespace bench {
namespace {

constexpr std::string_view row_format = "{:<42} {:<17} {:>11} {:>10} {:>8} {:>8} {:>7}  {}\n";

/// How many times as fast gpublas is; 0 if either failed.
double ratio(const outcome& each, const measurement& other) {
  const double own = each.measurements.front().seconds;
  return own > 0 ? other.seconds / own : 0;
}

double billions_a_second(double count, const measurement& one) { return count / one.seconds / 1e9; }

}  // namespace

void print_heading(const gb::device_facts& device) {
  fmt::print("Device: {}\n", device.name);
  fmt::print(row_format, "call", "library", "median us", "GFLOP/s", "GB/s", "error", "ratio", "");
}

void print_rows(const outcome& each) {
  for (const measurement& one : each.measurements) {
    const bool is_first = &one == &each.measurements.front();
    const std::string call = is_first ? to_string(each.asked) : "";
    if (one.seconds > 0) {
      fmt::print(row_format, call, one.library, fmt::format("{:.1f}", one.seconds * 1e6),
                 fmt::format("{:.1f}", billions_a_second(each.flops, one)),
                 fmt::format("{:.1f}", billions_a_second(each.bytes, one)), fmt::format("{:.1e}", one.error),
                 is_first ? "" : fmt::format("{:.2f}x", ratio(each, one)),
                 one.fault.empty() ? one.detail : "WRONG: " + one.fault);
    } else {
      fmt::print("{:<42} {:<17} FAILED: {}  {}\n", call, one.library, one.fault, one.detail);
    }
  }
  std::fflush(stdout);
}

void print_summary(const std::vector<outcome>& all) {
  std::map<std::string, std::vector<double>> ratios;
  for (const outcome& each : all)
    for (const measurement& one : each.measurements)
      if (one.library != "gpublas" && ratio(each, one) > 0) ratios[one.library].push_back(ratio(each, one));
  for (const auto& [library, values] : ratios) {
    double logs = 0;
    for (const double value : values) logs += std::log(value);
    fmt::print("gpublas against {}: geometric mean {:.2f}x, least {:.2f}x, of {}\n", library,
               std::exp(logs / static_cast<double>(values.size())), *std::min_element(values.begin(), values.end()),
               values.size());
  }
}

void print_json(const gb::device_facts& device, const std::vector<outcome>& all) {
  using json = nlohmann::ordered_json;
  json calls = json::array();
  for (const outcome& each : all) {
    json libraries = json::array();
    for (const measurement& one : each.measurements) {
      json entry{{"library", one.library}, {"detail", one.detail}};
      if (one.seconds > 0) {
        entry.update({{"seconds", one.seconds},
                      {"gflops", billions_a_second(each.flops, one)},
                      {"gigabytes_per_second", billions_a_second(each.bytes, one)},
                      {"error", one.error},
                      {"ratio", ratio(each, one)}});
      }
      if (!one.fault.empty()) entry["fault"] = one.fault;
      libraries.push_back(entry);
    }
    calls.push_back({{"routine", each.asked.routine},
                     {"precision", name(each.asked.type)},
                     {"float_result", each.asked.float_result},
                     {"sizes", each.asked.sizes},
                     {"form", each.asked.form},
                     {"offset", each.asked.gaps.before},
                     {"padding", each.asked.gaps.between},
                     {"libraries", libraries}});
  }
  fmt::print("{}\n",
             json{{"device", device.name}, {"calls", calls}}.dump(1, ' ', false, json::error_handler_t::replace));
}

}  // namespace bench
