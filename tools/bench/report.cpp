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

/// The time of a wrong result says nothing.
bool is_comparable(const measurement& one) { return one.seconds > 0 && one.fault.empty(); }

double billions_a_second(double count, const measurement& one) { return count / one.seconds / 1e9; }

struct comparison {
  double ratio;  ///< how many times as fast gpublas is
  const outcome* call;
  const measurement* other;
};

double geometric_mean(const std::vector<comparison>& all) {
  double logs = 0;
  for (const comparison& each : all) logs += std::log(each.ratio);
  return std::exp(logs / static_cast<double>(all.size()));
}

void print_means(const std::string& title, std::vector<comparison> all) {
  fmt::print("{}: geometric mean {:.2f}x, least {:.2f}x, of {}", title, geometric_mean(all),
             std::ranges::min(all, {}, &comparison::ratio).ratio, all.size());
  if (std::erase_if(all, [](const comparison& each) { return each.other->seconds <= 1e-4; }) != 0 && !all.empty())
    fmt::print("; {:.2f}x of the {} that take it over 100 us", geometric_mean(all), all.size());
  fmt::print("\n");
}

void print_gaps(const std::vector<outcome>& all) {
  std::vector<comparison> gaps;
  for (const outcome& each : all) {
    comparison worst{1, &each, nullptr};
    for (const measurement& one : each.measurements)
      if (one.is_peer && is_comparable(one) && is_comparable(each.measurements.front()) &&
          ratio(each, one) < worst.ratio)
        worst = {ratio(each, one), &each, &one};
    if (worst.other != nullptr) gaps.push_back(worst);
  }
  std::ranges::sort(gaps, {}, &comparison::ratio);
  gaps.resize(std::min<std::size_t>(gaps.size(), 20));
  if (!gaps.empty()) fmt::print("\nThe largest gaps to the best peer:\n");
  for (const comparison& each : gaps)
    fmt::print("{:<42} {:.2f}x {}, {:.1f} us behind\n", to_string(each.call->asked), each.ratio, each.other->library,
               (each.call->measurements.front().seconds - each.other->seconds) * 1e6);
}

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
  if (all.size() > 1) print_gaps(all);
  std::map<std::string, std::vector<comparison>> pairs;
  for (const outcome& each : all)
    for (const measurement& own : each.measurements)
      for (const measurement& other : each.measurements) {
        // The other interfaces are compared with the peers, and the headers with all.
        const bool is_wanted = &own == &each.measurements.front()
                                   ? other.library != own.library
                                   : own.is_own() && own.library != "gpublas" && other.is_peer;
        if (is_wanted && is_comparable(own) && is_comparable(other))
          pairs[own.library + " against " + other.library].push_back({other.seconds / own.seconds, &each, &other});
      }
  fmt::print("\n");
  for (const auto& [title, comparisons] : pairs) print_means(title, comparisons);
}

void print_json(const gb::device_facts& device, const std::vector<outcome>& all) {
  using json = nlohmann::ordered_json;
  json calls = json::array();
  for (const outcome& each : all) {
    json libraries = json::array();
    for (const measurement& one : each.measurements) {
      json entry{{"library", one.library}, {"is_peer", one.is_peer}, {"detail", one.detail}};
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
                     {"group", harness::find_routine(each.asked.routine).group},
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
