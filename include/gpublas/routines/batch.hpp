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

/// What checking and placing the members needs to know of their offsets. Long lists of small members cost more time on
/// the host than on the device, so it takes few passes, and none with a branch.
struct offset_list {
  std::span<const std::size_t> values;
  std::optional<std::size_t> step;  ///< if they rise evenly
  std::size_t farthest = 0, bits = 0;

  /// `offsets` must not be empty.
  explicit offset_list(std::span<const std::size_t> offsets) : values{offsets} {
    const std::size_t last = offsets.size() - 1, rise = last == 0 ? 0 : offsets[1] - offsets[0];
    std::size_t uneven = saturated_offset(offsets[0], last, rise) ^ offsets[last];
    if (uneven == 0)
      for (std::size_t i = 0, even = offsets[0]; i < last; ++i, even += rise) uneven |= offsets[i] ^ even;
    if (uneven == 0) {
      step = rise;
      farthest = offsets[last];
      return;
    }
    std::size_t most = 0, all = 0;
    for (const std::size_t offset : offsets) most = std::max(most, offset), all |= offset;
    farthest = most;
    bits = all;
  }
};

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
void check_scattered(const checker& check, std::string_view argument, std::span<const Offset> offsets, footprint each) {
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

void check_disjoint(const checker& check, std::string_view argument, const std::same_as<offset_list> auto& offsets,
                    footprint each) {
  if (offsets.step) return check_disjoint(check, argument, *offsets.step, offsets.values.size(), each);
  if (each.span() != 0) check_scattered(check, argument, offsets.values, each);
}

/// Lists for one upload, each from a multiple of 32 bytes.
class batch_lists {
 public:
  /// Returns the byte of the device's buffer where the list will start.
  template <class Entry, class Value = Entry>
  cl_long add(std::span<const std::type_identity_t<Value>> list) {
    if (!bytes_) bytes_ = std::make_shared<std::vector<std::byte>>();
    const std::size_t start = bytes_->size();
    bytes_->resize(start + round_up(list.size() * sizeof(Entry), 32));
    std::byte* to = bytes_->data() + start;
    for (const Value& value : list) {
      const auto entry = static_cast<Entry>(value);
      std::memcpy(std::exchange(to, to + sizeof entry), &entry, sizeof entry);
    }
    return static_cast<cl_long>(scratch_start + start);
  }

  template <class Entry = cl_long>
  cl_long add_offsets(std::span<const std::size_t> offsets) {
    return add<Entry, std::size_t>(offsets);
  }

  /// Null without lists.
  [[nodiscard]] const host_bytes* bytes() const { return bytes_ ? &bytes_ : nullptr; }

 private:
  host_bytes bytes_;
};

}  // namespace gpublas::detail
