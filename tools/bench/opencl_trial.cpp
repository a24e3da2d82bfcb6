#include <harness/pins.hpp>
#include <memory>

#include "trial.hpp"

namespace bench {

trial opencl_trial(std::string library, const gb::queue& q, const harness::job& work,
                   const std::function<std::function<void()>(harness::buffers)>& bind) {
  const auto on_device = std::make_shared<std::vector<cl::Buffer>>(upload(q, work));
  trial ready{std::move(library), bind(*on_device), {}, {}};
  ready.wait = [q] { q.finish(); };
  ready.results = [q, &work, on_device] { return download(q, work, *on_device); };
  return ready;
}

trial gpublas_trial(const gb::queue& q, const harness::job& work) {
  std::string choice;
  trial ready = opencl_trial("gpublas", q, work, [&](harness::buffers on_device) {
    choice = explain(q, work, on_device);
    return [q, &work, on_device] { work.kind->call(q, work, on_device); };
  });
  ready.detail = choice;
  return ready;
}

std::optional<trial> eventless_trial(const gb::queue& q, const harness::job& work) {
  trial ready = gpublas_trial(q.without_events(), work);
  ready.library += "-no-events";
  return ready;
}

std::optional<trial> portable_trial(const gb::queue& q, const harness::job& work) {
  // It keeps its programs from job to job. Destroying it at exit would race with the driver's own clean-up.
  static const gb::queue* const unknown = new gb::queue{harness::as_unknown_device(q)};
  trial ready = gpublas_trial(*unknown, work);
  ready.library += "-portable";
  return ready;
}

}  // namespace bench
