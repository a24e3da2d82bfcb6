#include "../support/random_calls.hpp"

TEMPLATE_TEST_CASE("maps and rotations agree with the reference", "[level1-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  for (const gb::queue& q : tests::both_shapes(type))
    tests::check_random_calls(
        q, type, {"swap", "scal", "copy", "axpy", "axpby", "had", "axpy_batched", "rot", "rotm", "rotg", "rotmg"}, 1);
}

TEMPLATE_TEST_CASE("reductions agree with the reference", "[level1-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  for (const gb::queue& q : tests::both_shapes(type))
    tests::check_random_calls(
        q, type, {"dot", "dotu", "dotc", "dsdot", "sdsdot", "sum", "asum", "nrm2", "iamax", "iamin", "imax", "imin"},
        2);
}

// The error bound of a long sum would hide a lost element.
TEMPLATE_TEST_CASE("long sums of small integers are exact", "[level1-random]", ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  harness::random_source random{3};
  for (const gb::queue& q : tests::both_shapes(type)) {
    for (int call = 0; call < 12; ++call) {
      harness::request asked{is_complex(type) && call % 2 == 0 ? "dotc"
                             : call % 2 == 0                   ? "dot"
                                                               : "asum",
                             type,
                             {tests::draw(random, 1, 1'500'000)}};
      asked.float_result = true;
      asked.gaps.before = tests::draw(random, 0, 7);
      asked.stagger = call % 3;
      asked.increments[0] = call % 4 == 3 ? -2 : 1;
      harness::job work = make_job(asked);
      for (std::size_t i = 0; i + 1 < work.operands.size(); ++i)
        work.operands[i].fill(
            [](std::size_t at, std::size_t) { return tests::number{1.0 + static_cast<double>(at % 2), 1}; });
      CHECK(tests::check_job(q, work).error == 0);
    }
  }
}
