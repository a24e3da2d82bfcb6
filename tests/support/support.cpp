#include "support.hpp"

#include <atomic>
#include <gpublas/runtime/default_queue.hpp>
#include <harness/pins.hpp>
#include <iostream>

namespace tests {
namespace {

std::atomic<bool> used_device = false, skipped = false, checked = false;

}  // namespace

const gb::queue& shared_queue() {
  static const gb::queue q = gb::detail::environment("GPUBLAS_TEST_PORTABLE").empty()
                                 ? gb::default_queue()
                                 : harness::as_unknown_device(gb::default_queue());
  used_device = true;
  return q;
}

gb::queue out_of_order_queue() {
  const gb::queue& q = shared_queue();
  const auto wanted = q.device().getInfo<CL_DEVICE_QUEUE_PROPERTIES>() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  if (wanted == 0) skip("the device has no out-of-order queues, so an in-order one stands in");
  return gb::queue{cl::CommandQueue{q.context(), q.device(), wanted}};
}

gb::queue gpu_shaped_queue() {
  gb::queue q = harness::as_unknown_device(shared_queue());
  gb::device_facts& facts = gb::queue::internals::state(q).facts;
  facts.type = "gpu";
  facts.compute_units = 128;
  return q;
}

void skip(const std::string& reason) {
  skipped = true;
  WARN("skipped: " << reason);
}

bool device_has(gb::precision type) {
  const bool has = !is_double(type) || shared_queue().facts().has_double;
  if (!has) skip("the device has no double precision");
  return has;
}

int finish_run() {
  if (used_device) std::cout << "Device: " << shared_queue().facts().name << '\n';
  return skipped && !checked ? 77 : 0;
}

harness::verdict check_job(const gb::queue& q, const harness::job& work, double effort) {
  return check_results(q, work, run(q, work), effort);
}

harness::verdict check_results(const gb::queue& q, const harness::job& work,
                               const std::vector<harness::host_array>& results, double effort) {
  harness::verdict found = harness::judge{work, effort}(results);
  const harness::request& asked = work.asked;
  INFO(to_string(asked) << " alpha=" << asked.alpha << " beta=" << asked.beta << " offset=" << asked.gaps.before
                        << " padding=" << asked.gaps.between << " stagger=" << asked.stagger
                        << " increments=" << asked.increments[0] << "," << asked.increments[1] << ","
                        << asked.increments[2] << " seed=" << asked.seed);
  INFO((found.fault.empty() ? "" : explain(q, work, upload(q, work))));
  CHECK(found.fault == "");  // NOLINT(readability-container-size-empty): this form prints the fault
  checked = true;
  return found;
}

harness::verdict check_request(const gb::queue& q, const harness::request& asked) {
  return check_job(q, make_job(asked));
}

void check_error(gb::errc code, const std::vector<std::string>& phrases, const std::function<void()>& action) {
  checked = true;
  try {
    action();
    FAIL_CHECK("nothing was thrown");
  } catch (const gb::error& failure) {
    const std::string message = failure.what();
    INFO(message);
    CHECK(failure.code() == code);
    for (const std::string& phrase : phrases) {
      INFO(phrase);
      CHECK(message.contains(phrase));
    }
  }
}

std::size_t draw(harness::random_source& random, std::size_t least, std::size_t most) {
  return least + random() % (most - least + 1);
}

}  // namespace tests
