#pragma once
// Moves the elements of an operand between the caller's array and a buffer, and touches nothing else in the array.

#include <cstddef>
#include <vector>

#include "../routines/routine.hpp"

namespace bindings::netlib {

/// The smallest leading dimension of a dense or band matrix.
std::size_t least_stride(const call& asked, const shape& stored);

/// An operand as lines, each with one stretch of elements. On the device the lines are as close as they can be.
class transfer {
 public:
  transfer() = default;
  transfer(const call& asked, const shape& stored, const operand& on_host);

  [[nodiscard]] std::size_t device_bytes() const;
  /// The leading dimension or increment on the device.
  [[nodiscard]] std::size_t device_stride() const { return device_stride_; }

  /// These do not wait. The transfer must last until the queue has finished.
  void upload(cl_command_queue commands, cl_mem buffer);
  void download(cl_command_queue commands, cl_mem buffer);
  /// Call this after the queue has finished.
  void complete_download();

 private:
  struct stretch {
    std::size_t first, end;
  };

  /// Some lines' elements at the same places. It is copied in place if all are the operand's, and else through `copy`.
  struct tile {
    stretch lines, places;
    std::vector<std::byte> copy;
  };

  [[nodiscard]] stretch elements_of(std::size_t line) const;
  void cut_into_tiles();
  template <class Visit>
  void for_each_stretch(tile& each, const Visit& visit) const;
  template <class Enqueue, class EnqueueRectangle>
  void enqueue(Enqueue whole, EnqueueRectangle rectangle, cl_command_queue commands, cl_mem buffer, tile& each) const;

  std::byte* host_ = nullptr;
  std::size_t element_bytes_ = 0, device_stride_ = 0;
  std::size_t lines_ = 0, host_pitch_ = 0, device_pitch_ = 0;
  /// A line has the places that are within `before_` and `after_` of its own number, and under `length_`.
  std::ptrdiff_t length_ = 0, before_ = 0, after_ = 0;
  /// A band stores the place that is `diagonal_` before a line's number first.
  bool is_band_ = false;
  std::ptrdiff_t diagonal_ = 0;
  std::vector<tile> tiles_;
};

}  // namespace bindings::netlib
