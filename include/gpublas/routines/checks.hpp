#pragma once
// The argument checks that all routines share. They run before anything is enqueued.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/arithmetic.hpp"
#include "../core/structured.hpp"
#include "../runtime/queue.hpp"

namespace gpublas {

/// The most rows or columns of a matrix: what reference BLAS can express.
inline constexpr std::size_t max_dimension = INT32_MAX;

/// The most elements of a vector.
inline constexpr std::uint64_t max_vector_size = std::uint64_t{1} << 40U;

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
    throw_error(code, {routine_, ": ", message...});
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

  template <scalar T, storage Storage>
  void matrix(std::string_view argument, const structured_view<T, Storage>& a) const {
    const matrix_view<T>& whole = a.whole;
    if (Storage == storage::dense) return matrix(argument, whole);
    if (std::max({whole.rows, whole.columns, a.below, a.above}) > max_dimension)
      reject(errc::too_large, argument, " is ", whole.rows, "x", whole.columns, " with ", a.below, " and ", a.above,
             " diagonals, and the limit for each is ", max_dimension);
    if (Storage == storage::packed)
      return extent(argument, whole.buffer, sizeof(T), whole.offset, 1, 0, whole.rows * (whole.rows + 1) / 2);
    if (whole.ld <= a.below + a.above)
      reject(errc::invalid_stride, argument, " has leading dimension ", whole.ld, ", but its band has ",
             a.below + a.above + 1, " diagonals");
    if (whole.line_length() == 0 || whole.lines() == 0) return;
    // The last line that has any element, as far as that element.
    const bool by_columns = whole.order == layout::col_major;
    const std::size_t before = by_columns ? a.above : a.below, after = by_columns ? a.below : a.above;
    const std::size_t lines = std::min(whole.lines(), whole.line_length() + before);
    extent(argument, whole.buffer, sizeof(T), whole.offset, lines, whole.ld,
           std::min(before + after + 1, before + whole.line_length() + 1 - lines));
  }

  template <scalar T, storage Storage>
  void no_unit_diagonal(std::string_view argument, const triangle_view<T, Storage>& a) const {
    if (a.unit_diagonal)
      reject(errc::unsupported_view, argument, " has a unit diagonal, which only triangular matrices can have");
  }

  /// The stored half of a symmetric or Hermitian matrix.
  template <scalar T, storage Storage>
  void stored_triangle(std::string_view argument, const triangle_view<T, Storage>& a) const {
    no_unit_diagonal(argument, a);
    matrix(argument, a);
  }

  template <scalar T>
  void input(std::string_view argument, const vector_view<T>& x) const {
    if (x.size > max_vector_size)
      reject(errc::too_large, argument, " has ", x.size, " elements, and the limit is ", max_vector_size);
    extent(argument, x.buffer, sizeof(T), x.offset, x.size, magnitude(x.increment), 1);
  }

  template <scalar T>
  void output(std::string_view argument, const vector_view<T>& x) const {
    if (x.increment == 0 && x.size > 1)
      reject(errc::invalid_stride, argument, " is written, so its increment must not be 0");
    input(argument, x);
  }

  template <class T>
  void element(std::string_view argument, const element_view<T>& x, std::size_t count = 1) const {
    extent(argument, x.buffer, sizeof(T), x.offset, 1, 0, count);
  }

  /// `what` says where the wanted size comes from.
  void size(std::string_view argument, std::size_t size, std::size_t wanted, std::string_view what) const {
    if (size != wanted) reject(errc::shape_mismatch, argument, " has ", size, " elements, but ", what, " is ", wanted);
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
    const cl_int status = clGetMemObjectInfo(buffer, CL_MEM_TYPE, sizeof kind, &kind, nullptr);
    if (status != CL_INVALID_MEM_OBJECT) check(status, "clGetMemObjectInfo");
    if (kind != CL_MEM_OBJECT_BUFFER) reject(errc::invalid_buffer, argument, " is not in an OpenCL buffer");
    if (query<cl_context>(clGetMemObjectInfo, buffer, cl_uint{CL_MEM_CONTEXT}) != queue_.context().get())
      reject(errc::invalid_buffer, argument, " is in a buffer of another context than the queue's");
    return query<std::size_t>(clGetMemObjectInfo, buffer, cl_uint{CL_MEM_SIZE});
  }

  const queue& queue_;
  std::string_view routine_;
};

}  // namespace detail
}  // namespace gpublas
