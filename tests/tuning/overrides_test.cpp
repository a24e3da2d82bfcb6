#include <gpublas/overrides.hpp>

#include "support.hpp"

namespace {

using tests::explained;
using tests::f32;

gb::settings tiny_map() { return tests::map_with(64); }

}  // namespace

TEST_CASE("the next call builds and uses an override", "[overrides]") {
  const gb::queue q = tests::fresh_queue();
  tests::check_request(q, tests::short_axpy());
  gb::override_parameters(q, "map", f32, tiny_map());
  CHECK(gb::retrieve_parameters(q, "map", f32) == tiny_map());
  CHECK(explained(q, tests::short_axpy()) == "items=1 run=4 runs=2 repeats=64 (override)");
  tests::check_request(q, tests::short_axpy());
  CHECK(q.usage().programs_built == 2);
  CHECK(gb::retrieve_parameters(q, "reduce", f32) != tiny_map());
  CHECK(gb::retrieve_parameters(q, "map", gb::precision::cf32) != tiny_map());

  gb::reset_parameters(q);
  CHECK(explained(q, tests::short_axpy()).contains("(database"));
}

TEST_CASE("an override reaches small structured products", "[overrides]") {
  const gb::queue q = tests::gpu_shaped_queue();
  gb::override_parameters(q, "gemm", f32, {{"engine", "portable"}, {"tile_m", 16}, {"tile_n", 8}});
  for (const char* routine : {"symm", "trmm"}) {
    CHECK(explained(q, {routine, f32, {20, 9}}).ends_with("(override)"));
    tests::check_request(q, {routine, f32, {20, 9}});
  }
}

TEST_CASE("a pin comes before an override", "[overrides]") {
  const gb::queue q = tests::fresh_queue(), pinned = gb::with_pin(q, "map", f32, tiny_map());
  gb::override_parameters(q, "map", f32, {{"repeats", 7}});
  CHECK(gb::retrieve_parameters(pinned, "map", f32) == tiny_map());
  CHECK(gb::retrieve_parameters(q, "map", f32).back() == gb::setting{"repeats", 7});
}

TEST_CASE("what is retrieved can be set again for every kernel and precision", "[overrides]") {
  const gb::queue q = tests::fresh_queue();
  for (const std::string_view kernel : gb::kernel_names()) {
    for (const gb::precision type : gb::all_precisions) {
      const gb::settings found = gb::retrieve_parameters(q, kernel, type);
      gb::override_parameters(q, kernel, type, gb::as_numbers(kernel, found));
      CHECK(gb::retrieve_parameters(q, kernel, type) == found);
      CHECK(gb::parse_settings(to_string(found)) == found);
    }
  }
}

TEST_CASE("an override keeps what it leaves out and may name things in any case", "[overrides]") {
  const gb::queue q = tests::fresh_queue();
  gb::override_parameters(q, "GEMM", f32,
                          gb::parse_settings("Engine=Portable, TILE_M=16, tile_n=8 block_m=4 block_n=4\r\n"));
  gb::override_parameters(q, "gemm", f32, {{"tile_k", 4}});
  CHECK(to_string(gb::retrieve_parameters(q, "gemm", f32)).contains("engine=portable tile_m=16 tile_n=8 tile_k=4"));
}

TEST_CASE("an override or a pin for one class of shapes leaves the others", "[overrides]") {
  const gb::queue q = tests::fresh_queue();
  const gb::settings before = gb::retrieve_parameters(q, "map", f32);
  CHECK(gb::retrieve_parameters(gb::with_pin(q, "map", f32, tiny_map(), gb::db::shape::matrix), "map", f32) == before);
  gb::override_parameters(q, "map", f32, tiny_map(), gb::db::shape::matrix);
  CHECK(gb::retrieve_parameters(q, "map", f32) == before);
  CHECK(gb::retrieve_parameters(q, "map", f32, gb::db::shape::matrix) == tiny_map());
  gb::override_parameters(q, "map", f32, before);
  CHECK(gb::retrieve_parameters(q, "map", f32, gb::db::shape::matrix) == before);
}

TEST_CASE("a bad override says what is wrong and changes nothing", "[overrides]") {
  const gb::queue q = tests::fresh_queue();
  const gb::settings before = gb::retrieve_parameters(q, "gemm", f32);
  const auto refused = [&](const char* kernel, const char* words, const std::vector<std::string>& phrases) {
    tests::check_error(gb::errc::invalid_parameters, phrases,
                       [&] { gb::override_parameters(q, kernel, f32, gb::parse_settings(words)); });
  };
  refused("xgemm", "", {"no kernel \"xgemm\"", "matvec"});
  refused("gemm", "tile_m=64 mwg=4", {"no parameter \"mwg\"", "tile_n"});
  refused("gemm", "engine=steam", {"no engine \"steam\"", "portable"});
  refused("gemm", "engine=portable stages=2", {"no parameter \"stages\""});
  refused("gemm", "engine=portable tile_m=60 block_m=8", {"tile_m must be a multiple of block_m"});
  refused("gemm", "engine=portable tile_m=2048 tile_n=2048", {"work-group is too large"});
  refused("gemm", "tile_m=64 Tile_M=128", {"given twice"});
  for (const char* words : {"tile_m=0", "tile_m=-8", "tile_m=6.4", "tile_m", "tile_m=4294967360"})
    refused("gemm", words, {"tile_m must be a whole number"});
  tests::check_error(gb::errc::invalid_parameters, {"no such class"},
                     [&] { gb::override_parameters(q, "gemm", f32, {}, gb::db::shape::matrix); });
  CHECK(gb::retrieve_parameters(q, "gemm", f32) == before);
}

TEST_CASE("a queue on another command queue shares programs and overrides", "[overrides]") {
  const gb::queue first = tests::fresh_queue(), second = first.on(cl::CommandQueue{first.context(), first.device()});
  CHECK(second.commands().get() != first.commands().get());
  gb::override_parameters(second, "map", f32, tiny_map());
  for (const gb::queue& q : {first, second}) tests::check_request(q, tests::short_axpy());
  CHECK(explained(first, tests::short_axpy()).contains("(override)"));
  CHECK(first.usage().programs_built == 1);

  tests::check_request(second, {"dot", f32, {300000}});
  CHECK(second.usage().workspace_bytes > 0);
  CHECK(first.usage().workspace_bytes == 0);

  const cl::CommandQueue foreign{cl::Context{first.device()}, first.device()};
  tests::check_error(gb::errc::opencl, {"another context"}, [&] { (void)first.on(foreign); });
}

TEST_CASE("the list of families has every class of shapes that a table has", "[overrides]") {
  for (const gb::detail::kernel_family& kernel : gb::detail::kernel_families())
    for (const gb::precision type : gb::all_precisions)
      for (const auto& row : kernel.rows(type))
        if (row.shape != gb::db::shape::any) CHECK_NOTHROW(class_of(kernel, row.shape));
}
