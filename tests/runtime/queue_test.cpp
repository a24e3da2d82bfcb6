#include <gpublas/runtime/default_queue.hpp>
#include <latch>
#include <thread>

#include "../support/gemm.hpp"

namespace {

/// On Hopper this is several kernels that share the workspace.
harness::job product(std::uint64_t seed) {
  return harness::make_job({.routine = "gemm", .sizes = {700, 650, 200}, .beta = 1, .seed = seed});
}

std::string fault_of(const harness::job& work, const std::vector<harness::host_array>& results) {
  return harness::judge{work, 1e6}(results).fault;
}

}  // namespace

TEST_CASE("a call behind an unset event returns at once and runs after it", "[queue]") {
  const harness::job work = product(1), empty = harness::make_job({"gemm", gb::precision::f32, {0, 3, 3}});
  for (const gb::queue& q : {gb::queue{tests::shared_queue().commands()}, tests::out_of_order_queue()}) {
    const std::vector<cl::Buffer> buffers = upload(q, work);
    cl::UserEvent gate{q.context()};
    const cl::Event done = work.kind->call(q.after(gate), work, buffers);
    const cl::Event nothing_done = empty.kind->call(q.after(gate), empty, buffers);
    q.commands().flush();
    CHECK(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING);
    CHECK(nothing_done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING);
    gate.setStatus(CL_COMPLETE);
    CHECK(fault_of(work, download(q, work, buffers, done)).empty());
    q.finish();
  }
}

TEST_CASE("calls without events keep their order and wait for events", "[queue]") {
  const harness::job work = product(1);
  for (const gb::queue& q : {tests::shared_queue(), tests::out_of_order_queue()}) {
    const std::vector<cl::Buffer> buffers = upload(q, work);
    cl::UserEvent gate{q.context()};
    const cl::Event done = work.kind->call(q.without_events().after(gate), work, buffers);
    CHECK((done.get() != nullptr) == gb::queue::internals::state(q).out_of_order);
    gate.setStatus(CL_COMPLETE);
    CHECK(fault_of(work, download(q, work, buffers, done)).empty());
  }
}

TEST_CASE("a call with nothing to do does not wait for unrelated calls", "[queue]") {
  const gb::queue q = tests::out_of_order_queue();
  if (!gb::queue::internals::state(q).out_of_order) return;
  const harness::job work = product(1), empty = harness::make_job({"gemm", gb::precision::f32, {0, 3, 3}});
  const std::vector<cl::Buffer> buffers = upload(q, work);
  cl::UserEvent gate{q.context()};
  work.kind->call(q.after(gate), work, buffers);
  CHECK(empty.kind->call(q, empty, buffers).getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() == CL_COMPLETE);
  gate.setStatus(CL_COMPLETE);
  q.finish();
}

TEST_CASE("on an out-of-order queue each event covers its whole call", "[queue]") {
  const gb::queue q = tests::out_of_order_queue();
  std::vector<harness::job> jobs;
  std::vector<std::vector<cl::Buffer>> buffers(6);
  for (std::uint64_t seed = 0; seed < buffers.size(); ++seed)
    buffers[seed] = upload(q, jobs.emplace_back(product(seed)));
  std::vector<cl::Event> done(jobs.size());
  for (std::size_t i = 0; i < jobs.size(); ++i) done[i] = jobs[i].kind->call(q, jobs[i], buffers[i]);
  for (std::size_t i = jobs.size(); i-- > 0;)
    CHECK(fault_of(jobs[i], download(q, jobs[i], buffers[i], done[i])).empty());
}

TEST_CASE("eight threads start together on one queue and on their own", "[queue]") {
  const gb::queue alone{tests::shared_queue().commands()};
  run(alone, product(0));
  for (const bool shares : {true, false}) {
    const gb::queue shared{tests::shared_queue().commands()};
    constexpr std::size_t count = 8;
    std::latch start{count};
    std::vector<std::string> faults(count, "did not run");
    std::vector<std::thread> threads;
    threads.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
      threads.emplace_back([&, i] {
        const gb::queue q = shares ? shared : gb::queue{cl::CommandQueue{shared.context(), shared.device()}};
        const harness::job work = product(i);
        start.arrive_and_wait();
        faults[i] = fault_of(work, run(q, work));
      });
    }
    for (std::thread& each : threads) each.join();
    CHECK(faults == std::vector<std::string>(count));
    if (shares) CHECK(shared.usage().programs_built == alone.usage().programs_built);
  }
}

TEST_CASE("a queue keeps nothing of its context alive", "[queue]") {
  const harness::job work = harness::make_job({"gemm", gb::precision::f32, {9}});
  // Creating a context takes a GPU's driver a good part of a second.
  for (int i = 0; i < (tests::shared_queue().facts().type == "cpu" ? 50 : 5); ++i) {
    cl::Context context;
    {
      const gb::queue q = gb::make_queue(tests::shared_queue().device());
      context = q.context();
      CHECK(fault_of(work, run(q, work)).empty());
      q.finish();
    }
    // A driver's threads may let go of a finished command a moment later.
    for (int wait = 0; wait < 2000 && context.getInfo<CL_CONTEXT_REFERENCE_COUNT>() != 1; ++wait)
      std::this_thread::sleep_for(std::chrono::milliseconds{1});
    REQUIRE(context.getInfo<CL_CONTEXT_REFERENCE_COUNT>() == 1);
  }
}

TEST_CASE("two devices of one context each get their own kernels", "[queue]") {
  cl::Device whole = tests::shared_queue().device();
  std::vector<cl::Device> parts;
  const std::array<cl_device_partition_property, 3> one_unit_each{CL_DEVICE_PARTITION_EQUALLY, 1, 0};
  // Some drivers crash if asked for what they do not offer.
  if (whole.getInfo<CL_DEVICE_PARTITION_MAX_SUB_DEVICES>() < 2 ||
      whole.createSubDevices(one_unit_each.data(), &parts) != CL_SUCCESS || parts.size() < 2)
    return tests::skip("the device cannot be split in two");
  parts.resize(2);
  // PoCL's threads still use a device after its last command is done, and crash if it has been freed.
  for (const cl::Device& part : parts) REQUIRE(clRetainDevice(part.get()) == CL_SUCCESS);
  const cl::Context context{parts};
  for (const cl::Device& part : parts)
    tests::check_request(gb::queue{cl::CommandQueue{context, part}}, {"gemm", gb::precision::f32, {50}});
}
