// Every engine that the device has, against the host reference.

#include <cmath>

#include "../support/gemm.hpp"

namespace {

using family = gb::detail::family<gb::gemm_params>;
using harness::random_source;
using tests::builds_are_slow;
using tests::draw;
using tests::draw_from;

/// Small, or around one, two or three tiles.
std::size_t draw_size(random_source& random, int tile) {
  if (draw(random, 0, 2) == 0) return draw(random, 1, 2 * static_cast<std::size_t>(tile));
  return std::max<std::size_t>(1, std::min<std::size_t>(draw(random, 1, 3) * tile, 600) + draw(random, 0, 2) - 1);
}

/// Any conjugation and either layout of C, such that the kernel sees the transpositions `variant` (0 to 3).
std::string draw_form(random_source& random, unsigned variant) {
  const auto letter = [&](bool by_rows) { return draw_from(random, by_rows ? std::string{"TC"} : std::string{"NR"}); };
  const bool first = variant % 2 == 1, second = variant / 2 % 2 == 1;
  if (draw(random, 0, 1) == 0) return {letter(first), letter(second), letter(false)};
  return {letter(!second), letter(!first), letter(true)};
}

void check_random_calls(gb::precision type, const gb::gemm_params& params, unsigned variant, bool float_result,
                        random_source& random) {
  INFO(to_string(params));
  const gb::queue q = tests::shared_queue().with(gb::pinned{type, params});
  const std::size_t least_k = gb::detail::splits_floats(params, type) ? gb::detail::hopper_engine::min_split_k : 0;
  for (int call = 0; call < 12; ++call) {
    harness::request asked{"gemm",
                           type,
                           {draw_size(random, params.tile_m), draw_size(random, params.tile_n),
                            least_k + draw_size(random, params.tile_k)},
                           draw_form(random, variant),
                           float_result};
    // Enough steps for every stage of a pipeline to be used again.
    if (call % 4 == 1) asked.sizes[2] += std::min<std::size_t>(9 * static_cast<std::size_t>(params.tile_k), 600);
    // Vector paths need aligned lines, which random sizes seldom give.
    if (call % 3 == 0) {
      for (std::size_t& size : asked.sizes) size = gb::detail::round_up(size, 8);
    }
    asked.gaps = call % 3 == 0
                     ? harness::spacing{512, 8, 512}
                     : harness::spacing{512 + draw(random, 0, 7), draw(random, 0, 3), call % 2 == 0 ? 512U : 0U};
    asked.alpha = call == 11 ? 0 : draw_from(random, std::array{tests::number{1}, harness::random_number(random)});
    asked.beta = draw_from(random, std::array{tests::number{0}, tests::number{1}, harness::random_number(random)});
    asked.seed = random();
    const harness::job work = make_job(asked);
    if (call == 0) {
      const std::string choice = tests::choice_for(q, work);
      if (choice.contains("allows work-groups of only")) return tests::skip(choice);
      REQUIRE(choice.ends_with("(pinned)"));
    }
    tests::check_job(q, work);
  }
}

gb::gemm_params draw_params(random_source& random, gb::engine which, gb::precision type) {
  for (;;) {
    gb::gemm_params params{.engine = which};
    for (const auto& knob : family::knobs(params)) params.*knob.member = draw_from(random, knob.candidates());
    // Larger groups are legal, but may need more registers than the device has.
    if (family::broken_rule(params, type).empty() &&
        family::misfit(params, type, tests::shared_queue().facts()).empty() &&
        (which == gb::engine::hopper || gb::detail::describe(which).group_items(params) <= 256))
      return params;
  }
}

}  // namespace

