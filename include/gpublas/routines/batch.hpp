#pragma once
// What batched routines share: checking the members' offsets, and getting their lists to the device.

#include <algorithm>
#include <bit>
#include <cstring>
#include <optional>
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

/// The step between offsets, if they rise evenly.
inline std::optional<std::size_t> even_step(std::span<const std::size_t> offsets) {
  if (offsets.size() < 2) return 0;
  const std::size_t step = offsets[1] - offsets[0];
  const auto is_uneven = [step](std::size_t a, std::size_t b) { return b < a || b - a != step; };
  if (std::adjacent_find(offsets.begin(), offsets.end(), is_uneven) != offsets.end()) return {};
  return step;
}

/// Offsets that are not crowded each have a bucket of their own, and need no comparing.
template <class Offset>
std::vector<Offset> in_rising_order(std::span<const Offset> offsets, std::size_t span) {
  constexpr std::size_t empty = SIZE_MAX;
  const auto shift = static_cast<unsigned>(std::bit_width(span) - 1);
  const auto [least, most] = std::minmax_element(offsets.begin(), offsets.end());
  std::vector<Offset> sorted;
  if (const std::size_t last = (*most - *least) >> shift; last < 4 * offsets.size()) {
    sorted.assign(last + 1, empty);
    for (const std::size_t offset : offsets) sorted[(offset - *least) >> shift] = offset;
    std::erase(sorted, empty);
  }
  if (sorted.size() == offsets.size()) return sorted;
  sorted.assign(offsets.begin(), offsets.end());
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

/// For `count` members, `step` apart, which may interleave.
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

/// Two members overlap if they start within a span of each other, and within `length` modulo `stride`.
/// A template, so that only its callers pay to compile the sort and the set.
template <class Offset>
void check_disjoint(const checker& check, std::string_view argument, std::span<const Offset> offsets, footprint each) {
  if (each.span() == 0 || offsets.empty()) return;
  if (const std::optional<std::size_t> step = even_step(offsets))
    return check_disjoint(check, argument, *step, offsets.size(), each);
  const std::size_t stride = each.lines > 1 ? each.stride : each.length;
  const std::vector<Offset> sorted = in_rising_order(offsets, each.span());
  const auto is_near = [&](std::size_t a, std::size_t b) { return b - a < each.span(); };
  if (std::adjacent_find(sorted.begin(), sorted.end(), is_near) == sorted.end()) return;

  std::set<std::pair<std::size_t, Offset>> near;  // by position within a stride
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

/// Lists for one buffer, each from a multiple of 32 bytes.
class batch_lists {
 public:
  /// Returns where the list starts, in bytes.
  template <class Entry, class Value = Entry>
  cl_long add(std::span<const std::type_identity_t<Value>> list) {
    const std::size_t start = bytes_.size();
    bytes_.resize(start + round_up(list.size() * sizeof(Entry), 32));
    std::byte* to = bytes_.data() + start;
    for (const Value& value : list) {
      const auto entry = static_cast<Entry>(value);
      std::memcpy(std::exchange(to, to + sizeof entry), &entry, sizeof entry);
    }
    return static_cast<cl_long>(start);
  }

  template <class Entry = cl_long>
  cl_long add_offsets(std::span<const std::size_t> offsets) {
    return add<Entry, std::size_t>(offsets);
  }

  /// Null without lists. Creating a buffer waits for no queue, and OpenCL keeps it until its kernels are done.
  cl::Buffer upload(const queue& q) {
    if (bytes_.empty()) return {};
    return cl::Buffer{create("clCreateBuffer", clCreateBuffer, q.context().get(),
                             cl_mem_flags{CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR}, bytes_.size(), bytes_.data())};
  }

 private:
  std::vector<std::byte> bytes_;
};

}  // namespace gpublas::detail
