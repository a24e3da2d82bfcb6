#include <array>

#include "../support/gemm.hpp"

namespace {

constexpr std::array broken_source{
    gb::detail::source{"broken.cl", "#endif\nkernel void broken(void) { no_such_name; }\n#if 0"}};
constexpr auto& rows = gb::db::chain<gb::gemm_params, gb::precision::f32>;

template <class Attempt>
auto choose(const gb::queue& q, const Attempt& attempt) {
  return gb::detail::choose<gb::gemm_params>(
      q, "gemm", gb::precision::f32, rows, gb::db::shape::large,
      [&](const gb::gemm_params& params, gb::origin) { return attempt(params); });
}

}  // namespace

TEST_CASE("a kernel that does not build gives way to the next and is not built again", "[choice]") {
  const gb::queue q = gb::queue{tests::shared_queue().commands()}.with(
      gb::pin<float, gb::gemm_params{.tile_m = 8, .tile_n = 8, .tile_k = 4, .block_m = 8}>);
  for (int call = 0; call < 2; ++call) {
    const auto made = choose(q, [&](const gb::gemm_params& params) {
      if (params.tile_m == 8) gb::queue::internals::state(q).programs.get({"broken", broken_source});
      return std::string_view{};
    });
    CHECK(made.origin == gb::origin::database);
    REQUIRE_FALSE(made.passed_over.empty());
    CHECK(made.passed_over[0].origin == gb::origin::pin);
    CHECK(made.passed_over[0].reason.contains("no_such_name"));
  }
  CHECK(q.usage().programs_built == 1);
}

TEST_CASE("when nothing can run the error lists each candidate", "[choice]") {
  tests::check_error(gb::errc::no_kernel, {"gemm: no kernel can run on", "passed over engine=portable", "not today"},
                     [] { choose(tests::shared_queue(), [](const gb::gemm_params&) { return "not today"; }); });
}

TEST_CASE("a pin that does not fit the device gives way and the choice says why", "[choice]") {
  const gb::queue q = tests::shared_queue().with(gb::pin<float, gb::gemm_params{.tile_m = 2048, .tile_n = 2048}>);
  const harness::job work = harness::make_job({"gemm", gb::precision::f32, {40}});
  const std::string said = tests::choice_for(q, work);
  CHECK(said.find("(database") < said.find("passed over"));
  CHECK(said.contains("(pinned): the work-group is too large"));
  tests::check_job(q, work);
}

TEST_CASE("a pin holds for its own precision on its own copy of the queue", "[choice]") {
  const gb::queue& plain = tests::shared_queue();
  const gb::queue pinned = plain.with(gb::pin<float, gb::gemm_params{.tile_m = 32}>)
                               .with(gb::pin<float, gb::gemm_params{.tile_m = 8, .tile_n = 8, .tile_k = 4}>);
  const auto accept = [](const gb::gemm_params&) { return ""; };
  CHECK(choose(pinned.after(cl::Event{}), accept).params.tile_m == 8);
  CHECK(choose(plain, accept).origin == gb::origin::database);
  CHECK(choose(plain.with(gb::pin<gb::half, gb::gemm_params{}>), accept).origin == gb::origin::database);
}

TEST_CASE("a pin of only the engine takes the rest from the device's rows", "[choice]") {
  const auto only_portable = [](const gb::gemm_params& params) {
    return params.engine == gb::engine::portable ? "" : "no";
  };
  const auto made = choose(tests::shared_queue().with(gb::pin<float, gb::gemm_params{.engine = gb::engine::portable}>),
                           only_portable);
  CHECK(made.origin == gb::origin::pin);
  CHECK(made.params == choose(tests::shared_queue(), only_portable).params);
}

TEST_CASE("only pins and overrides get an aligned copy that would not pay", "[choice]") {
  const auto a = gb::col_major<gb::half>(cl_mem{}, 9, 9);
  const auto p = gb::detail::product_of(1, a, a, 0, a);
  for (const gb::origin from : {gb::origin::pin, gb::origin::override, gb::origin::tuning_file, gb::origin::database})
    CHECK(gb::detail::unsuited(tests::shared_queue(), {.engine = gb::engine::hopper}, from, p).empty() ==
          (from == gb::origin::pin || from == gb::origin::override));
}
