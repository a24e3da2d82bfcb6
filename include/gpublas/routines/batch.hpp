#pragma once
// What batched routines share: checking the members' offsets, and getting their lists to the device.

#include <algorithm>
#include <cstring>
#include <initializer_list>
#include <set>
#include <span>
#include <vector>

#include "checks.hpp"

namespace gpublas::detail {

/// A member of a batch: `lines` runs of `length` elements, `stride` apart.
struct footprint {
  std::size_t lines, stride, length;

  [[nodiscard]] std::size_t span() const { return lines == 0 || length == 0 ? 0 : (lines - 1) * stride + length; }
};

/// The view's own offset plus the largest of the members'.
inline std::size_t farthest_offset(std::size_t base, std::span<const std::size_t> offsets) {
  return saturated_offset(base, offsets.empty() ? 0 : *std::max_element(offsets.begin(), offsets.end()));
}

/// Members may interleave. Two overlap if they start within a span of each other, and within `length` modulo `stride`.
inline void check_disjoint(const checker& check, std::string_view argument, std::span<const std::size_t> offsets,
                           footprint each) {
  if (each.span() == 0) return;
  const std::size_t stride = each.lines > 1 ? each.stride : each.length;
  std::vector<std::size_t> sorted(offsets.begin(), offsets.end());
  if (!std::is_sorted(sorted.begin(), sorted.end())) std::sort(sorted.begin(), sorted.end());
  const auto is_near = [&](std::size_t a, std::size_t b) { return b - a < each.span(); };
  if (std::adjacent_find(sorted.begin(), sorted.end(), is_near) == sorted.end()) return;

  std::set<std::pair<std::size_t, std::size_t>> near;  // by position within a stride
  auto oldest = sorted.begin();
  for (const std::size_t offset : sorted) {
    for (; !is_near(*oldest, offset); ++oldest) near.erase({*oldest % stride, *oldest});
    const std::size_t position = offset % stride;
    if (!near.empty()) {
      const auto after = near.lower_bound({position, 0});
      for (const auto& [other_position, other] :
           {after == near.end() ? *near.begin() : *after, *std::prev(after == near.begin() ? near.end() : after)}) {
        const std::size_t distance = std::max(position, other_position) - std::min(position, other_position);
        if (std::min(distance, stride - distance) < each.length)
          check.reject(errc::overlapping_outputs, "the members of ", argument, " at offsets ", other, " and ", offset,
                       " overlap");
      }
    }
    near.insert({position, offset});
  }
}

/// The same for `count` members, `step` apart.
inline void check_disjoint(const checker& check, std::string_view argument, std::size_t step, std::size_t count,
                           footprint each) {
  const std::size_t stride = each.lines > 1 ? each.stride : each.length;
  for (std::size_t member = 1; member < count && member * step < each.span(); ++member) {
    const std::size_t position = member * step % stride;
    if (std::min(position, stride - position) < each.length)
      check.reject(errc::overlapping_outputs, "members 0 and ", member, " of ", argument, " overlap, with stride ",
                   step);
  }
}

/// Creating a buffer waits for no queue, and OpenCL keeps it until the kernels that use it are done.
inline cl::Buffer uploaded(const queue& q, std::span<const std::byte> bytes) {
  return cl::Buffer{create("clCreateBuffer", clCreateBuffer, q.context().get(),
                           cl_mem_flags{CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR}, bytes.size(),
                           const_cast<std::byte*>(bytes.data()))};
}

/// Lists one after another, each from a multiple of 16 bytes.
class batch_lists {
 public:
  /// Returns where the list starts, in bytes.
  template <class Value>
  cl_long add(std::span<const Value> list) {
    const std::size_t start = bytes_.size();
    bytes_.resize(start + round_up(list.size_bytes(), 16));
    std::memcpy(bytes_.data() + start, list.data(), list.size_bytes());
    return static_cast<cl_long>(start);
  }

  cl_long add_offsets(std::span<const std::size_t> offsets) {
    if constexpr (sizeof(std::size_t) == sizeof(cl_long)) return add(offsets);
    return add<cl_long>(std::vector<cl_long>(offsets.begin(), offsets.end()));
  }

  [[nodiscard]] cl::Buffer upload(const queue& q) const { return uploaded(q, bytes_); }

 private:
  std::vector<std::byte> bytes_;
};

}  // namespace gpublas::detail
