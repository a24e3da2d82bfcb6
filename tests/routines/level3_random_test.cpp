// Level 3, batches and convolution on every engine that the device has, against the host reference.

#include <gpublas/kernels/trsm/family.hpp>

#include "../support/gemm.hpp"
#include "../support/random_calls.hpp"

namespace {

using harness::random_source;
using tests::builds_are_slow;
using tests::draw;
using tests::draw_size;

/// The database's choice, and each engine pinned. On a CPU, two precisions stand for all in the kernels of GPUs.
std::vector<gb::queue> queues_for(gb::precision type) {
  if (!tests::device_has(type)) return {};
  const gb::queue& q = tests::shared_queue();
  std::vector<gb::queue> queues{q};
  if (!builds_are_slow()) {
    // The database gives the portable engine its share.
    for (const gb::gemm_params& params : tests::engines_for(type))
      if (params.engine != gb::engine::portable && type != gb::precision::bf16)
        queues.push_back(q.with(gb::pinned{type, params}));
  } else if (type == gb::precision::f16 || type == gb::precision::cf32) {
    const gb::gemm_params few{
        .tile_m = 8, .tile_n = 4, .tile_k = 2, .block_m = 2, .block_n = 2, .run = 2, .spread = 16};
    queues.push_back(
        q.with(gb::pinned{type, few}).with(gb::pinned{type, gb::trsm_params{.block = 16, .items = 8, .team = 2}}));
  }
  return queues;
}

/// `adjust(request, random, call)` sets the sizes, and whatever else must not be left to chance.
template <class Adjust>
void check_calls(gb::precision type, std::initializer_list<const char*> routines, int calls, const Adjust& adjust) {
  random_source random{static_cast<std::uint64_t>(type) + 6 * routines.size()};
  const std::vector<gb::queue> queues = queues_for(type);
  for (std::size_t which = 0; which < queues.size(); ++which) {
    INFO("queue " << which);
    for (const char* name : routines) {
      const harness::routine& kind = harness::find_routine(name);
      for (int call = 0; call < calls && includes(kind.call.types, type); ++call) {
        harness::request asked = tests::draw_request(random, kind, type);
        adjust(asked, random, call);
        // Each combination of orders is a build of its own.
        if (builds_are_slow() && which != 0) {
          std::replace(asked.form.begin(), asked.form.end(), 'T', 'N');
          std::replace(asked.form.begin(), asked.form.end(), 'C', 'R');
          asked.float_result = false;
        }
        tests::check_request(queues[which], asked);
      }
    }
  }
}

void two_sizes(harness::request& asked, random_source& random, int call) {
  const std::size_t most = call % 4 != 3 ? 150 : builds_are_slow() ? 400 : 900;
  asked.sizes = {draw_size(random, most), draw_size(random, most)};
  // From here on floats may be split.
  if (call % 4 == 3) asked.sizes = {asked.sizes[0] + 128, asked.sizes[1] + 128};
  asked.float_result = asked.float_result && call % 4 == 0;
}

void batch_sizes(harness::request& asked, random_source& random, int call) {
  const std::size_t most = std::array{9, 40, 40, 200}.at(call % 4);
  asked.sizes = {draw_size(random, most), draw_size(random, most), draw_size(random, most) + (call % 2 == 1 ? 128 : 0),
                 draw(random, call == 0 ? 0 : 1, 1200 / most)};
  if (call % 3 != 0) return;
  for (std::size_t i = 0; i < 3; ++i) asked.sizes[i] = gb::detail::round_up(asked.sizes[i], 8);
  asked.gaps = tests::guards;
  asked.stagger *= 8;
}

}  // namespace

TEMPLATE_TEST_CASE("products with a structured factor agree with the reference", "[level3-random]", ALL_SCALARS) {
  check_calls(gb::precision_of<TestType>, {"symm", "hemm", "trmm", "trmm"}, 12, two_sizes);
}

TEMPLATE_TEST_CASE("a GPU's small structured products and passes over images are right", "[level3-random]", gb::half,
                   std::complex<float>) {
  const gb::queue q = tests::gpu_shaped_queue();
  random_source random{7};
  const auto draw_call = [&](const char* name) {
    return tests::draw_request(random, harness::find_routine(name), gb::precision_of<TestType>);
  };
  for (std::size_t call = 0; call < 20; ++call) {
    for (const char* name : {is_complex(gb::precision_of<TestType>) ? "hemm" : "trmm", "symm", "trmm"}) {
      harness::request asked = draw_call(name);
      asked.sizes = {draw_size(random, 120), draw_size(random, 120)};
      asked.alpha = {0.5, -1};
      tests::check_request(q, asked);
    }
    harness::request asked = draw_call(call % 4 < 2 ? "im2col" : "col2im");
    tests::draw_convolution(asked, random, call, 30);
    tests::check_request(q, asked);
  }
}

