#pragma once
// CLBlast's calls name only a command queue, so the library keeps the gpublas queues, and the overrides, for them.

#include <gpublas/overrides.hpp>
#include <map>
#include <mutex>
#include <string>
#include <tuple>
#include <vector>

#include "../routines/call.hpp"

namespace bindings::clblast_api {

class cache {
 public:
  /// Past either, those used longest ago are let go. Each queue has a workspace of its own.
  static constexpr std::size_t max_contexts = 8, max_queues = 64;

  gb::queue queue_for(cl_command_queue commands);

  /// A queue for each context that is kept on the device. If there is none, it makes a context of its own.
  std::vector<gb::queue> queues_on(cl_device_id device);

  /// For the device's contexts of now and later.
  void override_parameters(cl_device_id device, std::string_view kernel, gb::precision type, const gb::settings& given);

  /// The overrides stay.
  void clear();

 private:
  using queues = std::vector<gb::queue>;

  gb::queue add(cl_command_queue commands, queues& let_go);
  queues kept_on(cl_device_id device, queues& let_go);

  std::mutex mutex_;
  queues queues_;  ///< the one used last is first
  std::map<std::tuple<cl_device_id, std::string_view, gb::precision>, gb::settings> overrides_;
};

cache& the_cache();

}  // namespace bindings::clblast_api
