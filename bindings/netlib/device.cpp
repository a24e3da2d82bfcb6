#include "device.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <gpublas/runtime/default_queue.hpp>
#include <mutex>

#include "../routines/setup.hpp"
#include "transfer.hpp"

namespace bindings::netlib {
namespace {

/// The default device, or with GPUBLAS_DEVICE_INDEX one of those that have its name, counted round and round.
cl::Device chosen_device() {
  cl::Device best = gb::find_device(gb::detail::environment("GPUBLAS_DEVICE"));
  const std::string wanted = gb::detail::environment("GPUBLAS_DEVICE_INDEX");
  if (wanted.empty()) return best;
  std::size_t index = 0;
  const auto [end, fault] = std::from_chars(wanted.data(), wanted.data() + wanted.size(), index);
  if (fault != std::errc{} || end != wanted.data() + wanted.size())
    gb::detail::fail(gb::errc::no_device, "GPUBLAS_DEVICE_INDEX is \"", wanted, "\", not a number from 0");
  std::vector<cl::Device> alike = gb::all_devices();
  std::erase_if(alike,
                [name = gb::facts_of(best).name](const cl::Device& each) { return gb::facts_of(each).name != name; });
  return alike[index % alike.size()];
}

/// Whether reference BLAS would return without writing.
bool changes_nothing(const call& asked, const shapes& shape_of) {
  const bool adds_nothing = asked.alpha == 0.0 || std::any_of(shape_of.begin(), shape_of.end(), [](const shape& each) {
                              return each.use == use::factor && each.is_empty();
                            });
  return std::all_of(shape_of.begin(), shape_of.end(), [&](const shape& each) {
    return !each.is_written() || each.is_empty() || (each.use == use::sum && adds_nothing && asked.beta == 1.0);
  });
}

/// A queue, and a buffer for each operand that later calls use again.
class device {
 public:
  void run(const call& asked, const shapes& shape_of) {
    const std::lock_guard lock{mutex_};
    cl_command_queue commands = queue_.commands().get();
    call on_device = asked;
    for (std::size_t i = 0; i < max_operands && shape_of[i].use != use::none; ++i) {
      transfers_[i] = {asked, shape_of[i], asked.operands[i]};
      reserve(slots_[i], transfers_[i].device_bytes());
      on_device.operands[i] = {.buffer = slots_[i].buffer.get(), .stride = transfers_[i].device_stride()};
      if (shape_of[i].is_read(asked)) transfers_[i].upload(commands, slots_[i].buffer.get());
    }
    asked.kind.enqueue(queue_, on_device, shape_of);
    for (std::size_t i = 0; i < max_operands; ++i)
      if (shape_of[i].is_written()) transfers_[i].download(commands, slots_[i].buffer.get());
    queue_.finish();
    for (std::size_t i = 0; i < max_operands; ++i) {
      if (shape_of[i].is_written()) transfers_[i].complete_download();
      transfers_[i] = {};
      if (slots_[i].bytes > queue_.workspace_cap()) slots_[i] = {};
    }
  }

 private:
  struct slot {
    cl::Buffer buffer;
    std::size_t bytes = 0;
  };

  void reserve(slot& each, std::size_t bytes) const {
    if (bytes <= each.bytes) return;
    if (bytes > queue_.facts().max_buffer_bytes)
      gb::detail::fail(gb::errc::too_large, "an operand has ", bytes, " bytes, and a buffer on ", queue_.facts().name,
                       " at most ", queue_.facts().max_buffer_bytes);
    each = {};
    each = {cl::Buffer{gb::detail::create("clCreateBuffer", clCreateBuffer, queue_.context().get(),
                                          cl_mem_flags{CL_MEM_READ_WRITE}, bytes, nullptr)},
            bytes};
  }

  std::mutex mutex_;
  gb::queue queue_ = tuned(gb::make_queue(chosen_device())).without_events();
  std::array<slot, max_operands> slots_;
  /// Members, so that a failure does not free what the device is still reading.
  std::array<transfer, max_operands> transfers_;
};

}  // namespace

void run_on_device(const call& asked) noexcept try {
  const shapes shape_of = asked.kind.shapes_of(asked);
  if (changes_nothing(asked, shape_of)) return;
  // Never destroyed: other objects' destructors may call BLAS, and the driver may be gone before ours would run.
  static device& only = *new device;
  only.run(asked, shape_of);
} catch (const std::exception& failure) {
  std::fprintf(stderr, "gpublas: BLAS cannot go on: %s\n", failure.what());
  std::exit(EXIT_FAILURE);
}

}  // namespace bindings::netlib
