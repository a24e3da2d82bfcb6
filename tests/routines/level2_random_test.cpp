#include "../support/random_calls.hpp"

TEMPLATE_TEST_CASE("matrix-vector products agree with the reference", "[level2-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  for (const gb::queue& q : tests::both_shapes(type))
    tests::check_random_calls(
        q, type, {"gemv", "gemv", "gbmv", "symv", "sbmv", "spmv", "hemv", "hbmv", "hpmv", "trmv", "tbmv", "tpmv"}, 1);
}

TEMPLATE_TEST_CASE("triangular solves are backward stable", "[level2-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  for (const gb::queue& q : tests::both_shapes(type)) tests::check_random_calls(q, type, {"trsv", "tbsv", "tpsv"}, 2);
}

TEMPLATE_TEST_CASE("updates and sums of matrices agree with the reference", "[level2-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  for (const gb::queue& q : tests::both_shapes(type))
    tests::check_random_calls(
        q, type,
        {"ger", "geru", "gerc", "syr", "spr", "her", "hpr", "syr2", "spr2", "her2", "hpr2", "omatcopy", "geam"}, 3);
}

TEMPLATE_TEST_CASE("large and long matrices take every element once", "[level2-random]", float, std::complex<double>) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  const std::vector<harness::request> calls{{"gemv", type, {3000, 2501}, "N"},
                                            {"gemv", type, {3000, 2501}, "T"},
                                            {"gemv", type, {7, 300001}, "N"},
                                            {"gemv", type, {7, 300001}, "T"},
                                            {"symv", type, {4200}, "L"},
                                            {"spmv", type, {2300}, "U"},
                                            {"trmv", type, {4200}, "UT"},
                                            {"sbmv", type, {70001, 40}, "U"},
                                            {"gbmv", type, {9000, 5000, 300, 200}, "N"},
                                            {"gbmv", type, {9000, 5000, 300, 200}, "T"}};
  for (const gb::queue& q : tests::both_shapes(type)) {
    for (const harness::request& asked : calls) {
      harness::job work = make_job(asked);
      work.operands[0].fill([](std::size_t i, std::size_t j) { return static_cast<double>(1 + (i + 2 * j) % 3); });
      work.operands[1].fill([](std::size_t i, std::size_t) { return static_cast<double>(1 + i % 5); });
      CHECK(tests::check_job(q, work).error == 0);
    }
    tests::check_request(q, {"trsv", type, {4200}, "UT"});
    tests::check_request(q, {"tbsv", type, {70001, 3}, "U"});
  }
}

TEST_CASE("a small workspace costs only speed", "[level2-random]") {
  for (const std::size_t cap : {0, 21000}) {
    const gb::queue q{tests::shared_queue().commands(), {.workspace_cap = cap}};
    for (const char* form : {"LN", "UN", "LT", "UT"}) {
      tests::check_request(q, {"trsv", gb::precision::f32, {1300}, form});
      if (cap != 0) tests::check_request(q, {"trmv", gb::precision::f32, {1300}, form});
    }
    tests::check_request(q, {"symv", gb::precision::f32, {1300}});
    tests::check_request(q, {"gemv", gb::precision::f32, {600, 3000}});
    tests::check_request(q, {"nrm2", gb::precision::f32, {3'000'000}});
    CHECK(q.usage().workspace_bytes <= cap);
  }
}
