#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "function_ref.hpp"

namespace gpublas::detail {

/// A driver's compiler takes a good deal of memory for each build, so there is a limit.
inline std::size_t build_threads() { return std::clamp(std::thread::hardware_concurrency(), 1U, 16U); }

/// Calls `work(i)` for each i below `count`. The first exception is thrown again once the threads have ended.
inline void in_parallel(std::size_t count, std::size_t threads, function_ref<void(std::size_t)> work) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::exception_ptr failure;
  const auto take_turns = [&] {
    try {
      for (std::size_t i = next++; i < count; i = next++) work(i);
    } catch (...) {
      next = count;
      const std::lock_guard lock{mutex};
      if (!failure) failure = std::current_exception();
    }
  };
  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < std::min(threads, count)) helpers.emplace_back(take_turns);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): fewer threads do the same work
  }
  take_turns();
  for (std::thread& each : helpers) each.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace gpublas::detail
