#include <gpublas/overrides.hpp>
#include <gpublas/tuning_file.hpp>

#include "support.hpp"

namespace {

using tests::f32;
using tests::map_with;

gb::tuning_record record(int repeats, gb::outcome result = gb::outcome::chosen) {
  return {
      tests::shared_queue().facts(), "1.0", "map", f32, gb::db::shape::any, "axpy", map_with(repeats), result, 1e-3};
}

std::string line(int repeats) { return gb::detail::record_line(record(repeats)); }

std::string replaced(std::string whole, const std::string& part, const std::string& by) {
  return whole.replace(whole.find(part), part.size(), by);
}

struct reading {
  std::vector<gb::tuning_record> records;
  std::vector<std::string> problems;
};

reading read(const std::string& bytes) {
  const tests::scratch_folder scratch;
  tests::write_file(scratch.path / "t.jsonl", bytes);
  reading got;
  got.records =
      gb::read_tuning(scratch.path / "t.jsonl", [&](const std::string& said) { got.problems.push_back(said); });
  return got;
}

}  // namespace

TEST_CASE("a loaded file comes after overrides and before the database", "[tuning-file]") {
  const tests::scratch_folder scratch;
  const auto path = scratch.path / "t.jsonl";
  gb::tuning_record elsewhere = record(5);
  elsewhere.device.name = "another \"card\"\n\xff";
  for (const auto& each : {record(3), record(64), record(4, gb::outcome::timed), elsewhere})
    gb::append_tuning(path, each);

  const gb::queue q = tests::fresh_queue();
  gb::override_parameters(q, "map", f32, map_with(9));
  CHECK(gb::load_tuning(q, path) == 1);
  CHECK(gb::retrieve_parameters(q, "map", f32) == map_with(9));
  gb::reset_parameters(q);
  gb::load_tuning(q, path);
  CHECK(tests::explained(q, {"axpy", f32, {1001}}) == "items=1 run=4 runs=2 repeats=64 (tuning file)");
  tests::check_request(q, {"axpy", f32, {1001}});
  CHECK(gb::retrieve_parameters(q, "map", f32, gb::db::shape::matrix) != map_with(64));
}

TEST_CASE("chosen parameters that later prove harmful in any class are not loaded", "[tuning-file]") {
  for (const gb::outcome result : {gb::outcome::wrong, gb::outcome::crashed, gb::outcome::hung, gb::outcome::refused}) {
    gb::tuning_record later = record(3, result);
    later.shape = gb::db::shape::matrix;
    CHECK(gb::load_tuning(tests::fresh_queue(), std::vector{record(3), later}) ==
          (result == gb::outcome::refused ? 1 : 0));
  }
}

// Every release must read these very lines.
TEST_CASE("format 1 stays readable with fields and parameters that come and go", "[tuning-file]") {
  const std::string device =
      R"("device":{"name":"card","vendor":"amd","architecture":"gfx1100","type":"gpu","compute_units":48,)"
      R"("max_group_items":256,"local_bytes":65536,"nvidia_sm":0,"driver":"3.1"}})";
  const reading got = read(
      R"({"format":1,"kernel":"gemm","precision":"complex-float","shape":"large","outcome":"chosen","parameters":)"
      R"({"engine":"portable","tile_m":32,"tile_n":64,"tile_k":8,"block_m":4,"block_n":4,"run":4},)"
      R"("seconds":0.25,"seconds_before":0.5,"workload":"w",)" +
      device + "\n" +
      R"({"format":1,"kernel":"map","precision":"half","shape":"matrix","outcome":"wrong","parameters":{"items":64},)"
      R"("note":"why","workload":"w","from_a_later_release":[1],)" +
      device);
  CHECK(got.problems.empty());
  REQUIRE(got.records.size() == 2);
  CHECK(to_string(got.records[0].parameters)
            .contains("engine=portable tile_m=32 tile_n=64 tile_k=8 block_m=4 block_n=4"));
  CHECK(got.records[0].type == gb::precision::cf32);
  CHECK(got.records[0].seconds_before == 0.5);
  CHECK(got.records[0].device.local_bytes == 65536);
  CHECK(to_string(got.records[1].parameters).contains("items=64 run=8 runs=4 repeats=1"));
  CHECK(got.records[1].shape == gb::db::shape::matrix);
  CHECK(got.records[1].note == "why");
}

