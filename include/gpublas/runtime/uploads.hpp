#pragma once
// Keeps host memory alive while the driver may still read it.

#include <cstddef>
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
    while (oldest_ != nullptr) {
      upload* left = std::exchange(oldest_, oldest_->next);
      const cl::Event written = std::move(left->written);
      clSetEventCallback(written.get(), CL_COMPLETE, free_one, left);
    }
  }

  void keep(const host_bytes& bytes, const cl::Event& written) {
    const std::lock_guard lock{mutex_};
    free_finished();
    upload*& end = oldest_ == nullptr ? oldest_ : newest_->next;
    newest_ = end = new upload{bytes, written};
  }

 private:
  struct upload {
    host_bytes bytes;
    cl::Event written;
    upload* next = nullptr;
  };

  static void CL_CALLBACK free_one(cl_event /*unused*/, cl_int /*unused*/, void* done) {
    delete static_cast<upload*>(done);
  }

  void free_finished() {
    while (oldest_ != nullptr) {
      cl_int status = CL_QUEUED;
      clGetEventInfo(oldest_->written.get(), CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
      if (status > CL_COMPLETE) return;
      delete std::exchange(oldest_, oldest_->next);
    }
  }

  std::mutex mutex_;
  upload *oldest_ = nullptr, *newest_ = nullptr;
};

}  // namespace gpublas::detail
