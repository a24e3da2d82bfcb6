#pragma once
// Several products in one call. All are planned before the first is enqueued, so none is refused halfway.

#include <algorithm>
#include <vector>

#include "enqueue.hpp"

namespace gpublas::detail {

template <class Scalar>
class gemm_series {
 public:
  /// The first `kept_bytes` from scratch_start on are the caller's, and last through the series.
  gemm_series(const queue& q, std::string_view routine, gemm_rows rows, std::size_t kept_bytes = 0)
      : queue_{q},
        routine_{routine},
        rows_{rows},
        start_{scratch_start + round_up(kept_bytes, 128)},
        end_{kept_bytes != 0 ? start_ : 0} {}

  /// The caller's part of the workspace should be no more than this.
  static std::size_t keepable_bytes(const queue& q) {
    return (scratch_limit(q) - std::min(scratch_limit(q), scratch_start + 128)) / 2;
  }

  selection<gemm_params> plan(const gemm_problem<Scalar>& p) {
    const auto keep = [&](const gemm_plan<Scalar>& plan) {
      plans_.push_back(plan);
      end_ = std::max(end_, plan.room.end);
    };
    return choose_gemm(queue_, routine_, rows_, normal_form(p), keep, start_);
  }

  /// Call it before all else: the workspace would lose its contents if it grew later.
  cl_mem reserve(sequence& steps) const { return end_ != 0 ? steps.scratch(end_) : nullptr; }

  /// Enqueues the products in the order that they were planned in.
  void enqueue_next(sequence& steps, role what) { gemm_launcher{queue_, steps, plans_.at(enqueued_++)}.run(what); }

 private:
  const queue& queue_;
  std::string_view routine_;
  gemm_rows rows_;
  std::size_t start_, end_, enqueued_ = 0;
  std::vector<gemm_plan<Scalar>> plans_;
};

}  // namespace gpublas::detail
