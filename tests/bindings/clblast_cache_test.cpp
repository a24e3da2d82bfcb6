// The process-wide cache and overrides of CLBlast's API.

#include <algorithm>
#include <atomic>
#include <thread>

#include "support.hpp"

using namespace tests;
using clblast::Precision;
using clblast::StatusCode;
using parameters = std::unordered_map<std::string, std::size_t>;

namespace {

cl::CommandQueue queue_in(const cl::Context& context) { return {context, shared_queue().device()}; }

parameters retrieved(const std::string& kernel) {
  parameters found;
  REQUIRE(clblast::RetrieveParameters(shared_queue().device().get(), kernel, Precision::kSingle, found) ==
          StatusCode::kSuccess);
  return found;
}

StatusCode override_with(const std::string& kernel, const parameters& given) {
  return clblast::OverrideParameters(shared_queue().device().get(), kernel, Precision::kSingle, given);
}

}  // namespace

TEST_CASE("At most eight contexts are kept, and ClearCache lets go of all", "[clblast-cache]") {
  std::vector<cl::Context> contexts;
  for (int i = 0; i < 12; ++i) {
    const cl::CommandQueue commands = queue_in(contexts.emplace_back(shared_queue().device()));
    cl_command_queue raw = commands.get();
    // It is empty, so that no context has to build a kernel.
    REQUIRE(CLBlastSscal(0, 2, nullptr, 0, 1, &raw, nullptr) == CLBlastSuccess);
    commands.finish();
  }
  const auto is_kept = [](const cl::Context& each) { return each.getInfo<CL_CONTEXT_REFERENCE_COUNT>() > 1; };
  // A driver's own thread may hold a finished command a little longer.
  const auto kept_settles_at = [&](std::ptrdiff_t wanted) {
    for (int tries = 0; tries < 500 && std::count_if(contexts.begin(), contexts.end(), is_kept) != wanted; ++tries)
      std::this_thread::sleep_for(std::chrono::milliseconds{10});
    return std::count_if(contexts.begin(), contexts.end(), is_kept) == wanted;
  };
  CHECK(kept_settles_at(8));
  CHECK(std::all_of(contexts.begin() + 4, contexts.end(), is_kept));
  CHECK(CLBlastClearCache() == CLBlastSuccess);
  CHECK(kept_settles_at(0));
}

TEST_CASE("Threads may start together, on one queue and their own, while the cache is cleared", "[clblast-cache]") {
  const cl::Context& context = shared_queue().context();
  const cl::CommandQueue common = queue_in(context);
  std::atomic<int> right = 0;
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (int i = 0; i < 8; ++i) {
    threads.emplace_back([&, i] {
      for (int call = 0; call < 20; ++call) {
        right += axpy_is_right(i % 2 == 0 ? common : queue_in(context)) ? 1 : 0;
        if (i == 0 && call == 10) CLBlastClearCache();
      }
    });
  }
  for (std::thread& each : threads) each.join();
  CHECK(right == 160);
}

TEST_CASE("An override holds for later contexts, and a bad one changes nothing", "[clblast-cache]") {
  const parameters before = retrieved("map");
  parameters changed = before;
  changed.at("runs") = before.at("runs") == 2 ? 4 : 2;
  const char* name = "runs";
  REQUIRE(CLBlastOverrideParameters(shared_queue().device().get(), "map", CLBlastPrecisionSingle, 1, &name,
                                    &changed.at("runs")) == CLBlastSuccess);
  CHECK(retrieved("map") == changed);

  REQUIRE(clblast::ClearCache() == StatusCode::kSuccess);
  CHECK(axpy_is_right(queue_in(cl::Context{shared_queue().device()})));
  CHECK(retrieved("map") == changed);

  CHECK(override_with("map", {{"runs", 0}}) == StatusCode::kInvalidValue);
  CHECK(override_with("map", {{"runs", SIZE_MAX}}) == StatusCode::kInvalidValue);
  CHECK(override_with("map", {{"WGS", 64}}) == StatusCode::kInvalidValue);
  CHECK(override_with("abacus", {}) == StatusCode::kInvalidOverrideKernel);
  CHECK(retrieved("map") == changed);
  CHECK(override_with("map", before) == StatusCode::kSuccess);
}

TEST_CASE("What is retrieved can be overridden, the engine too", "[clblast-cache]") {
  const parameters gemm = retrieved("gemm");
  CHECK(gemm.contains("engine"));
  CHECK(override_with("gemm", gemm) == StatusCode::kSuccess);
  CHECK(retrieved("gemm") == gemm);
}

TEST_CASE("CLBlast's own kernel names are accepted without effect", "[clblast-cache]") {
  const parameters transpose = retrieved("transpose");
  CHECK(override_with("Xgemm", {{"MWG", 64}}) == StatusCode::kSuccess);
  CHECK(override_with("Transpose", {{"TRA_DIM", 8}}) == StatusCode::kSuccess);
  CHECK(retrieved("Xgemm").empty());
  CHECK(retrieved("transpose") == transpose);
}

TEST_CASE("FillCache builds kernels in a context that it has seen", "[clblast-fill]") {
  const cl::Context context{shared_queue().device()};
  const cl::CommandQueue commands = queue_in(context);
  REQUIRE(axpy_is_right(commands));
  const cl_uint before = context.getInfo<CL_CONTEXT_REFERENCE_COUNT>();
  REQUIRE(CLBlastFillCache(shared_queue().device().get()) == CLBlastSuccess);
  CHECK(axpy_is_right(commands));
  if (shared_queue().facts().type != "cpu") return skip("only PoCL is known to count a context's programs");
  CHECK(context.getInfo<CL_CONTEXT_REFERENCE_COUNT>() > before + 50);
}
