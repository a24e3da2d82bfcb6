// gpublas-bench: checks and times gpublas beside other BLAS libraries.

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <gpublas/runtime/default_queue.hpp>
#include <gpublas/tuning_file.hpp>
#include <harness/pins.hpp>
#include <harness/shape.hpp>
#include <set>

#include "report.hpp"
#include "suites.hpp"

namespace bench {
namespace {

using peer = std::optional<trial> (*)(const gb::queue&, const harness::job&);

const std::map<std::string, peer>& peers() {
  static const std::map<std::string, peer> built_in{
      {"none", nullptr},
      {"copy", copy_trial},
      {"event", event_trial},
      {"launch", launch_trial},
#ifdef WITH_CLBLAST
      {"clblast", clblast_trial},
#endif
#ifdef WITH_CUBLAS
      {"cublas", cublas_trial},
#endif
#ifdef WITH_OPENBLAS
      {"openblas", openblas_trial},
#endif
  };
  return built_in;
}

/// Each other way to call gpublas: its trial, and then its baselines. They are timed only when asked for.
const std::map<std::string, std::vector<peer>>& interfaces() {
  static const std::map<std::string, std::vector<peer>> built_in{
      {"no-events", {eventless_trial}},
      {"portable", {portable_trial}},
#ifdef WITH_BINDINGS
      {"clblast", {clblast_api_trial}},
      {"netlib", {netlib_api_trial, transfers_trial}},
#endif
  };
  return built_in;
}

struct options {
  std::vector<std::string> routines, precisions, shapes, forms{""}, pins, peers, interfaces;
  std::string suite, device, tuning;
  bool float_result = false, json = false;
  double alpha = -1, beta = 0;
  std::ptrdiff_t increment = 1;
  std::size_t stagger = 0;
  std::uint64_t seed = 1;
  harness::spacing gaps;
  timing_options timing;
};

void declare(CLI::App& app, options& chosen) {
  std::vector<std::string> precisions;
  precisions.reserve(gb::all_precisions.size());
  for (const gb::precision each : gb::all_precisions) precisions.emplace_back(name(each));
  const auto list = [&](const char* flags, std::vector<std::string>& values, const char* help) {
    return app.add_option(flags, values, help)->delimiter(',')->allow_extra_args(false);
  };

  auto* routines = app.add_option("routines", chosen.routines, "Routines to time, such as gemm")->delimiter(',');
  auto* shapes = list("-s,--shape", chosen.shapes, "Sizes such as 1024 or 4093x4101x4095 (m, n, k)")->needs(routines);
  auto* forms =
      list("-f,--form", chosen.forms, "BLAS's option letters, such as NT for A * transposed(B)")->needs(routines);
  auto* suite = app.add_option("--suite", chosen.suite, "A named list of calls; name routines too for only those")
                    ->transform(CLI::IsMember(suites(), CLI::ignore_case))
                    ->excludes(shapes, forms);
  app.add_option("--seed", chosen.seed, "Draws the sizes, forms and offsets of the suite all")
      ->needs(suite)
      ->capture_default_str();
  list("-p,--precision", chosen.precisions, "Default: float, or all in a suite")
      ->transform(CLI::IsMember(precisions, CLI::ignore_case));
  app.add_flag("--float-result", chosen.float_result, "Write float results from 16-bit inputs");
  app.add_option("--alpha", chosen.alpha, "The factor of the inputs")->capture_default_str();
  app.add_option("--beta", chosen.beta, "The factor of the old output")->capture_default_str();
  app.add_option("--offset", chosen.gaps.before, "Elements before each operand")->check(CLI::Range(0, 1 << 20));
  app.add_option("--padding", chosen.gaps.between, "Elements added to each stride")->check(CLI::Range(0, 1 << 20));
  app.add_option("--stagger", chosen.stagger, "Elements that each vector or term starts after the one before")
      ->check(CLI::Range(0, 1 << 20));
  app.add_option("--increment", chosen.increment, "Of all vectors")->check(CLI::Range(-1024, 1024) & !CLI::Range(0, 0));
  app.add_option("--pin", chosen.pins,
                 "Parameters such as engine=portable,tile_m=64, plain_float, or none. Repeat to compare")
      ->allow_extra_args(false);
  app.add_option("--tuning", chosen.tuning, "A results file of gpublas-tuner to load")->envname("GPUBLAS_TUNING");
  list("--peers", chosen.peers, "Default: all that were found at build time, and the baselines copy, launch and event")
      ->transform(CLI::IsMember(peers(), CLI::ignore_case));
  list("--api", chosen.interfaces,
       "Time gpublas without events, with only portable kernels, or through its compiled libraries, too")
      ->transform(CLI::IsMember(interfaces(), CLI::ignore_case));
  app.add_option("-d,--device", chosen.device, "Part of a device's name, a vendor, gpu or cpu")
      ->envname("GPUBLAS_DEVICE");
  app.add_option("--rounds", chosen.timing.rounds, "Rounds to take the median of")
      ->check(CLI::Range(1, 1000))
      ->capture_default_str();
  app.add_option("--round-seconds", chosen.timing.round_seconds, "Least length of a round")
      ->check(CLI::Range(0.001, 60.0))
      ->capture_default_str();
  app.add_flag("--json", chosen.json, "Print JSON instead of a table");
}

std::vector<harness::request> requests(const options& chosen, const gb::device_facts& device) {
  const auto is_wanted = [&](gb::precision type) {
    if (!chosen.precisions.empty())
      return std::count(chosen.precisions.begin(), chosen.precisions.end(), name(type)) != 0;
    return chosen.suite.empty() ? type == gb::precision::f32 : device.has_double || !is_double(type);
  };
  std::vector<harness::request> calls;
  if (!chosen.suite.empty()) calls = suites().at(chosen.suite)(device, chosen.seed);
  std::set<std::string_view> named;
  for (const std::string& routine : chosen.routines) named.insert(harness::find_routine(routine).name);
  std::erase_if(calls, [&](const harness::request& each) { return !named.empty() && !named.contains(each.routine); });
  for (const std::string& routine : chosen.routines)
    for (const gb::precision type : gb::all_precisions)
      for (const std::string& shape : chosen.shapes)
        for (const std::string& form : chosen.forms)
          calls.push_back({routine, type, harness::parse_shape(shape), form});
  std::erase_if(calls, [&](const harness::request& each) { return !is_wanted(each.type); });
  // Of several routines in several precisions, those that exist. If none does, completing one says so.
  const auto is_missing = [](const harness::request& each) {
    return !includes(harness::find_routine(each.routine).call.types, each.type);
  };
  if (!std::all_of(calls.begin(), calls.end(), is_missing)) std::erase_if(calls, is_missing);
  for (harness::request& each : calls) {
    each.float_result = each.float_result || chosen.float_result;
    each.alpha = chosen.alpha;
    if (each.beta == 0.0) each.beta = chosen.beta;
    each.increments.fill(chosen.increment);
    each.stagger = chosen.stagger;
    each.is_repeated = true;
    each.gaps.before += chosen.gaps.before;
    each.gaps.between += chosen.gaps.between;
    each = completed(each);
  }
  return calls;
}

outcome time_call(const gb::queue& q, const harness::request& asked, const options& chosen) {
  const harness::job work = make_job(asked);
  std::vector<trial> trials;
  if (chosen.pins.empty()) trials.push_back(gpublas_trial(q, work));
  for (const std::string& pin : chosen.pins)
    trials.push_back(gpublas_trial(pin == "none" ? q : harness::with_pin(q, asked.type, pin), work));
  for (const std::string& api : chosen.interfaces) {
    for (const peer prepare : interfaces().at(api)) {
      auto ready = prepare(q, work);
      if (!ready) break;
      trials.push_back(std::move(*ready));
    }
  }
  for (const auto& [name, prepare] : peers()) {
    if (prepare == nullptr ||
        !(chosen.peers.empty() || std::count(chosen.peers.begin(), chosen.peers.end(), name) != 0))
      continue;
    if (auto ready = prepare(q, work)) {
      ready->is_peer = ready->results != nullptr;
      trials.push_back(std::move(*ready));
    }
  }
  return {work.asked, work.kind->flops(work), bytes_moved(work), measure(work, trials, chosen.timing)};
}

/// Returns whether every result of gpublas was right.
bool run(const options& chosen) {
  const gb::queue q = gb::make_queue(gb::find_device(chosen.device));
  if (!chosen.tuning.empty() && gb::load_tuning(q, chosen.tuning) == 0)
    throw std::invalid_argument{fmt::format("{} has no parameters for {}", chosen.tuning, q.facts().name)};
  const std::vector<harness::request> calls = requests(chosen, q.facts());
  if (!chosen.json) print_heading(q.facts());
  std::vector<outcome> outcomes;
  bool right = true;
  for (const harness::request& asked : calls) {
    outcomes.push_back(time_call(q, asked, chosen));
    if (!chosen.json) print_rows(outcomes.back());
    for (const measurement& each : outcomes.back().measurements)
      right = right && (!each.is_own() || each.fault.empty());
  }
  chosen.json ? print_json(q.facts(), outcomes) : print_summary(outcomes);
  return right;
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  CLI::App app{"Checks and times gpublas beside other BLAS libraries. The ratio is how many times as fast gpublas is.",
               "gpublas-bench"};
  bench::options chosen;
  bench::declare(app, chosen);
  CLI11_PARSE(app, argc, argv);
  if (chosen.shapes.empty() && chosen.suite.empty())
    throw std::invalid_argument{
        "name a routine and a shape (gemm --shape 1024) or a suite (--suite demo); --help lists the options"};
  return bench::run(chosen) ? 0 : 1;
} catch (const std::exception& failure) {
  fmt::print(stderr, "gpublas-bench: {}\n", failure.what());
  return 2;
}
