#include <gpublas/tuning/settings.hpp>
#include <gpublas/tuning/timing.hpp>
#include <set>

#include "landscape.hpp"
#include "support.hpp"

using gb::detail::raw_params;
using gb::detail::trial_times;

TEST_CASE("the space has only sets that obey the rules and fit the device", "[search]") {
  const gb::detail::kernel_family& gemm = gb::detail::find_family("gemm");
  const gb::device_facts large = tests::made_up_gpu("a", "amd", "");
  gb::device_facts small = large;
  small.max_group_items = 32;
  small.local_bytes = 4096;
  const std::vector<raw_params> space = search_space(gemm, gb::precision::f32, small);
  CHECK(space.size() > 10);
  CHECK(space.size() < search_space(gemm, gb::precision::f32, large).size());
  CHECK(std::set<raw_params>{space.begin(), space.end()}.size() == space.size());
  CHECK(std::all_of(space.begin(), space.end(), [&](const raw_params& raw) {
    const auto p = gb::detail::from_raw<gb::gemm_params>(raw);
    return p.engine == gb::engine::portable && p.tile_m % p.block_m == 0 &&
           p.tile_m / p.block_m * (p.tile_n / p.block_n) <= 32 && (p.tile_m + p.tile_n) * p.tile_k * 4 <= 4096;
  }));
}

TEST_CASE("from the defaults the first tries on Hopper are its own engines", "[search]") {
  const gb::detail::kernel_family& gemm = gb::detail::find_family("gemm");
  gb::device_facts hopper = tests::made_up_gpu("a", "nvidia", "sm_90");
  hopper.nvidia_sm = 90;
  const auto starts = find_starting_points(gemm, {}, gb::precision::f16, gb::db::shape::large, hopper, true);
  REQUIRE(starts.fallbacks.size() == 1);
  CHECK(gemm.variant_of(starts.fallbacks[0]).name == "portable");
  std::set<std::string_view> engines;
  for (const raw_params& each : next_candidates(gemm, {}, starts, {{starts.fallbacks[0], 1}}, 2))
    engines.insert(gemm.variant_of(each).name);
  CHECK(engines == std::set<std::string_view>{"warp", "hopper"});
}

TEST_CASE("another engine is also entered with the tile of the current one", "[search]") {
  const gb::detail::kernel_family& gemm = gb::detail::find_family("gemm");
  gb::device_facts ampere = tests::made_up_gpu("a", "nvidia", "sm_86");
  ampere.nvidia_sm = 86;
  const std::vector<raw_params> space = search_space(gemm, gb::precision::f16, ampere);
  const auto starts = find_starting_points(gemm, space, gb::precision::f16, gb::db::shape::shallow, ampere, true);
  const auto nearest = gb::detail::from_raw<gb::gemm_params>(starts.promising.at(1));
  CHECK((nearest.engine == gb::engine::warp && nearest.tile_m == 32 && nearest.tile_n == 32));
}

TEST_CASE("the search does better than twice as many tries at random", "[search]") {
  const gb::detail::kernel_family& map = gb::detail::find_family("map");
  const std::vector<raw_params> space = search_space(map, gb::precision::f32, tests::made_up_gpu("a", "amd", ""));
  constexpr int seeds = 10, tries = 24;
  double searched = 0, drawn = 0;
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    harness::random_source random{seed};
    const tests::landscape time_of{map.variants[0], tests::draw_from(random, space), seed};
    const raw_params start = tests::draw_from(random, space);
    trial_times tried{{start, time_of(start)}}, at_random = tried;
    while (tried.size() < tries)
      for (const raw_params& each : next_candidates(map, space, {}, tried, 3))
        REQUIRE(tried.emplace(each, time_of(each)).second);
    for (int i = 0; i < 2 * tries; ++i) {
      const raw_params each = tests::draw_from(random, space);
      at_random[each] = time_of(each);
    }
    searched += (gb::detail::best_time(tried) - 1) / seeds;
    drawn += (gb::detail::best_time(at_random) - 1) / seeds;
  }
  CHECK(searched < 0.05);
  CHECK(searched < drawn / 2);
}

TEST_CASE("the search ends when all is tried even if most of it fails", "[search]") {
  const gb::detail::kernel_family& solve = gb::detail::find_family("solve");
  const std::vector<raw_params> space = search_space(solve, gb::precision::f32, tests::made_up_gpu("a", "amd", ""));
  trial_times tried;
  for (std::vector<raw_params> batch; !(batch = next_candidates(solve, space, {}, tried, 8)).empty();)
    for (const raw_params& each : batch)
      REQUIRE(tried.emplace(each, tried.size() % 11 == 10 ? 1.0 : gb::detail::failed_time).second);
  CHECK(tried.size() == space.size());
}

TEST_CASE("a gain counts only if it is more than the noise", "[search]") {
  using gb::detail::is_clearly_faster;
  const std::vector<double> steady(5, 1.0);
  CHECK(is_clearly_faster({0.95, 0.96, 0.95, 3, 0.94}, steady));
  CHECK_FALSE(is_clearly_faster(std::vector(5, 0.99), steady));
  CHECK_FALSE(is_clearly_faster({0.7, 1.2, 0.9, 0.8, 1.1}, steady));
  CHECK(is_clearly_faster({0.9, 1.8, 2.7, 3.6, 4.5}, {1, 2, 3, 4, 5}));
  CHECK_FALSE(is_clearly_faster({0.9, 0.9, 1.8, 1.8, 1.8}, {1, 1, 1, 2, 2}));
}
