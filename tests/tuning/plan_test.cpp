#include <tuner/plan.hpp>

#include "support.hpp"

TEST_CASE("the plan has every kernel and precision and class with the most used first", "[plan]") {
  const gb::queue& q = tests::shared_queue();
  const std::vector<tuner::task> plan = tuner::make_plan(q, {}, {});
  std::size_t classes = 0;
  for (const gb::detail::kernel_family& each : gb::detail::kernel_families()) classes += each.shapes.size();
  CHECK(plan.size() == classes * (q.facts().has_double ? 6 : 4));
  CHECK(plan[0].name() == "gemm float large");
  CHECK(plan[1].name() == "gemm half large");

  double left = 600;
  for (std::size_t i = 0; i < plan.size(); ++i) {
    const double share = tuner::share_of(std::span{plan}.subspan(i), left);
    CHECK(share > 1);
    left -= share;
  }
  CHECK(std::abs(left) < 1e-6);

  const gb::tuning_record done{q.facts(),     gb::detail::driver_of(q), "gemm", plan[0].type,
                               plan[0].shape, plan[0].calls.name(),     {},     gb::outcome::chosen};
  CHECK(tuner::make_plan(q, {}, {&done, 1}).back().name() == "gemm float large");
}

TEST_CASE("the calls of each task fall in its kernel and class", "[plan]") {
  const gb::queue& q = tests::shared_queue();
  for (const tuner::task& each : tuner::make_plan(q, {.precisions = {"float"}}, {})) {
    for (const harness::request& asked : each.calls.timed) {
      const gb::workload work = tuner::make_workload(q, {{asked}});
      const auto made = gb::detail::decisions_of(q, work.timed[0].enqueue);
      INFO(each.name() << ": " << to_string(asked));
      CHECK(made.back().kernel == each.kernel->name);
      CHECK(made.back().shape == each.shape);
    }
  }
}

TEST_CASE("a user's shapes are grouped by the class that they fall in", "[plan]") {
  const auto plan = tuner::make_plan(tests::shared_queue(), {.shapes = {"1500x1501x130", "101x99x77", "100"}}, {});
  REQUIRE(plan.size() == 2);
  CHECK(plan[0].name() == "gemm float large");
  CHECK(plan[1].calls.name() == "gemm float 101x99x77 NNN, gemm float 100x100x100 NNN");
  CHECK_FALSE(plan[1].calls.checked.empty());
}
