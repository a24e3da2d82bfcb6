#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "opencl.hpp"
#include "text.hpp"

namespace gpublas {

enum class errc {
  shape_mismatch = 1,     ///< operands whose sizes do not agree, or a part outside its view
  invalid_stride,         ///< a leading dimension or an increment
  invalid_buffer,         ///< null, not a buffer, or of another context
  buffer_too_small,       ///< the operand ends past the buffer
  too_large,              ///< past a documented limit
  overlapping_outputs,    ///< members of a batch
  unsupported_view,       ///< conjugated, or with a unit diagonal, where the routine has no meaning for that
  unsupported_precision,  ///< double on a device without it
  invalid_parameters,     ///< kernel parameters that break a rule
  no_device,              ///< none is installed, or none has the name asked for
  no_kernel,              ///< no candidate builds and fits on the device
  opencl,                 ///< an OpenCL call failed; see opencl_status()
};

/// The one exception type of the library.
class error : public std::runtime_error {
 public:
  error(errc code, const std::string& message, cl_int opencl_status = CL_SUCCESS)
      : std::runtime_error{message}, code_{code}, opencl_status_{opencl_status} {}

  [[nodiscard]] errc code() const noexcept { return code_; }
  [[nodiscard]] cl_int opencl_status() const noexcept { return opencl_status_; }

 private:
  errc code_;
  cl_int opencl_status_;
};

namespace detail {

[[noreturn]] inline void throw_error(errc code, std::initializer_list<text_piece> message, cl_int status = CL_SUCCESS) {
  throw error{code, joined(message), status};
}

template <class... Pieces>
[[noreturn]] void fail(errc code, const Pieces&... message) {
  throw_error(code, {message...});
}

/// Every fallible OpenCL call goes through here on raw handles: whether cl:: members throw depends on link order.
inline void check(cl_int status, std::string_view call) {
  if (status != CL_SUCCESS) throw_error(errc::opencl, {call, " failed with OpenCL status ", status}, status);
}

/// Calls a clCreate function, whose last argument is the status.
template <class Function, class... Arguments>
auto create(std::string_view call, Function function, Arguments... arguments) {
  cl_int status = CL_SUCCESS;
  const auto handle = function(arguments..., &status);
  check(status, call);
  return handle;
}

/// Calls a clGet...Info function for a value of fixed size.
template <class Value, class Function, class... Keys>
Value query(Function function, Keys... keys) {
  Value value{};
  check(function(keys..., sizeof(Value), &value, nullptr), "an OpenCL query");  // NOLINT(bugprone-sizeof-expression)
  return value;
}

/// Calls a clGet...Info function for a string or a vector.
template <class List, class Function, class... Keys>
List query_list(Function function, Keys... keys) {
  std::size_t bytes = 0;
  check(function(keys..., 0, nullptr, &bytes), "an OpenCL query");
  List list(bytes / sizeof(typename List::value_type), {});  // NOLINT(bugprone-sizeof-expression)
  if (bytes != 0) check(function(keys..., bytes, list.data(), nullptr), "an OpenCL query");
  return list;
}

}  // namespace detail
}  // namespace gpublas
