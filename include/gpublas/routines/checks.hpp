#pragma once
// The argument checks that all routines share. They run before anything is enqueued.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/view.hpp"
#include "../runtime/queue.hpp"

namespace gpublas {

/// The most rows or columns of a matrix: what reference BLAS can express.
inline constexpr std::size_t max_dimension = INT32_MAX;

namespace detail {

/// Names the routine in every message.
class checker {
 public:
  checker(const queue& q, std::string_view routine, precision type) : queue_{q}, routine_{routine} {
    if (is_double(type) && !q.facts().has_double)
      reject(errc::unsupported_precision, name(type), " needs cl_khr_fp64, which ", q.facts().name, " does not have");
  }

  template <class... Pieces>
  [[noreturn]] void reject(errc code, const Pieces&... message) const {
    fail(code, routine_, ": ", message...);
  }

  template <scalar T>
  void matrix(std::string_view argument, const matrix_view<T>& a) const {
    if (a.rows > max_dimension || a.columns > max_dimension)
      reject(errc::too_large, argument, " is ", a.rows, "x", a.columns, ", and the limit for each side is ",
             max_dimension);
    if (a.ld < a.line_length())
      reject(errc::invalid_stride, argument, " has leading dimension ", a.ld, ", but its ",
             a.order == layout::col_major ? "columns" : "rows", " have ", a.line_length(), " elements");
    extent(argument, a.buffer, sizeof(T), a.offset, a.lines(), a.ld, a.line_length());
  }

  /// Checks that `lines` runs of `length` elements, `stride` apart from `offset` on, lie in a buffer of this context.
  void extent(std::string_view argument, cl_mem buffer, std::size_t element_bytes, std::size_t offset,
              std::size_t lines, std::size_t stride, std::size_t length) const {
    if (lines == 0 || length == 0) return;
    const std::size_t size = buffer_bytes(argument, buffer) / element_bytes;
    // Ordered so that nothing can wrap.
    const bool fits =
        offset <= size && length <= size - offset && (stride == 0 || lines - 1 <= (size - offset - length) / stride);
    if (!fits)
      reject(errc::buffer_too_small, argument, " needs ", offset, " + ", lines - 1, " * ", stride, " + ", length,
             " elements, but its buffer holds ", size);
  }

 private:
  [[nodiscard]] std::size_t buffer_bytes(std::string_view argument, cl_mem buffer) const {
    cl_mem_object_type kind = 0;
    if (buffer == nullptr) reject(errc::invalid_buffer, argument, " has a null buffer");
    if (clGetMemObjectInfo(buffer, CL_MEM_TYPE, sizeof kind, &kind, nullptr) != CL_SUCCESS ||
        kind != CL_MEM_OBJECT_BUFFER)
      reject(errc::invalid_buffer, argument, " is not in an OpenCL buffer");
    if (query<cl_context>(clGetMemObjectInfo, buffer, cl_uint{CL_MEM_CONTEXT}) != queue_.context().get())
      reject(errc::invalid_buffer, argument, " is in a buffer of another context than the queue's");
    return query<std::size_t>(clGetMemObjectInfo, buffer, cl_uint{CL_MEM_SIZE});
  }

  const queue& queue_;
  std::string_view routine_;
};

}  // namespace detail
}  // namespace gpublas
