#include "../support/gemm.hpp"

TEST_CASE("the default cap is 1 GiB or a sixteenth of the device's memory", "[gemm-workspace]") {
  const gb::queue& q = tests::shared_queue();
  CHECK(q.workspace_cap() == std::min<std::size_t>(1U << 30U, q.facts().global_bytes / 16));
}

TEMPLATE_TEST_CASE("products stay within any cap and a repeated call allocates nothing", "[gemm-workspace]", gb::half,
                   float, double, std::complex<float>) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  const bool packs = tests::shared_queue().facts().nvidia_sm == 90;
  // Odd leading dimensions, which the matrix units cannot read in place.
  const harness::job work =
      harness::make_job({"gemm", type, {1301, 899, packs ? 1101U : 31U}, "NN", false, 2, -1, tests::guards});
  for (const std::size_t cap : {0, 4'000'000}) {
    const gb::queue q{tests::shared_queue().commands(), {.workspace_cap = cap}};
    tests::check_job(q, work);
    const gb::queue_usage first = q.usage();
    CHECK(first.workspace_bytes <= cap);
    CHECK((first.workspace_bytes > 0) == (packs && cap > 0));
    run(q, work);
    CHECK(q.usage().workspace_allocations == first.workspace_allocations);
    CHECK(q.usage().programs_built == first.programs_built);
  }
}

TEST_CASE("a very long k goes in pieces that fit the default cap", "[gemm-workspace]") {
  const gb::queue q{tests::shared_queue().commands()};
  const gb::gemm_params split = gb::pin<float, gb::gemm_params{.engine = gb::engine::hopper}>.params();
  const auto a = gb::col_major<float>(cl::Buffer{}, 400, 2'100'000), c = gb::col_major<float>(cl::Buffer{}, 400, 400);
  const gb::detail::scratch_span room{gb::detail::scratch_start, gb::detail::scratch_limit(q)};
  const auto piece = largest_piece(split, gb::detail::product_of(1, a, transposed(a), 0, c), room, q.facts());
  REQUIRE(piece);
  // NOLINTBEGIN(bugprone-unchecked-optional-access): REQUIRE has checked it
  CHECK((piece->m == 400 && piece->n == 400 && piece->k < 2'100'000));
  CHECK(lay_out(split, *piece, {}, room, q.facts()).end <= q.workspace_cap());
  // NOLINTEND(bugprone-unchecked-optional-access)
}

TEST_CASE("the workspace and all that it replaced stay under the cap together", "[gemm-workspace]") {
  constexpr std::size_t cap = 16'000'000;
  const gb::queue q{tests::shared_queue().commands(), {.workspace_cap = cap}};
  std::size_t total = 0;
  for (std::size_t bytes = gb::detail::scratch_start; bytes <= cap / 8 * 7; bytes += bytes / 4) {
    const std::size_t before = q.usage().workspace_bytes;
    gb::detail::sequence{q}.scratch(bytes);
    REQUIRE(q.usage().workspace_bytes >= bytes);
    if (q.usage().workspace_bytes != before) total += q.usage().workspace_bytes;
  }
  q.finish();
  CHECK(total <= cap);
}