TEST_CASE("a file as editors save it reads like a clean one", "[tuning-file]") {
  const std::string shouted = replaced(replaced(line(4), "\"float\"", "\"Float\""), "\"map\"", "\"MAP\"");
  const reading got = read("\xef\xbb\xbf" + line(3) + "\r\n\r\n  \r\n " + shouted + " \r\n" + line(5));
  CHECK(got.problems.empty());
  REQUIRE(got.records.size() == 3);
  CHECK(gb::detail::record_line(got.records[1]) == line(4));
  CHECK(read("").records.empty());
}

TEST_CASE("a bad line gets a message with file and line and costs only itself", "[tuning-file]") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {line(3).substr(0, 50), "damaged"},
      {"[1]", "damaged"},
      {replaced(line(3), "\"format\":1", "\"format\":2"), "format 2 is newer"},
      {replaced(line(3), "\"format\":1", "\"format\":\"1\""), "\"format\" is missing or of the wrong type"},
      {replaced(line(3), "\"run\":4", "\"run\":3"), "run must be 2, 4, 8 or 16"},
      {replaced(line(3), "\"run\":4", "\"run\":4.5"), "run must be a whole number"},
      {replaced(line(3), "\"run\":4", "\"run\":" + std::string(30000, '[') + std::string(30000, ']')), "run must be"},
      {replaced(line(3), "\"run\":4", "\"walk\":4"), "no parameter \"walk\""},
      {replaced(line(3), "\"map\"", "\"mop\""), "no kernel \"mop\""},
      {replaced(line(3), "\"any\"", "\"large\""), "no class of shapes \"large\""},
      {replaced(line(3), "0.001", "-1"), "negative"},
      {replaced(line(3), "axpy", std::string(70000, 'x')), "longer than 65536"},
  };
  for (const auto& [bad, phrase] : cases) {
    const reading got = read(line(1) + "\n\n" + bad + "\n" + line(2) + "\n");
    CHECK(got.records.size() == 2);
    REQUIRE(got.problems.size() == 1);
    INFO(got.problems[0]);
    CHECK(got.problems[0].contains("t.jsonl:3: "));
    CHECK(got.problems[0].contains(phrase));
  }
}

TEST_CASE("a last line cut anywhere costs only itself and the next writer replaces it", "[tuning-file]") {
  const tests::scratch_folder scratch;
  const auto path = scratch.path / "t.jsonl";
  for (std::size_t length = 1; length < line(2).size(); length += 7) {
    const std::string cut = line(1) + "\n" + line(2).substr(0, length);
    const reading got = read(cut);
    CHECK(got.records.size() == 1);
    CHECK(got.problems.at(0).contains(":2: the last line is cut short"));
    tests::write_file(path, cut);
    gb::append_tuning(path, record(3));
    CHECK(tests::read_file(path) == line(1) + "\n" + line(3) + "\n");
  }
  tests::write_file(path, line(1));
  gb::append_tuning(path, record(3));
  CHECK(tests::read_file(path) == line(1) + "\n" + line(3) + "\n");
}

TEST_CASE("a file that cannot be read is an error that names the cause", "[tuning-file]") {
  const tests::scratch_folder scratch;
  const auto refused = [](const std::vector<std::string>& phrases, const std::function<void()>& action) {
    tests::check_error(gb::errc::invalid_parameters, phrases, action);
  };
  refused({"absent", "No such file"}, [&] { gb::read_tuning(scratch.path / "absent"); });
  refused({"directory"}, [&] { gb::read_tuning(scratch.path); });
  refused({"UTF-16"}, [] { read("\xff\xfe{"); });
  refused({"t.jsonl:1: this is not a results file"}, [] { read("milk\neggs\n"); });
  tests::write_file(scratch.path / "huge", "");
  std::filesystem::resize_file(scratch.path / "huge", gb::max_tuning_file_bytes + 1);
  refused({"larger than 256 MiB"}, [&] { gb::read_tuning(scratch.path / "huge"); });
  refused({"No such file"}, [&] { gb::append_tuning(scratch.path / "absent" / "t.jsonl", record(1)); });
}
