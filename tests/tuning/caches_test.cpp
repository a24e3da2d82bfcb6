#include <cstdlib>
#include <gpublas/fill_cache.hpp>
#include <thread>

#include "support.hpp"

namespace {

namespace fs = std::filesystem;

gb::queue_usage use_cache(const fs::path& folder) {
  const gb::queue q = tests::fresh_queue(folder.string());
  tests::check_request(q, tests::short_axpy());
  return q.usage();
}

fs::path only_entry(const fs::path& folder) {
  const std::vector<fs::path> entries{fs::directory_iterator{folder}, fs::directory_iterator{}};
  REQUIRE(entries.size() == 1);
  return entries[0];
}

}  // namespace

TEST_CASE("after the cache is filled no routine builds a program", "[caches]") {
  const gb::queue q = tests::fresh_queue();
  gb::fill_cache<float>(q);
  const std::size_t filled = q.usage().programs_built;
  harness::random_source random{5};
  for (const harness::routine& kind : harness::all_routines()) {
    if (!kind.runs_on(q.facts(), gb::precision::f32)) continue;
    // Epilogues are not filled in. They are the options of a product after its three forms.
    if (kind.name == "gemm_epilogue") continue;
    CHECK_NOTHROW(gb::fill_cache<float>(q, {std::string{kind.name}}));
    for (int call = 0; call < 6; ++call) {
      harness::request asked{std::string{kind.name}};
      for (std::size_t i = 0; i < kind.sizes.size(); ++i)
        asked.sizes.push_back(tests::draw(random, 1, kind.sizes.size() <= 4 && call % 2 == 0 ? 700 : 9));
      // A kernel of one element fits any image.
      if (kind.sizes.starts_with("chwkk")) asked.sizes[3] = asked.sizes[4] = 1;
      for (const std::string_view letters : kind.options) asked.form += tests::draw_from(random, letters);
      if (kind.name.starts_with("gemm_")) asked.form.resize(3);
      INFO(to_string(asked) << ": " << tests::explained(q, asked));
      REQUIRE(q.usage().programs_built == filled);
    }
  }
}

TEST_CASE("the cache can be filled for some routines and cleared", "[caches]") {
  const gb::queue q = tests::fresh_queue();
  tests::check_error(gb::errc::invalid_parameters, {"no routine \"axp\""},
                     [&] { gb::fill_cache<float>(q, {"axpy", "axp"}); });
  CHECK(q.usage().programs_built == 0);
  gb::fill_cache<float>(q, {"AXPY", "scal"});
  tests::check_request(q, tests::short_axpy());
  CHECK(q.usage().programs_built == 1);
  gb::clear_cache(q);
  tests::check_request(q, tests::short_axpy());
  CHECK(q.usage().programs_built == 2);
}

TEST_CASE("a second queue loads from disk what the first built and replaces a damaged entry", "[caches]") {
  const tests::scratch_folder scratch;
  const fs::path folder = scratch.path / "not yet" / "there";
  CHECK(use_cache(folder).programs_built == 1);
  const gb::queue_usage again = use_cache(folder);
  CHECK(again.programs_built == 0);
  CHECK(again.programs_loaded == 1);

  const fs::path entry = only_entry(folder);
  fs::resize_file(entry, fs::file_size(entry) - 100);
  CHECK(use_cache(folder).programs_built == 1);

  setenv("GPUBLAS_CACHE_DIR", folder.c_str(), 1);
  const gb::queue by_variable{tests::shared_queue().commands()}, switched_off = tests::fresh_queue("");
  unsetenv("GPUBLAS_CACHE_DIR");
  for (const gb::queue& q : {by_variable, switched_off}) tests::check_request(q, tests::short_axpy());
  CHECK(by_variable.usage().programs_loaded == 1);
  CHECK(switched_off.usage().programs_loaded == 0);
}

TEST_CASE("a folder that cannot be written costs only a build", "[caches]") {
  const tests::scratch_folder scratch;
  // Permissions would not stop root.
  tests::write_file(scratch.path / "file", "");
  CHECK(use_cache(scratch.path / "file" / "cache").programs_built == 1);
}

TEST_CASE("an entry with any byte changed or lost is not loaded", "[caches]") {
  const tests::scratch_folder scratch;
  const gb::detail::disk_cache cache{scratch.path.string()};
  const std::string binary{"a\0binary", 8};
  cache.store("key", binary);
  CHECK(cache.load("key") == binary);
  CHECK(cache.load("ke").empty());
  const fs::path entry = only_entry(scratch.path);
  const std::string sound = tests::read_file(entry);
  for (std::size_t i = 0; i < sound.size(); ++i) {
    for (const std::string& damaged : {sound.substr(0, i), std::string{sound}.replace(i, 1, "?")}) {
      tests::write_file(entry, damaged);
      CHECK(cache.load("key").empty());
    }
  }
}

TEST_CASE("a reader sees an entry whole while others write it", "[caches]") {
  const tests::scratch_folder scratch;
  const gb::detail::disk_cache cache{scratch.path.string()};
  const std::string binary(100000, 'b');
  cache.store("key", binary);
  std::atomic<int> misses = 0;
  gb::detail::in_parallel(100, 4, [&](std::size_t /*unused*/) {
    cache.store("key", binary);
    if (cache.load("key") != binary) ++misses;
  });
  CHECK(misses == 0);
  only_entry(scratch.path);
}

TEST_CASE("the key has the device and driver and source and options", "[caches]") {
  const gb::queue& q = tests::shared_queue();
  const auto spec = gb::detail::rotation_kernel("rotg", gb::precision::f32, q.facts());
  const std::string key = binary_key(q.device().get(), spec);
  for (const std::string& part : {q.facts().name, gb::detail::device_text(q.device().get(), CL_DRIVER_VERSION),
                                  program_text(spec), spec.options()})
    CHECK(key.contains(part));
}
