// Large float products on hard inputs. On Hopper they are split into planes, behind the guard.

#include <cmath>

#include "../support/gemm.hpp"

namespace {

using tests::number;
using tests::shared_queue;

harness::job large_job(gb::precision type, const char* form = "NN", std::size_t k = 300) {
  return harness::make_job({"gemm", type, {650, 643, k}, form, false, 1, 0, tests::guards});
}

bool has_hopper() {
  if (shared_queue().facts().nvidia_sm != 90) tests::skip("only Hopper splits floats");
  return shared_queue().facts().nvidia_sm == 90;
}

/// These jobs are too small for the database to split them. On other devices the pin gives way.
gb::queue splitting_queue(const harness::job& work) {
  return shared_queue().with(gb::pinned{work.asked.type, gb::gemm_params{.engine = gb::engine::hopper}});
}

bool is_plain_arithmetic(const harness::job& work) {
  // Like the kernel behind the guard, these tiles add in the order of k: they are too deep for k to be cut.
  const gb::gemm_params uncut{.tile_m = 32, .tile_n = 32, .tile_k = 32, .block_m = 4, .block_n = 4};
  return run(splitting_queue(work), work) == run(shared_queue().with(gb::pinned{work.asked.type, uncut}), work);
}

void scale_row(harness::operand& x, std::size_t row, double factor) {
  for (std::size_t p = 0; p < x.columns; ++p) x.set(row, p, x.get(row, p) * factor);
}

}  // namespace

TEMPLATE_TEST_CASE("hard values meet the ordinary error bound", "[gemm-split]", float, std::complex<float>) {
  const bool keeps_subnormals = (shared_queue().device().getInfo<CL_DEVICE_SINGLE_FP_CONFIG>() & CL_FP_DENORM) != 0;
  // The first and last rows are always among those compared.
  const std::vector<std::function<void(harness::operand&)>> hardships{
      [](harness::operand& a) { a.set(649, 299, INFINITY); },
      [](harness::operand& a) { a.set(0, 150, NAN); },
      [](harness::operand& a) { a.set(649, 0, 3.4e38); },
      [&](harness::operand& a) { scale_row(a, 649, keeps_subnormals ? 0x1p-130 : 0x1p-80); },
      [&](harness::operand& a) { scale_row(a, 0, keeps_subnormals ? 0x1p-115 : 0x1p-80); },
      [](harness::operand& a) {
        for (std::size_t i = 0; i < a.rows; ++i) scale_row(a, i, i % 2 == 0 ? 0x1p60 : 0x1p-60);
      },
  };
  for (const auto& harden : hardships) {
    harness::job work = large_job(gb::precision_of<TestType>);
    harden(work.operands[0]);
    tests::check_job(splitting_queue(work), work);
  }
}

TEMPLATE_TEST_CASE("products with the identity and of small integers are exact", "[gemm-split]", float,
                   std::complex<float>) {
  const auto check_exact = [](const harness::job& work) {
    CHECK(tests::check_job(splitting_queue(work), work).error == 0);
  };
  const auto identity = [](std::size_t i, std::size_t j) { return number{i == j ? 1.0 : 0.0}; };
  for (const std::size_t side : {0, 1}) {
    harness::job work = large_job(gb::precision_of<TestType>, "NN", 650);
    work.operands[side].fill(identity);
    check_exact(work);
  }
  harness::job work = large_job(gb::precision_of<TestType>);
  harness::random_source random{3};
  const auto integers = [&](double limit) {
    return [&random, limit](std::size_t, std::size_t) {
      const number x = harness::random_number(random) * limit;
      return number{std::round(x.real()), std::round(x.imag())};
    };
  };
  work.operands[0].fill(integers(1000));
  work.operands[1].fill(integers(25));
  check_exact(work);
}

TEMPLATE_TEST_CASE("split floats are no less accurate than plain ones", "[gemm-split]", float, std::complex<float>) {
  if (!has_hopper()) return;
  for (const std::size_t k : {128, 1000, 20000}) {
    // With one sign throughout, truncation in the matrix unit would add up.
    for (const bool positive : {false, true}) {
      harness::job work = large_job(gb::precision_of<TestType>, "TN", k);
      for (std::size_t side = 0; side < 2 && positive; ++side) {
        harness::operand& x = work.operands[side];
        x.fill([&](std::size_t i, std::size_t j) { return std::abs(x.get(i, j)); });
      }
      CAPTURE(k, positive);
      REQUIRE(tests::uses(gb::engine::hopper, splitting_queue(work), work));
      CHECK(tests::check_job(splitting_queue(work), work).error <=
            tests::check_job(shared_queue().with(gb::plain_float), work).error);
    }
  }
}

TEMPLATE_TEST_CASE("the guard sees every element and only its own call", "[gemm-split]", float, std::complex<float>) {
  if (!has_hopper()) return;
  const std::array<double, 6> hard{INFINITY, NAN, -3.4e38, 1e-40, 0x1.fffffep-51, 0x1.000002p48};
  harness::random_source random{4};
  for (std::size_t round = 0; round < 24; ++round) {
    harness::job work = large_job(gb::precision_of<TestType>, round % 4 < 2 ? "NN" : "CT");
    work.asked.beta = 2;
    work.operands[2].fill_randomly(random);
    harness::operand& x = work.operands[round % 2];
    const std::size_t i = round < 4 ? x.rows - 1 : tests::draw(random, 0, x.rows - 1);
    const std::size_t j = round < 4 ? x.columns - 1 : tests::draw(random, 0, x.columns - 1);
    const number unit = is_complex(work.asked.type) && round % 3 == 0 ? number{0, 1} : 1;
    CAPTURE(round, i, j);
    x.set(i, j, unit == 1.0 ? hard[round / 4] : number{0, hard[round / 4]});
    CHECK(is_plain_arithmetic(work));
    x.set(i, j, unit * std::array{0.0, 0x1p-50, -0x1p48}[round / 8]);
    CHECK_FALSE(is_plain_arithmetic(work));
  }
}

TEST_CASE("values at both ends of the split range meet the ordinary bound", "[gemm-split]") {
  if (!has_hopper()) return;
  for (const double scale : {0x1p-49, 0x1p46}) {
    harness::job work = large_job(gb::precision::f32);
    for (const std::size_t side : {0, 1}) {
      harness::operand& x = work.operands[side];
      x.fill(
          [&](std::size_t i, std::size_t j) { return (x.get(i, j) + std::copysign(1.0, x.get(i, j).real())) * scale; });
    }
    CHECK_FALSE(is_plain_arithmetic(work));
    CHECK(tests::check_job(splitting_queue(work), work).error < 2e-7);
  }
}

TEST_CASE("small products and the plain_float pin keep floats off the matrix units", "[gemm-split]") {
  if (!has_hopper()) return;
  const gb::queue pinned = shared_queue().with(gb::pin<float, gb::gemm_params{.engine = gb::engine::hopper}>);
  CHECK(tests::uses(gb::engine::hopper, shared_queue(), large_job(gb::precision::f32, "NN", 2000)));
  CHECK(tests::uses(gb::engine::portable, shared_queue(), large_job(gb::precision::f32, "NN", 128)));
  CHECK(tests::uses(gb::engine::hopper, pinned, large_job(gb::precision::f32, "NN", 128)));
  CHECK(tests::uses(gb::engine::portable, pinned, large_job(gb::precision::f32, "NN", 127)));
  CHECK(tests::uses(gb::engine::portable, pinned.with(gb::plain_float), large_job(gb::precision::f32)));
}
