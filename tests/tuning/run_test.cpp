// The workers here stand in for the real one, and use no device.
#include <unistd.h>

#include <csignal>
#include <gpublas/tuning_file.hpp>
#include <tuner/run.hpp>

#include "support.hpp"

namespace {

struct watched_run {
  tests::scratch_folder scratch;
  tuner::run_options options{.wanted = {}, .results = (scratch.path / "r.jsonl").string(), .timeout_seconds = 0.3};

  static std::string suspects(std::initializer_list<int> all) {
    gb::detail::json lines;
    for (const int repeats : all)
      lines.push_back(gb::detail::record_line({{},
                                               "1",
                                               "map",
                                               gb::precision::f32,
                                               gb::db::shape::any,
                                               "axpy",
                                               tests::map_with(repeats),
                                               gb::outcome::crashed}));
    return gb::detail::json{{"suspects", lines}}.dump();
  }

  [[nodiscard]] std::vector<gb::tuning_record> records() const {
    return std::filesystem::exists(options.results) ? gb::read_tuning(options.results)
                                                    : std::vector<gb::tuning_record>{};
  }

  /// Each worker starts the one task, unless that is closed, and then does `rest`.
  int run(const std::function<void(const tuner::run_state&, const tuner::line_handler&)>& rest) const {
    return tuner::run_tuning(options, [&](auto&, const tuner::run_state& state, const tuner::line_handler& send) {
      send(R"({"plan":["task"],"device":"card"})");
      if (state.closed_tasks.contains("task")) return;
      send(R"({"start":"task"})");
      rest(state, send);
    });
  }
};

}  // namespace

TEST_CASE("a crash or a hang or a device fault is recorded and a new worker goes on", "[run]") {
  const watched_run watched;
  CHECK(watched.run([&](const tuner::run_state&, const tuner::line_handler& send) {
    const int failures = static_cast<int>(watched.records().size());
    send(watched_run::suspects({failures + 1}));
    if (failures == 0) std::raise(SIGKILL);
    if (failures == 1) sleep(600);
    if (failures == 2) send(R"({"fault":"clFinish failed"})");
  }) == 0);
  const std::vector<gb::tuning_record> records = watched.records();
  REQUIRE(records.size() == 3);
  for (std::size_t i = 0; i < records.size(); ++i) {
    CHECK(records[i].parameters == tests::map_with(static_cast<int>(i) + 1));
    CHECK(records[i].outcome == (i == 1 ? gb::outcome::hung : gb::outcome::crashed));
  }
  CHECK(records[2].note == "clFinish failed");
}

TEST_CASE("when a batch crashes the compiler only the culprit is blamed", "[run]") {
  const watched_run watched;
  watched.run([&](const tuner::run_state& state, const tuner::line_handler& send) {
    if (!watched.records().empty()) return;
    send(state.task_to_build_singly == "task" ? watched_run::suspects({2}) : watched_run::suspects({1, 2}));
    _exit(3);
  });
  REQUIRE(watched.records().size() == 1);
  CHECK(watched.records()[0].parameters == tests::map_with(2));
}

TEST_CASE("a crash with nobody to blame fails the task and is not repeated", "[run]") {
  const watched_run watched;
  CHECK(watched.run([](auto&, auto&) { _exit(3); }) == 1);
  CHECK(watched.records().empty());
  CHECK_THROWS(tuner::run_tuning(watched.options, [](auto&, auto&, auto&) { _exit(3); }));
}
