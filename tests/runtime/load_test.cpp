#include <atomic>
#include <gpublas/overrides.hpp>
#include <thread>

#include "../support/support.hpp"

TEST_CASE("eight threads stay right while overrides change and the cache is cleared", "[load]") {
  constexpr gb::precision type = gb::precision::f32;
  // All but the first keep data in the workspace between launches.
  const std::vector<harness::request> calls{
      {"axpy", type, {5000}}, {"nrm2", type, {400'000}}, {"symv", type, {300}}, {"trmm", type, {60}}};
  const gb::queue in_order{tests::shared_queue().commands()},
      out_of_order = in_order.on(tests::out_of_order_queue().commands());

  std::vector<std::string> faults(8);
  std::atomic<std::size_t> rounds = 0;
  constexpr std::size_t rounds_each = 12;
  {
    std::vector<std::jthread> threads;
    for (std::size_t i = 0; i < faults.size(); ++i) {
      const gb::queue q = i < 3   ? in_order
                          : i < 6 ? out_of_order
                                  : in_order.on(cl::CommandQueue{in_order.context(), in_order.device()});
      threads.emplace_back([&, q, i] {
        for (std::size_t round = 0; round < rounds_each; ++round, ++rounds) {
          harness::request asked = calls[(i + round) % calls.size()];
          asked.seed = i * rounds_each + round;
          const harness::job work = make_job(asked);
          try {
            faults[i] += harness::judge{work}(run(q, work)).fault;
          } catch (const gb::error& failure) {
            faults[i] += failure.what();
          }
        }
      });
    }
    for (int change = 1; change <= 3; ++change) {
      while (rounds < change * faults.size() * rounds_each / 4)
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
      gb::override_parameters(in_order, "map", type, {{"repeats", 1 + change % 2}});
      gb::clear_cache(in_order);
    }
  }
  CHECK(faults == std::vector<std::string>(8));
}
