#include <gpublas/db/lookup.hpp>
#include <gpublas/db/tables/gemm.hpp>
#include <gpublas/kernels/stream.hpp>

#include "../support/support.hpp"

namespace {

gb::device_facts gpu(const char* vendor, const char* architecture, int nvidia_sm = 0) {
  return {.name = "some card",
          .vendor = vendor,
          .architecture = architecture,
          .type = "gpu",
          .max_group_items = 256,
          .local_bytes = 32768,
          .nvidia_sm = nvidia_sm};
}

template <class T>
gb::db::row<gb::gemm_params> first_fit(const gb::device_facts& device, gb::db::shape shape = gb::db::shape::large) {
  for (const auto& row : gb::db::chain<gb::gemm_params, gb::precision_of<T>>)
    if (applies(row, device, shape) &&
        gb::detail::family<gb::gemm_params>::misfit(row.params, row.precision, device).empty())
      return row;
  throw std::logic_error{"no row fits"};
}

}  // namespace

namespace gpublas::db {

struct test_family {
  static constexpr std::string_view name = "test";
};
using test_params = stream_params<test_family>;

template <>
struct table<test_params> {
  static constexpr row<test_params> rows[] = {{scope::type, "gpu", precision::f32, shape::any, {1, 2, 1, 3}},
                                              {scope::device, "card", precision::f32, shape::any, {1, 2, 1, 1}}};
};

template <>
inline constexpr std::array<row<test_params>, 2> measured<test_params>{
    {{scope::type, "gpu", precision::f32, shape::any, {1, 2, 1, 2}},
     {scope::type, "gpu", precision::f64, shape::any, {1, 2, 1, 9}}}};

}  // namespace gpublas::db

TEST_CASE("measured rows come first within their scope only", "[lookup]") {
  const auto& rows = gb::db::chain<gb::db::test_params, gb::precision::f32>;
  REQUIRE(rows.size() == 3);
  for (int i = 0; i < 3; ++i) CHECK(rows[i].params.repeats == i + 1);
}

TEST_CASE("a vendor's rows are not for its CPUs", "[lookup]") {
  const gb::db::row<gb::gemm_params> row{gb::db::scope::vendor, "intel", gb::precision::f32, gb::db::shape::any, {}};
  gb::device_facts device = gpu("intel", "");
  CHECK(applies(row, device, gb::db::shape::small));
  device.type = "cpu";
  CHECK_FALSE(applies(row, device, gb::db::shape::small));
}

TEST_CASE("lookup falls back from architecture through vendor and type to the defaults", "[lookup]") {
  CHECK(first_fit<gb::half>(gpu("nvidia", "sm_90", 90)).params.engine == gb::engine::hopper);
  CHECK(first_fit<gb::half>(gpu("nvidia", "sm_89", 89)).scope == gb::db::scope::vendor);
  CHECK(first_fit<gb::half>(gpu("nvidia", "sm_89", 89)).params.engine == gb::engine::warp);
  CHECK(first_fit<gb::half>(gpu("amd", "gfx1100")).scope == gb::db::scope::any);

  gb::device_facts processor = gpu("arm", "simd128");
  processor.type = "cpu";
  CHECK(first_fit<float>(processor).scope == gb::db::scope::type);
  CHECK(first_fit<float>(processor).params.engine == gb::engine::cpu);
}

TEST_CASE("cards without the right units get the portable engine", "[lookup]") {
  CHECK(first_fit<gb::half>(gpu("nvidia", "sm_75", 75)).params.engine == gb::engine::portable);
  CHECK(first_fit<float>(gpu("nvidia", "sm_89", 89)).params.engine == gb::engine::portable);
  CHECK(first_fit<double>(gpu("nvidia", "sm_89", 89)).params.engine == gb::engine::portable);
}

TEST_CASE("a row for one device applies to that name only", "[lookup]") {
  const gb::db::row<gb::gemm_params> row{
      gb::db::scope::device, "some card", gb::precision::f32, gb::db::shape::small, {}};
  gb::device_facts device = gpu("amd", "");
  CHECK(applies(row, device, gb::db::shape::small));
  CHECK_FALSE(applies(row, device, gb::db::shape::large));
  device.name = "some card 2";
  CHECK_FALSE(applies(row, device, gb::db::shape::small));
}

TEMPLATE_TEST_CASE("a device with one work-item and 256 bytes gets a row", "[lookup]", ALL_SCALARS) {
  const gb::device_facts tiny{
      .name = "tiny", .vendor = "", .architecture = "", .type = "cpu", .max_group_items = 1, .local_bytes = 256};
  for (const gb::db::shape shape : {gb::db::shape::small, gb::db::shape::large})
    CHECK(first_fit<TestType>(tiny, shape).params.engine == gb::engine::portable);
}
