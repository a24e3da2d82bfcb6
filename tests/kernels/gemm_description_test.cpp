#include <gpublas/kernels/gemm/family.hpp>
#include <gpublas/kernels/gemm/grid.hpp>

#include "../support/support.hpp"

using family = gb::detail::family<gb::gemm_params>;

TEST_CASE("a pin is completed with its engine's defaults", "[gemm-description]") {
  constexpr gb::gemm_params params = gb::pin<float, gb::gemm_params{.tile_m = 64, .tile_n = 128}>.params();
  CHECK(to_string(params) == "engine=portable tile_m=64 tile_n=128 tile_k=16 block_m=8 block_n=8 run=4 spread=2");
  CHECK(gb::pin<gb::half, gb::gemm_params{.engine = gb::engine::hopper}>.params().stages == 4);
}

TEST_CASE("parameters that break a rule are refused with its sentence", "[gemm-description]") {
  const auto check_refused = [](const gb::gemm_params& params, const std::string& sentence) {
    tests::check_error(gb::errc::invalid_parameters, {"gemm", "float", sentence}, [&] { gb::make_pin<float>(params); });
  };
  check_refused({.tile_m = 60}, "tile_m must be a multiple of block_m");
  check_refused({.tile_m = -64}, "from 1 to 16384");
  check_refused({.tile_k = INT32_MAX}, "from 1 to 16384");
  check_refused({.stages = 3}, "does not have");
  check_refused({.engine = gb::engine::warp}, "does not compute in float");
  check_refused({.engine = gb::engine::hopper, .stages = 3}, "226 KiB");
  // On an H100 this spilled a sum, and gave wrong imaginary parts.
  const gb::gemm_params spills{
      .engine = gb::engine::warp, .tile_m = 128, .tile_n = 64, .tile_k = 16, .block_m = 8, .block_n = 64, .stages = 3};
  tests::check_error(gb::errc::invalid_parameters, {"registers"}, [&] { gb::make_pin<std::complex<double>>(spills); });
}

TEST_CASE("the CPU engine's shares fit its tile and occupy the cores", "[gemm-description]") {
  const gb::gemm_params params =
      family::completed({.engine = gb::engine::cpu, .tile_m = 256, .tile_n = 384}, gb::precision::f32);
  harness::random_source random{1};
  for (int i = 0; i < 300; ++i) {
    const std::size_t m = tests::draw(random, 1, 3000), n = tests::draw(random, 1, 3000),
                      cores = tests::draw(random, 1, 64);
    const auto [height, width] = gb::detail::cpu_engine::share_out(params, m, n, 1, cores);
    CAPTURE(m, n, cores, height, width);
    REQUIRE((height >= 1 && height <= 256 && width >= 1 && width <= 384));
    if (m * n > 500000) CHECK(gb::detail::ceil_div(m, height) * gb::detail::ceil_div(n, width) * 20 >= cores * 19);
  }
}

TEST_CASE("k is cut where that fills out the last round of tiles", "[gemm-description]") {
  const auto cuts = [](std::size_t tiles, std::size_t k) {
    return gb::detail::cuts_for_rounds({.tile_k = 16}, tiles, k, 100, {}).cuts;
  };
  CHECK(cuts(150, 4000) == 2);
  CHECK(cuts(130, 4000) == 3);
  CHECK(cuts(198, 4000) == 1);
  CHECK(cuts(150, 100) == 1);
}

TEST_CASE("the Hopper engine's tasks cover every tile within the memory given", "[gemm-description]") {
  const gb::gemm_params params = family::completed({.engine = gb::engine::hopper}, gb::precision::f32);
  harness::random_source random{2};
  int with_cuts = 0;
  for (int i = 0; i < 300; ++i) {
    const std::size_t m = tests::draw(random, 1, 5000), n = tests::draw(random, 1, 5000),
                      k = tests::draw(random, 1, 9000);
    const std::size_t room = tests::draw(random, 0, 40'000'000);
    const std::size_t tiles = gb::detail::ceil_div(m, 128) * gb::detail::ceil_div(n, 128);
    const auto tasks = gb::detail::hopper_engine::plan_tasks(params, gb::precision::f32, tiles, k, 132, room);
    CAPTURE(m, n, k, room);
    CHECK(tasks.whole_tiles + tasks.cut_tiles == tiles);
    CHECK(tasks.cuts <= gb::detail::ceil_div(k, 64));
    CHECK(tasks.partial_bytes <= room);
    with_cuts += tasks.cuts > 1 ? 1 : 0;
  }
  CHECK(with_cuts > 50);
}
