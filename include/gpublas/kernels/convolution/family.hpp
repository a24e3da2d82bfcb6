#pragma once
// Describes im2col.cl and col2im.cl.

#include <numeric>

#include "../../core/argument_list.hpp"
#include "../../core/convolution.hpp"
#include "../common/sources.hpp"
#include "../common/units.hpp"

namespace gpublas::detail::convolution_family {

// clang-format off
inline constexpr source geometry_cl{"convolution/geometry.cl",
#include "geometry.cl"
};
inline constexpr auto im2col_sources = with_prelude(units_cl, vector_cl, geometry_cl, source{"convolution/im2col.cl",
#include "im2col.cl"
});
inline constexpr auto col2im_sources = with_prelude(units_cl, vector_cl, geometry_cl, source{"convolution/col2im.cl",
#include "col2im.cl"
});
// clang-format on

inline int run(precision type, const device_facts& device) {
  return (device.type == "cpu" ? 32 : 16) / real_bytes(type);
}

inline kernel_spec im2col_kernel(precision type, const device_facts& device) {
  return units::kernel("im2col", im2col_sources, type, run(type, device), device).define("RUNS", 1);
}

/// The pixels in a unit of col2im.
inline int unit_pixels(precision type, const device_facts& device) {
  return device.type == "cpu" ? run(type, device) / parts(type) : 1;
}

inline kernel_spec col2im_kernel(precision type, const device_facts& device) {
  const int pixels = unit_pixels(type, device);
  return units::kernel("col2im", col2im_sources, type, std::max(2, pixels * parts(type)), device)
      .define("RUNS", 1)
      .define("PIXELS", pixels);
}

inline std::size_t col2im_row_units(const convolution& shape, precision type, const device_facts& device) {
  const std::size_t stride = shape.stride_width, reach = saturated_offset(0, stride, unit_pixels(type, device));
  return shape.width / reach * stride + std::min(shape.width % reach, stride);
}

/// For `lines` lines of the columns from `first_line` on.
inline std::size_t im2col_units(const convolution& shape, std::size_t first_line, std::size_t lines,
                                std::size_t patches, precision type, const device_facts& device) {
  const std::size_t taps = shape.kernel_height * shape.kernel_width;
  return ceil_div(patches * parts(type), run(type, device)) * (ceil_div(first_line + lines, taps) - first_line / taps);
}

/// GEOMETRY_PARAMETERS of geometry.cl.
inline auto arguments(const convolution& s) {
  return argument_list(
      packed<cl_int8>(s.width, s.height, s.kernel_width, s.kernel_height, s.output_width(), s.output_height(),
                      s.pad_width, s.pad_height),
      packed<cl_int8>(s.stride_width, s.stride_height, s.dilation_width, s.dilation_height, s.flips_kernel,
                      std::gcd(s.stride_width, s.dilation_width), std::gcd(s.stride_height, s.dilation_height)));
}

}  // namespace gpublas::detail::convolution_family
