// These run real kernels, with made-up times.
#include <gpublas/gpublas.hpp>
#include <gpublas/tune.hpp>

#include "support.hpp"

namespace {

using call_function = std::function<void(const gb::queue&)>;

/// axpy, with earlier results that make repeats = 2 look best, and then 4.
struct contest {
  gb::queue q = shared_programs();
  cl::Buffer x = tests::buffer_of(std::vector<float>(100, 1));
  std::map<int, double> seconds{{1, 1.0}, {2, 0.5}, {4, 0.7}};
  std::vector<gb::tuning_record> earlier, records;
  gb::workload work{"axpy", {call_wrong_with(0)}};

  contest() {
    gb::reset_parameters(q);
    gb::override_parameters(q, "map", gb::precision::f32, tests::map_with(1));
    for (const auto& [repeats, time] : seconds)
      earlier.push_back({q.facts(), gb::detail::driver_of(q), "map", gb::precision::f32, gb::db::shape::any, "axpy",
                         tests::map_with(repeats), gb::outcome::timed, time});
  }

  static const gb::queue& shared_programs() {
    static const gb::queue one = tests::fresh_queue();
    return one;
  }

  static int repeats_of(const gb::queue& r) {
    return std::stoi(gb::retrieve_parameters(r, "map", gb::precision::f32).back().value);
  }

  [[nodiscard]] gb::tuning_call call_wrong_with(int repeats) const {
    return {[v = gb::vector<float>(x, 100)](const gb::queue& r) { gb::axpy(r, 1, v, v); },
            [=](const gb::queue& r) { return repeats < 0 || repeats_of(r) == repeats ? "element 3 is off" : ""; }};
  }

  gb::tune_options options(std::size_t trials = 0) {
    return {.seconds = 1e6,
            .most_trials = trials,
            .earlier = earlier,
            .on_record = [this](const gb::tuning_record& each) { records.push_back(each); },
            .timer = [this](const gb::queue& r,
                            const call_function&) { return seconds.emplace(repeats_of(r), 9).first->second; }};
  }

  int winner() {
    const gb::tuning_result found = gb::tune(q, "map", work, options());
    CHECK(found.chosen.parameters == gb::retrieve_parameters(q, "map", gb::precision::f32));
    CHECK(records.back().outcome == gb::outcome::chosen);
    return repeats_of(q);
  }
};

}  // namespace

TEST_CASE("the fastest wins and nothing known is tried again", "[tune]") {
  contest c;
  CHECK(c.winner() == 2);
  REQUIRE(c.records.size() == 1);
  CHECK(c.records[0].seconds == 0.5);
  CHECK(c.records[0].seconds_before == 1);
}

TEST_CASE("the current choice stays unless it is beaten again in the final", "[tune]") {
  contest c;
  c.seconds[2] = 0.99;
  c.seconds[4] = 1.2;
  CHECK(c.winner() == 1);
}

TEST_CASE("a set that fails any check is recorded and never chosen", "[tune]") {
  for (const auto list :
       {&gb::workload::timed, &gb::workload::checked, &gb::workload::final_checks, &gb::workload::related}) {
    contest c;
    (c.work.*list).push_back(c.call_wrong_with(2));
    CHECK(c.winner() == 4);
    CHECK(c.records[0].outcome == gb::outcome::wrong);
    CHECK(c.records[0].parameters == tests::map_with(2));
    CHECK(c.records[0].note == "element 3 is off");
  }
}

TEST_CASE("a set that was harmful on another workload is passed over", "[tune]") {
  contest c;
  gb::tuning_record crash = c.earlier[1];
  crash.workload = "other";
  crash.outcome = gb::outcome::crashed;
  c.earlier.insert(c.earlier.begin(), crash);
  CHECK(c.winner() == 4);
}

TEST_CASE("a wrong current choice gives way even to a slower one", "[tune]") {
  contest c;
  c.seconds = {{1, 1}, {2, 3}, {4, 2}};
  for (gb::tuning_record& each : c.earlier) each.seconds = c.seconds[std::stoi(each.parameters.back().value)];
  c.work.checked.push_back(c.call_wrong_with(1));
  CHECK(c.winner() == 4);
  CHECK(c.records.back().seconds_before == 0);
}

TEST_CASE("a winner must not slow a related call", "[tune]") {
  contest c;
  bool is_related = false;
  c.work.related.push_back({[&](const gb::queue&) { is_related = true; }, c.work.timed[0].fault});
  gb::tune_options options = c.options();
  options.timer = [&](const gb::queue& r, const call_function& call) {
    is_related = false;
    gb::explain(r, call);
    return is_related ? (contest::repeats_of(r) == 2 ? 1.5 : 1.0) : c.seconds[contest::repeats_of(r)];
  };
  CHECK(gb::tune(c.q, "map", c.work, options).chosen.parameters == tests::map_with(4));
}

TEST_CASE("new candidates are announced before they are built and each is recorded", "[tune]") {
  contest c;
  gb::tune_options options = c.options(2);
  std::vector<gb::settings> announced;
  options.on_start = [&](std::span<const gb::tuning_record> sets) {
    for (const gb::tuning_record& each : sets) announced.push_back(each.parameters);
  };
  CHECK(gb::tune(c.q, "map", c.work, options).tried == 5);
  REQUIRE(c.records.size() == 3);
  CHECK(c.records[0].parameters == announced.at(0));
  CHECK(c.records[1].outcome == gb::outcome::timed);
}

TEST_CASE("a set that the call does not take is refused and not timed as another", "[tune]") {
  contest c;
  const auto a = gb::col_major<float>(c.x, 3, 3);
  const gb::workload work{"gemm", {{[=](const gb::queue& r) { gb::gemm(r, 1, a, a, 0, a); }, c.work.timed[0].fault}}};
  const gb::tune_options options = c.options();
  gb::detail::trial_runner runner{c.q, gb::detail::find_family("gemm"), work, options};
  runner.try_all({gb::detail::to_raw(gb::pin<float, gb::gemm_params{.tile_m = 2048, .tile_n = 2048}>.params())});
  REQUIRE(c.records.size() == 1);
  CHECK(c.records[0].outcome == gb::outcome::refused);
  CHECK(c.records[0].note.contains("too large"));
}

TEST_CASE("a workload that cannot be tuned is an error and changes nothing", "[tune]") {
  contest c;
  const auto refused = [&](gb::errc code, const char* phrase, const char* kernel, const gb::workload& work) {
    tests::check_error(code, {phrase}, [&] { gb::tune(c.q, kernel, work, c.options()); });
  };
  refused(gb::errc::invalid_parameters, "does not use the kernel reduce", "reduce", c.work);
  refused(gb::errc::invalid_parameters, "no call to time", "map", {"", {}});
  refused(gb::errc::invalid_parameters, "needs enqueue and fault", "map", {"", {{c.work.timed[0].enqueue, {}}}});
  refused(gb::errc::no_kernel, "right results", "map", {"axpy", {c.call_wrong_with(-1)}});
  CHECK(contest::repeats_of(c.q) == 1);
}
