// Each function lets go of queues only after it has unlocked, since a driver may then wait for their commands.

#include "cache.hpp"

#include <algorithm>
#include <gpublas/runtime/default_queue.hpp>

#include "../routines/setup.hpp"

namespace bindings::clblast_api {
namespace {

bool share_programs(const gb::queue& q, cl_context context, cl_device_id device) {
  return q.context().get() == context && q.device().get() == device;
}

}  // namespace

gb::queue cache::queue_for(cl_command_queue commands) {
  queues let_go;
  const std::lock_guard lock{mutex_};
  // A kept command queue is retained, so no other can have its address.
  const auto found =
      std::find_if(queues_.begin(), queues_.end(), [&](const gb::queue& q) { return q.commands().get() == commands; });
  if (found == queues_.end()) return add(commands, let_go);
  std::rotate(queues_.begin(), found, found + 1);
  return queues_.front();
}

gb::queue cache::add(cl_command_queue commands, queues& let_go) {
  cl_context context = gb::detail::queue_info<cl_context>(commands, CL_QUEUE_CONTEXT);
  cl_device_id device = gb::detail::queue_info<cl_device_id>(commands, CL_QUEUE_DEVICE);
  const auto sibling = std::find_if(queues_.begin(), queues_.end(),
                                    [&](const gb::queue& q) { return share_programs(q, context, device); });
  gb::queue added = sibling != queues_.end() ? sibling->on(commands) : tuned(gb::queue{commands});
  if (sibling == queues_.end())
    for (const auto& [key, given] : overrides_)
      if (const auto& [of_device, kernel, type] = key; of_device == device)
        gb::override_parameters(added, kernel, type, given);

  queues kept{added};
  std::vector<cl_context> contexts{context};
  for (const gb::queue& q : queues_) {
    const bool is_known = std::count(contexts.begin(), contexts.end(), q.context().get()) != 0;
    if (kept.size() == max_queues || (!is_known && contexts.size() == max_contexts)) continue;
    if (!is_known) contexts.push_back(q.context().get());
    kept.push_back(q);
  }
  let_go = std::exchange(queues_, std::move(kept));
  return added;
}

cache::queues cache::kept_on(cl_device_id device, queues& let_go) {
  queues found;
  for (const gb::queue& q : queues_) {
    const auto is_sibling = [&](const gb::queue& other) { return share_programs(other, q.context().get(), device); };
    if (q.device().get() == device && std::none_of(found.begin(), found.end(), is_sibling)) found.push_back(q);
  }
  if (found.empty()) found.push_back(add(gb::make_queue(cl::Device{device, true}).commands().get(), let_go));
  return found;
}

std::vector<gb::queue> cache::queues_on(cl_device_id device) {
  queues let_go;
  const std::lock_guard lock{mutex_};
  return kept_on(device, let_go);
}

void cache::override_parameters(cl_device_id device, std::string_view kernel, gb::precision type,
                                const gb::settings& given) {
  queues let_go;
  const std::lock_guard lock{mutex_};
  const queues found = kept_on(device, let_go);
  for (const gb::queue& q : found) gb::override_parameters(q, kernel, type, given);
  overrides_[{device, kernel, type}] = gb::retrieve_parameters(found.front(), kernel, type);
}

void cache::clear() {
  queues let_go;
  const std::lock_guard lock{mutex_};
  let_go.swap(queues_);
}

cache& the_cache() {
  // Never destroyed: other objects' destructors may call BLAS, and the driver may be gone before ours would run.
  static cache& only = *new cache;
  return only;
}

}  // namespace bindings::clblast_api
