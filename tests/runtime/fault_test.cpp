// Each OpenCL call of a routine fails in turn.

#include <set>

#include "../support/faults.hpp"
#include "../support/support.hpp"

namespace {

/// Returns the function that failed. A call that does not throw must be right, so no fallback has applied beta twice.
std::string check_with_fault(const gb::queue& q, const harness::job& work, std::size_t calls_before, cl_int status) {
  const harness::judge judge{work};
  const std::vector<cl::Buffer> on_device = upload(q, work);
  std::string victim, message;
  cl::Event done;
  {
    const tests::fault planted{calls_before, status};
    try {
      done = work.kind->call(q, work, on_device);
    } catch (const gb::error& failure) {
      message = failure.what();
    }
    victim = planted.victim();
  }
  INFO(to_string(work.asked) << ": call " << calls_before << ", " << victim << ", with status " << status << ": "
                             << message);
  q.finish();
  if (message.empty()) {
    const std::string fault = judge(download(q, work, on_device, done)).fault;
    INFO(fault);
    CHECK(fault.empty());
  } else {
    CHECK(message.contains(std::to_string(status)));
  }
  tests::check_job(q, work);
  return victim;
}

harness::job job_of(const char* routine, std::vector<std::size_t> sizes) {
  return harness::make_job({.routine = routine, .sizes = std::move(sizes), .alpha = 2, .beta = -0.5});
}

}  // namespace

TEST_CASE("a fault while a call is enqueued leaves a right result or a clear error", "[faults]") {
  const cl_int status = GENERATE(CL_MEM_OBJECT_ALLOCATION_FAILURE, CL_OUT_OF_HOST_MEMORY);
  const gb::queue& built = tests::shared_queue();
  std::set<std::string> victims;
  for (const harness::job& work : {job_of("gemm", {5, 3, 9000}), job_of("gemm", {0, 3, 3}), job_of("syr2k", {40}),
                                   job_of("trsm", {140, 9}), job_of("symm", {40}), job_of("gemm_batched", {5, 5, 5, 7}),
                                   job_of("axpy_batched", {5, 7}), job_of("symv", {300}), job_of("nrm2", {900'000})}) {
    for (std::size_t calls_before = 0;; ++calls_before) {
      // A queue of its own has no workspace yet.
      const std::string victim = check_with_fault(built.on(built.commands()), work, calls_before, status);
      if (victim.empty()) break;
      victims.insert(victim);
    }
  }
  for (const char* function : {"clCreateBuffer", "clEnqueueFillBuffer", "clSetKernelArg", "clEnqueueNDRangeKernel",
                               "clEnqueueMarkerWithWaitList", "clEnqueueWriteBuffer"})
    CHECK(victims.contains(function));
}

TEST_CASE("a repeated call sets its buffers again and nothing else", "[faults]") {
  const gb::queue& q = tests::shared_queue();
  const harness::job work = job_of("had", {10});
  const std::vector<cl::Buffer> on_device = upload(q, work);
  work.kind->call(q, work, on_device);
  const long before = tests::arguments_set();
  work.kind->call(q, work, on_device).wait();
  CHECK(tests::arguments_set() - before == 3);
}

TEST_CASE("a shortage during a first call passes and leaks nothing", "[faults]") {
  const harness::job work = job_of("trmm", {20});
  tests::shared_queue();
  const long before = tests::held_references();
  std::set<std::string> victims;
  for (std::size_t calls_before = 0; !victims.contains(""); ++calls_before) {
    victims.insert(
        check_with_fault(gb::queue{tests::shared_queue().commands()}, work, calls_before, CL_OUT_OF_RESOURCES));
    CHECK(tests::held_references() == before);
  }
  CHECK((victims.contains("clBuildProgram") && victims.contains("clCreateKernel")));
}
