// Every other test trusts the judge, so it must be seen to object.

#include <cmath>

#include "../support/support.hpp"

TEST_CASE("the judge objects to a wrong element and a stray write and a missing element", "[harness]") {
  const harness::job work = harness::make_job({.routine = "gemm", .sizes = {30, 20, 10}, .gaps = {4, 2, 4}});
  const std::vector<harness::host_array> right = run(tests::shared_queue(), work);
  const auto fault_after = [&](std::size_t index, harness::number value, double effort = 1e6) {
    std::vector<harness::host_array> changed = right;
    changed[2].set(index, value);
    return harness::judge{work, effort}(changed).fault;
  };
  const std::size_t inside = work.operands[2].index(7, 9), in_padding = work.operands[2].index(30, 9);
  CHECK(fault_after(inside, right[2].get(inside)).empty());
  CHECK(fault_after(inside, right[2].get(inside) + 1e-5).starts_with("element (7, 9)"));
  CHECK(fault_after(inside, NAN, 1) == "an element is NaN");
  for (const std::size_t outside : {std::size_t{0}, in_padding, right[2].size() - 1})
    CHECK(fault_after(outside, 1).contains("outside the output"));
}