TEMPLATE_TEST_CASE("each engine is right in each transposition", "[gemm-engines]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  random_source random{static_cast<std::uint64_t>(type)};
  for (const gb::gemm_params& params : tests::engines_for(type)) {
    const bool builds_each = builds_are_slow() && params.engine == gb::engine::portable;
    for (unsigned variant = 0; variant < 4; ++variant)
      if (!builds_each || variant == static_cast<unsigned>(type) % 4)
        check_random_calls(type, params, variant, false, random);
    if (is_16_bit(type) && !builds_each) check_random_calls(type, params, 1, true, random);
  }
}

TEMPLATE_TEST_CASE("each engine is right with random parameters", "[gemm-engines]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  random_source random{100 + static_cast<std::uint64_t>(type)};
  for (const gb::gemm_params& defaults : tests::engines_for(type))
    for (unsigned round = 0; round < (builds_are_slow() ? 1U : 4U); ++round)
      check_random_calls(type, draw_params(random, defaults.engine, type), 3 + round - static_cast<unsigned>(type) % 4,
                         round % 2 == 0, random);
}

TEST_CASE("the hopper engine is right with legal parameters that the tuner never tries", "[gemm-engines]") {
  random_source random{300};
  const auto check = [&](gb::precision type, const gb::gemm_params& params) {
    const std::string_view misfit = family::misfit(params, type, tests::shared_queue().facts());
    if (!misfit.empty()) return tests::skip(std::string{misfit});
    for (unsigned variant = 0; variant < 4; ++variant) check_random_calls(type, params, variant, false, random);
  };
  check(gb::precision::cf32, {.engine = gb::engine::hopper, .tile_m = 96, .tile_n = 128, .tile_k = 16, .stages = 3});
  check(gb::precision::f16, {.engine = gb::engine::hopper, .tile_m = 64, .tile_n = 64, .tile_k = 32, .stages = 16});
}

TEMPLATE_TEST_CASE("each database row that applies is right", "[gemm-engines]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  random_source random{200 + static_cast<std::uint64_t>(type)};
  const gb::device_facts& device = tests::shared_queue().facts();
  const auto& rows = gb::db::chain<gb::gemm_params, type>;
  std::vector<gb::gemm_params> usable;
  for (const auto& row : rows)
    if (applies(row, device, row.shape) && family::misfit(row.params, type, device).empty())
      usable.push_back(row.params);
  // The row that the device gets, and the one for the smallest devices.
  if (builds_are_slow()) usable = {usable.front(), usable.back()};
  for (const gb::gemm_params& params : usable) check_random_calls(type, params, draw(random, 0, 3), false, random);
}

TEMPLATE_TEST_CASE("a large product is right and the same each time", "[gemm-engines]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  // On a GPU, more tiles than compute units, with some left over.
  const std::size_t side = builds_are_slow() ? 700 : 2300;
  const harness::job work =
      harness::make_job({"gemm", type, {side + 1, side - 3, side - 5}, "NC", false, 0.5, -1, tests::guards});
  tests::check_job(tests::shared_queue(), work);
  CHECK((run(tests::shared_queue(), work) == run(tests::shared_queue(), work)));
}

TEMPLATE_TEST_CASE("Inf and NaN and subnormals appear only where they belong", "[gemm-engines]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  const bool keeps_subnormals =
      (tests::shared_queue().device().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_DENORM) != 0;
  const std::array<const char*, 4> forms{"NN", "TN", "NT", "TT"};
  harness::job work = harness::make_job({"gemm", type, {70, 50, 131}, forms[static_cast<std::size_t>(type) % 4]});
  harness::operand &a = work.operands[0], &b = work.operands[1];
  a.set(3, 130, INFINITY);
  b.set(0, 49, NAN);
  for (std::size_t p = 0; p < a.columns && keeps_subnormals; ++p) {
    a.set(5, p, harness::smallest_number(type) * static_cast<double>(p % 100));
    b.set(p, 7, 200);
  }
  for (const gb::gemm_params& params : tests::engines_for(type)) {
    INFO(to_string(params));
    tests::check_job(tests::shared_queue().with(gb::pinned{type, params}), work);
  }
}