TEMPLATE_TEST_CASE("products into a triangle agree with the reference", "[level3-random]", ALL_SCALARS) {
  check_calls(gb::precision_of<TestType>, {"syrk", "herk", "syr2k", "her2k", "gemmt"}, 12, two_sizes);
}

TEMPLATE_TEST_CASE("solves for many right-hand sides are backward stable", "[level3-random]", ALL_SCALARS) {
  check_calls(gb::precision_of<TestType>, {"trsm"}, 28, two_sizes);
}

TEMPLATE_TEST_CASE("batches agree with the reference", "[level3-random]", ALL_SCALARS) {
  check_calls(gb::precision_of<TestType>, {"gemm_strided_batched", "gemm_batched"}, 12,
              [](harness::request& asked, random_source& random, int call) {
                batch_sizes(asked, random, call);
                asked.form.replace(3, 2, "NN");
                asked.float_result = asked.float_result && call == 1;
              });
}

TEMPLATE_TEST_CASE("an epilogue applies once to each element", "[level3-random]", gb::half, gb::bfloat16, float,
                   double) {
  check_calls(gb::precision_of<TestType>, {"gemm_epilogue", "gemm_strided_batched", "gemm_batched"}, 9,
              [](harness::request& asked, random_source& random, int call) {
                batch_sizes(asked, random, call);
                if (asked.routine == "gemm_epilogue") asked.sizes.pop_back();
                // Deep enough for k to be cut.
                if (call == 8) asked.sizes[2] = 5000;
                asked.form.replace(0, 3, call % 2 == 0 ? "NNN" : "TTT");
                asked.form[4] = std::array{'G', 'R', 'G', 'N'}.at(static_cast<std::size_t>(asked.type));
                asked.float_result = false;
              });
}

TEMPLATE_TEST_CASE("deep and skinny products agree with the reference and repeat exactly", "[level3-random]",
                   ALL_SCALARS) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  const std::vector<harness::request> calls{{"gemm", type, {5, 3, 30011}, "TN"},
                                            {"gemm", type, {64, 56, 8200}, "NN"},
                                            {"gemm", type, {1, 700, 2051}, "NC"},
                                            {"gemm", type, {3, 700, 2051}, "NN"},
                                            {"gemm", type, {1000, 8, 3000}, "TN"},
                                            {"gemm", type, {16, 9000, 27}, "NN"},
                                            {"gemm", type, {136, 360, 1160}, "NN"},
                                            {"syrk", type, {200, 1104}, "UN"},
                                            {"syrk", type, {13, 9000}, "LT"},
                                            {"gemm_strided_batched", type, {7, 2, 6000, 3}, "NN"},
                                            {"gemm_strided_batched", type, {40, 48, 1000, 3}, "NN"}};
  for (const gb::queue& q : queues_for(type)) {
    for (harness::request asked : calls) {
      asked.beta = -0.5;
      asked.gaps = tests::guards;
      const harness::job work = make_job(asked);
      tests::check_job(q, work);
      CHECK((run(q, work) == run(q, work)));
    }
  }
}

TEMPLATE_TEST_CASE("convolutions agree with the reference", "[level3-random]", ALL_SCALARS) {
  check_calls(gb::precision_of<TestType>, {"im2col", "col2im", "convgemm"}, 10,
              [](harness::request& asked, random_source& random, int call) {
                tests::draw_convolution(asked, random, call, 30);
              });
}

TEMPLATE_TEST_CASE("level 3 is right at sizes that fill a GPU", "[level3-random]", gb::half, float, double,
                   std::complex<float>) {
  constexpr gb::precision type = gb::precision_of<TestType>;
  if (!tests::device_has(type)) return;
  const std::size_t side = builds_are_slow() ? 600 : 2500;
  const std::vector<harness::request> calls{{"symm", type, {side + 3, side}, "RU"},
                                            {"syrk", type, {side + 8, side / 2}, "UN"},
                                            {"syr2k", type, {side - 1, 300}, "LT"},
                                            {"trmm", type, {side + 4, side - 4}, "LLN"},
                                            {"trmm", type, {side, side + 1}, "RLN"},
                                            {"trsm", type, {side + 5, side}, "LUN"},
                                            {"gemm_strided_batched", type, {side / 4, side / 4 + 8, 264, 9}, "NTNNNB"},
                                            {"gemm_batched", type, {side / 4, side / 4, 136, 9}},
                                            {"convgemm", type, {24, 53, 51, 3, 3, 1, 1, 1, 1, 1, 1, 168, 3}}};
  for (harness::request asked : calls) {
    asked.alpha = 0.5;
    asked.beta = -1;
    asked.gaps = tests::guards;
    tests::check_request(tests::shared_queue(), asked);
  }
}
