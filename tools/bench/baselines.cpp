// What the device can do at best, for calls that are bound by memory or by the cost of a launch.

#include <gpublas/routines/dispatch.hpp>

#include "trial.hpp"

namespace bench {
namespace {

constexpr double large_bytes = 1e7;

// A GPU's items copy neighbouring vectors. A CPU's one item to a group copies a stretch.
constexpr std::array sources{gb::detail::source{"baselines.cl", R"(#endif
kernel void nothing(void) {}
kernel void nothing_with(global float* a, global float* b, global float* c, global float* d, global float* e) {}
kernel void copy(global const float4* from, global float4* to) {
  const size_t first = get_group_id(0) * get_local_size(0) * COUNT + get_local_id(0);
  for (int i = 0; i < COUNT; ++i) to[first + i * get_local_size(0)] = from[first + i * get_local_size(0)];
}
#if 0)"}};

/// Launches with a kept kernel object.
trial launching(std::string name, const gb::queue& q, const gb::detail::kernel_spec& spec, std::size_t groups,
                const std::vector<cl::Buffer>& arguments, bool with_event = false) {
  cl::Kernel kernel = gb::detail::kernel_for(q, spec)->kernel;
  for (cl_uint i = 0; i < arguments.size(); ++i) gb::detail::check(kernel.setArg(i, arguments[i]), "clSetKernelArg");
  const auto call = [q, kernel, arguments, with_event, local = spec.group_items, global = groups * spec.group_items] {
    cl::Event done;
    gb::detail::check(clEnqueueNDRangeKernel(q.commands().get(), kernel.get(), 1, nullptr, &global, &local, 0, nullptr,
                                             with_event ? &done() : nullptr),
                      "a launch");
  };
  return {std::move(name), call, [q] { q.finish(); }, {}};
}

}  // namespace

std::optional<trial> copy_trial(const gb::queue& q, const harness::job& work) {
  const double bytes = bytes_moved(work);
  if (bytes < large_bytes || work.kind->flops(work) > 8 * bytes) return {};
  const bool is_cpu = q.facts().type == "cpu";
  const std::size_t items = is_cpu ? 1 : std::min<std::size_t>(256, q.facts().max_group_items),
                    count = is_cpu ? 4096 : 1;
  const std::size_t group_bytes = items * count * sizeof(cl_float4),
                    groups = static_cast<std::size_t>(bytes / 2) / group_bytes;
  std::vector<cl::Buffer> buffers;
  for (int i = 0; i < 2; ++i) {
    buffers.emplace_back(q.context(), CL_MEM_READ_WRITE, groups * group_bytes);
    gb::detail::check(q.commands().enqueueFillBuffer(buffers.back(), 0.7F, 0, groups * group_bytes),
                      "filling a buffer");
  }
  return launching("copy", q, gb::detail::kernel_spec{"copy", sources, items}.define("COUNT", static_cast<int>(count)),
                   groups, buffers);
}

std::optional<trial> launch_trial(const gb::queue& q, const harness::job& work) {
  if (bytes_moved(work) >= large_bytes) return {};
  return launching("launch", q, gb::detail::kernel_spec{"nothing", sources}.define("COUNT", 1), 1, {});
}

std::optional<trial> event_trial(const gb::queue& q, const harness::job& work) {
  if (bytes_moved(work) >= large_bytes) return {};
  std::vector<cl::Buffer> buffers = upload(q, work);
  buffers.resize(5);
  return launching("event", q, gb::detail::kernel_spec{"nothing_with", sources}.define("COUNT", 1), 1, buffers, true);
}

}  // namespace bench
