// The results here are made up, for devices that do not exist.
#include <tuner/defaults.hpp>
#include <tuner/emit.hpp>

#include "support.hpp"

namespace {

using record_list = std::vector<gb::tuning_record>;

/// Times by the value of `repeats`. The first is chosen.
void add_device(record_list& records, const gb::device_facts& device,
                const std::vector<std::pair<int, double>>& times) {
  gb::tuning_record each{device, "1", "map", gb::precision::f32, gb::db::shape::any, "axpy"};
  const auto add = [&](std::pair<int, double> time, gb::outcome result) {
    each.parameters = tests::map_with(time.first);
    each.outcome = time.second == 0 ? gb::outcome::wrong : result;
    each.seconds = time.second;
    records.push_back(each);
  };
  for (const auto& time : times) add(time, gb::outcome::timed);
  add(times[0], gb::outcome::chosen);
}

std::string rows_of(const record_list& records) {
  std::string all;
  for (const tuner::measured_row& row : tuner::measured_rows(gb::detail::find_family("map"), records))
    all += gb::detail::text(name(row.scope), " ", row.key, "=",
                            gb::detail::from_raw<gb::map_params>(row.params).repeats, "; ");
  return all;
}

using tests::made_up_gpu;

}  // namespace

TEST_CASE("one device speaks for its architecture and for no more", "[emit]") {
  record_list records;
  add_device(records, made_up_gpu("A", "amd", "gfx1"), {{2, 1.0}, {4, 0.99}});
  CHECK(rows_of(records) == "architecture gfx1=2; ");
  add_device(records, made_up_gpu("B", "arm", ""), {{8, 1.0}});
  CHECK(rows_of(records) == "device B=8; architecture gfx1=2; ");
}

TEST_CASE("a group gets the set with the best relative speed on all its devices", "[emit]") {
  record_list records;
  add_device(records, made_up_gpu("A", "amd", "gfx1"), {{1, 1}, {2, 3}, {4, 1.1}, {8, 1.3}, {16, 1.5}});
  add_device(records, made_up_gpu("B", "amd", "gfx1"), {{2, 100}, {1, 300}, {4, 110}, {8, 120}, {16, 150}});
  CHECK(rows_of(records) == "device A=1; device B=2; architecture gfx1=4; ");
  add_device(records, made_up_gpu("C", "amd", "gfx2"), {{8, 1}, {4, 2}, {16, 2}});
  CHECK(rows_of(records) == "device A=1; device B=2; architecture gfx1=4; architecture gfx2=8; vendor amd=8; ");
  add_device(records, made_up_gpu("D", "intel", ""), {{32, 1}, {8, 0}, {16, 2}});
  CHECK(rows_of(records).contains("vendor amd=8; type gpu=16; "));
}

TEST_CASE("a group's set fits all its devices and a vendor's CPUs are not in its group", "[emit]") {
  record_list records;
  gb::device_facts cramped = made_up_gpu("B", "amd", "gfx1"), processor = made_up_gpu("C", "amd", "simd256");
  cramped.local_bytes = 1;
  processor.type = "cpu";
  add_device(records, made_up_gpu("A", "amd", "gfx1"), {{1, 1}});
  add_device(records, processor, {{1, 1}});
  CHECK(rows_of(records) == "architecture gfx1=1; architecture simd256=1; ");
  add_device(records, cramped, {{1, 1}});
  CHECK(rows_of(records) == "device A=1; device B=1; architecture simd256=1; ");
}

TEST_CASE("the headers do not depend on the order of the devices and keep a name as text", "[emit]") {
  const gb::device_facts odd = made_up_gpu("x\"); */ \\\n\xe9?", "arm", ""), plain = made_up_gpu("A", "amd", "gfx1");
  record_list one_way, other_way;
  add_device(one_way, odd, {{1, 1}, {2, 2}});
  add_device(one_way, plain, {{2, 1}, {1, 2}});
  add_device(other_way, plain, {{2, 1}, {1, 2}});
  add_device(other_way, odd, {{1, 1}, {2, 2}});
  for (const auto header : {tuner::database_header, tuner::pins_header}) {
    CHECK(header(one_way) == header(other_way));
    CHECK(header(one_way).contains(R"("x\042)\073 \052/ \134\012\351\077")"));
  }
  CHECK(tuner::database_header(one_way).contains(
      R"({scope::architecture, "gfx1", precision::f32, shape::any, {.items = 1, .run = 4, .runs = 2, .repeats = 2}},)"));
}
