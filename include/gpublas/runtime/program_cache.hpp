#pragma once
// Builds each kernel once for a queue and its copies, and remembers those that the device refused.

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <utility>

#include "../core/device.hpp"
#include "build.hpp"
#include "disk_cache.hpp"

namespace gpublas::detail {

/// Hold `mutex` to build it, and from setting its arguments until it is enqueued.
struct cached_kernel {
  std::mutex mutex;
  cl::Kernel kernel;
  std::size_t group_items = 1;
  bool has_run = false, was_short = false;
  std::string refusal;  ///< why the device cannot run it

  struct argument {
    std::array<unsigned char, 64> bytes;
    bool is_known;
  };
  std::array<argument, 40> arguments{};  ///< as the kernel has them
};

using kernel_ref = std::shared_ptr<cached_kernel>;

class program_cache {
 public:
  /// The caller keeps the first three alive.
  program_cache(cl_context context, cl_device_id device, const device_facts& facts, std::string disk_folder)
      : context_{context}, device_{device}, facts_{facts}, disk_{std::move(disk_folder)} {}
  program_cache(const program_cache&) = delete;
  program_cache& operator=(const program_cache&) = delete;
  ~program_cache() { clear(); }

  /// Throws errc::no_kernel if the device cannot run it. Different kernels build in parallel.
  kernel_ref get(const kernel_spec& spec) {
    kernel_ref entry = find_or_add(spec);
    const std::lock_guard lock{entry->mutex};
    if (entry->kernel.get() == nullptr && entry->refusal.empty()) fill(*entry, spec);
    if (!entry->refusal.empty()) fail(errc::no_kernel, entry->refusal);
    return entry;
  }

  /// Whether `get` has been asked for it.
  bool knows(const kernel_spec& spec) {
    const std::lock_guard lock{mutex_};
    return find(spec) != nullptr;
  }

  /// Calls that are under way keep the kernels that they hold.
  void clear() {
    const std::lock_guard lock{mutex_};
    for (node*& first : buckets_)
      while (first != nullptr) delete std::exchange(first, first->next);
  }

  [[nodiscard]] std::size_t builds() const { return builds_; }
  [[nodiscard]] std::size_t loads() const { return loads_; }

 private:
  /// Chains by hand, because std::unordered_map would cost every user compile time.
  struct node {
    kernel_spec spec;
    kernel_ref kernel;
    node* next;
  };

  node*& bucket_of(const kernel_spec& spec) { return buckets_[spec.hash() % buckets_.size()]; }

  const node* find(const kernel_spec& spec) {
    const node* at = bucket_of(spec);
    while (at != nullptr && !(at->spec == spec)) at = at->next;
    return at;
  }

  kernel_ref find_or_add(const kernel_spec& spec) {
    const std::lock_guard lock{mutex_};
    if (const node* found = find(spec)) return found->kernel;
    node*& first = bucket_of(spec);
    first = new node{spec, kernel_ref{new cached_kernel}, first};
    return first->kernel;
  }

  static cl::Kernel kernel_of(const cl::Program& program, const kernel_spec& spec) {
    return cl::Kernel{create("clCreateKernel", clCreateKernel, program.get(), std::string{spec.name}.c_str())};
  }

  cl::Kernel load_or_build(const kernel_spec& spec) {
    const std::string key = disk_.is_on() ? binary_key(device_, spec) : "",
                      binary = disk_.is_on() ? disk_.load(key) : "";
    if (!binary.empty()) {
      try {
        cl::Kernel kernel = kernel_of(rebuild(context_, device_, spec, binary), spec);
        ++loads_;
        return kernel;
      } catch (const error&) {  // NOLINT(bugprone-empty-catch): the driver no longer takes it, so it is replaced
      }
    }
    ++builds_;
    const cl::Program program = build(context_, device_, spec);
    // On Mali, a binary is complete only once its kernel exists.
    cl::Kernel kernel = kernel_of(program, spec);
    try {
      if (disk_.is_on()) disk_.store(key, binary_of(program, device_));
    } catch (const error&) {  // NOLINT(bugprone-empty-catch): a driver need not give binaries
    }
    return kernel;
  }

  void fill(cached_kernel& entry, const kernel_spec& spec) {
    try {
      cl::Kernel kernel = load_or_build(spec);
      // NVIDIA's driver understates this limit, and refuses the launch if it is really passed.
      const auto limit =
          query<std::size_t>(clGetKernelWorkGroupInfo, kernel.get(), device_, cl_uint{CL_KERNEL_WORK_GROUP_SIZE});
      if (facts_.nvidia_sm == 0 && limit < spec.group_items)
        fail(errc::no_kernel, "the compiled kernel allows work-groups of only ", limit, " items");
      entry.kernel = std::move(kernel);
      entry.group_items = spec.group_items;
    } catch (const error& failure) {
      // Running out of memory may pass, so it is not remembered.
      const cl_int status = failure.opencl_status();
      if (status == CL_OUT_OF_HOST_MEMORY || status == CL_OUT_OF_RESOURCES)
        throw error{errc::no_kernel, failure.what(), status};
      entry.refusal = failure.what();
    }
  }

  cl_context context_;
  cl_device_id device_;
  const device_facts& facts_;
  disk_cache disk_;
  std::mutex mutex_;
  std::array<node*, 509> buckets_{};
  std::atomic<std::size_t> builds_ = 0, loads_ = 0;
};

}  // namespace gpublas::detail
