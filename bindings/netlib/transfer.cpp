#include "transfer.hpp"

#include <algorithm>
#include <cstring>

namespace bindings::netlib {
namespace {

/// Under these, a transfer of its own or a line in a rectangular one costs more than a copy on the host.
constexpr std::size_t least_tile_bytes = 256 << 10, least_line_bytes = 256;

/// A triangle goes in panels of this many lines, so that only its edge is copied on the host.
constexpr std::size_t panel_lines = 256;

}  // namespace

std::size_t least_stride(const call& asked, const shape& stored) {
  if (stored.form == form::band) return stored.below + stored.above + 1;
  return std::max<std::size_t>(1, asked.layout == option::row_major ? stored.columns : stored.rows);
}

transfer::transfer(const call& asked, const shape& stored, const operand& on_host)
    : host_{static_cast<std::byte*>(on_host.host)},
      element_bytes_{stored.element_bytes != 0 ? stored.element_bytes : gb::detail::element_bytes(asked.type)} {
  const auto set_lines = [&](std::size_t lines, std::size_t length, std::size_t host_pitch) {
    lines_ = stored.is_empty() ? 0 : lines;
    host_pitch_ = host_pitch;
    device_pitch_ = length;
    length_ = after_ = static_cast<std::ptrdiff_t>(length);
    before_ = static_cast<std::ptrdiff_t>(lines);
  };
  const auto set_one_line = [&](std::size_t length) { set_lines(1, length, length); };

  if (stored.form == form::elements) {
    set_one_line(stored.rows);
  } else if (stored.form == form::packed) {
    set_one_line(stored.rows * (stored.rows + 1) / 2);
  } else if (stored.form == form::vector) {
    const std::size_t step = gb::detail::magnitude(on_host.signed_stride());
    device_stride_ = std::clamp<std::ptrdiff_t>(on_host.signed_stride(), -1, 1);
    step > 1 ? set_lines(stored.rows, 1, step) : set_one_line(step == 0 ? 1 : stored.rows);
  } else {
    const bool by_rows = asked.layout == option::row_major;
    set_lines(by_rows ? stored.rows : stored.columns, by_rows ? stored.columns : stored.rows, on_host.stride);
    device_stride_ = device_pitch_ = least_stride(asked, stored);
    diagonal_ = before_ = static_cast<std::ptrdiff_t>(by_rows ? stored.below : stored.above);
    after_ = static_cast<std::ptrdiff_t>(by_rows ? stored.above : stored.below);
    is_band_ = stored.form == form::band;
    lines_ = std::min<std::size_t>(lines_, length_ + before_);
    if (stored.unit_diagonal) --(before_ == 0 ? before_ : after_);
  }
}

std::size_t transfer::device_bytes() const {
  using gb::detail::saturated_offset;
  return saturated_offset(0, saturated_offset(0, lines_, device_pitch_), element_bytes_);
}

transfer::stretch transfer::elements_of(std::size_t line) const {
  const auto number = static_cast<std::ptrdiff_t>(line);
  const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(number - before_, 0, length_),
                       end = std::clamp(number + after_ + 1, first, length_), shift = is_band_ ? diagonal_ - number : 0;
  return {static_cast<std::size_t>(first + shift), static_cast<std::size_t>(end + shift)};
}

void transfer::cut_into_tiles() {
  if (!tiles_.empty() || lines_ == 0) return;
  const auto add = [&](stretch lines, stretch places, bool in_place) {
    if (places.first >= places.end) return;
    const std::size_t bytes = (lines.end - lines.first) * (places.end - places.first) * element_bytes_;
    tiles_.push_back({lines, places, std::vector<std::byte>(in_place ? 0 : bytes)});
  };
  // Both ends of a stretch move one way from line to line, so the first and the last line tell all.
  const auto are_alike = [&](std::size_t a, std::size_t b) {
    return elements_of(a).first == elements_of(b).first && elements_of(a).end == elements_of(b).end;
  };
  for (std::size_t start = 0, end = 0; start < lines_; start = end) {
    end = std::min(lines_, start + std::max(panel_lines, least_tile_bytes / (device_pitch_ * element_bytes_)));
    if (are_alike(start, lines_ - 1)) end = lines_;
    const stretch top = elements_of(start), bottom = elements_of(end - 1), lines{start, end};
    const stretch all{std::min(top.first, bottom.first), std::max(top.end, bottom.end)},
        common{std::max(top.first, bottom.first), std::min(top.end, bottom.end)};
    const std::size_t width = common.end > common.first ? common.end - common.first : 0;
    const bool is_contiguous = width == host_pitch_ || end - start == 1;
    const bool pays =
        width * element_bytes_ >= least_line_bytes && (end - start) * width * element_bytes_ >= least_tile_bytes;
    if (pays || (is_contiguous && are_alike(start, end - 1))) {
      add(lines, {all.first, common.first}, false);
      add(lines, common, true);
      add(lines, {common.end, all.end}, false);
    } else {
      add(lines, all, false);
    }
  }
}

/// Calls `visit(in the caller's array, in the tile's copy, bytes)`.
template <class Visit>
void transfer::for_each_stretch(tile& each, const Visit& visit) const {
  if (each.copy.empty()) return;
  const std::size_t width = each.places.end - each.places.first;
  for (std::size_t line = each.lines.first; line < each.lines.end; ++line) {
    const stretch held = elements_of(line);
    const std::size_t first = std::max(held.first, each.places.first), end = std::min(held.end, each.places.end);
    if (first >= end) continue;
    visit(host_ + (line * host_pitch_ + first) * element_bytes_,
          each.copy.data() + ((line - each.lines.first) * width + first - each.places.first) * element_bytes_,
          (end - first) * element_bytes_);
  }
}

template <class Enqueue, class EnqueueRectangle>
void transfer::enqueue(Enqueue whole, EnqueueRectangle rectangle, cl_command_queue commands, cl_mem buffer,
                       tile& each) const {
  const std::size_t lines = each.lines.end - each.lines.first, start = each.places.first * element_bytes_,
                    width = each.places.end * element_bytes_ - start, pitch = device_pitch_ * element_bytes_;
  const std::size_t host_pitch = each.copy.empty() ? host_pitch_ * element_bytes_ : width;
  std::byte* host = each.copy.empty() ? host_ + each.lines.first * host_pitch + start : each.copy.data();
  const std::array<std::size_t, 3> origin{start, each.lines.first, 0}, no_offset{}, region{width, lines, 1};
  gb::detail::check(lines == 1 || (width == pitch && width == host_pitch)
                        ? whole(commands, buffer, CL_FALSE, each.lines.first * pitch + start, lines * width, host, 0,
                                nullptr, nullptr)
                        : rectangle(commands, buffer, CL_FALSE, origin.data(), no_offset.data(), region.data(), pitch,
                                    0, host_pitch, 0, host, 0, nullptr, nullptr),
                    "a transfer");
}

void transfer::upload(cl_command_queue commands, cl_mem buffer) {
  cut_into_tiles();
  for (tile& each : tiles_) {
    for_each_stretch(each,
                     [](const std::byte* host, std::byte* copy, std::size_t bytes) { std::memcpy(copy, host, bytes); });
    enqueue(clEnqueueWriteBuffer, clEnqueueWriteBufferRect, commands, buffer, each);
  }
}

void transfer::download(cl_command_queue commands, cl_mem buffer) {
  cut_into_tiles();
  for (tile& each : tiles_) enqueue(clEnqueueReadBuffer, clEnqueueReadBufferRect, commands, buffer, each);
}

void transfer::complete_download() {
  for (tile& each : tiles_)
    for_each_stretch(each,
                     [](std::byte* host, const std::byte* copy, std::size_t bytes) { std::memcpy(host, copy, bytes); });
}

}  // namespace bindings::netlib
