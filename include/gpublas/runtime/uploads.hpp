#pragma once
// Keeps host memory alive while the driver may still read it.

#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "../core/error.hpp"

namespace gpublas::detail {

using host_bytes = std::shared_ptr<std::vector<std::byte>>;

/// Each upload frees those that are done. A callback would do, but costs NVIDIA's driver twice as much as the upload.
class pending_uploads {
 public:
  pending_uploads() = default;
  pending_uploads(const pending_uploads&) = delete;
  pending_uploads& operator=(const pending_uploads&) = delete;

  /// If the driver takes no callback, the bytes are never freed.
  ~pending_uploads() {
    free_finished();
    for (upload& left : pending_) clSetEventCallback(left.written.get(), CL_COMPLETE, free_bytes, left.bytes.release());
  }

  void keep(const host_bytes& bytes, const cl::Event& written) {
    const std::lock_guard lock{mutex_};
    free_finished();
    pending_.push_back({std::make_unique<host_bytes>(bytes), written});
  }

 private:
  struct upload {
    std::unique_ptr<host_bytes> bytes;
    cl::Event written;
  };

  static void CL_CALLBACK free_bytes(cl_event /*unused*/, cl_int /*unused*/, void* bytes) {
    delete static_cast<host_bytes*>(bytes);
  }

  void free_finished() {
    for (; !pending_.empty(); pending_.pop_front()) {
      cl_int status = CL_QUEUED;
      clGetEventInfo(pending_.front().written.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status,
                     nullptr);
      if (status > CL_COMPLETE) return;
    }
  }

  std::mutex mutex_;
  std::deque<upload> pending_;
};

}  // namespace gpublas::detail
