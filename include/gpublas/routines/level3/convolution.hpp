#pragma once
// Convolution as a product. Each operand is the first element of a dense array, in which the last index runs fastest:
// an image is [channel][y][x], its columns are [channel][kernel y][kernel x][output y][output x], kernels are
// [kernel][channel][y][x], and a result is [kernel][output y][output x].

#include <algorithm>

#include "../gemm.hpp"

namespace gpublas {
namespace detail {

inline void check_convolution(const checker& check, const convolution& s) {
  const auto check_limit = [&](std::string_view what, std::size_t value) {
    if (value > max_dimension) check.reject(errc::too_large, what, " is ", value, ", and the limit is ", max_dimension);
  };
  const auto check_axis = [&](std::string_view axis, std::size_t size, std::size_t taps, std::size_t pad,
                              std::size_t stride, std::size_t dilation) {
    if (stride == 0 || dilation == 0)
      check.reject(errc::invalid_stride, "stride_", axis, " is ", stride, " and dilation_", axis, " is ", dilation,
                   ", but neither may be 0");
    const std::size_t padded = saturated_offset(size, 2, pad);
    if (std::max({padded, stride, dilation}) > max_dimension)
      check_limit(text("the padded ", axis, ", its stride or its dilation"), std::max({padded, stride, dilation}));
    if (taps == 0 || saturated_offset(1, taps - 1, dilation) > padded)
      check.reject(errc::shape_mismatch, "kernel_", axis, " is ", taps, " with dilation ", dilation,
                   ", but it must be at least 1 and fit in the padded ", axis, " of ", padded);
  };
  check_axis("height", s.height, s.kernel_height, s.pad_height, s.stride_height, s.dilation_height);
  check_axis("width", s.width, s.kernel_width, s.pad_width, s.stride_width, s.dilation_width);
  check_limit("the number of pixels in a channel", s.height * s.width);
  check_limit("the number of patches", s.patches());
  check_limit("the size of a patch", saturated_offset(0, s.channels, s.kernel_height * s.kernel_width));
}

/// Calls `enqueue(first, count, role)` for as many channels at a time as one launch can take.
template <class Enqueue>
cl::Event by_channels(const queue& q, std::string_view routine, precision type, const convolution& shape,
                      std::size_t channel_units, const Enqueue& enqueue) {
  const auto sizes = matrix_sizes(shape.patches(), shape.patch_size());
  if (shape.channels == 0 || channel_units == 0) return nothing_to_do(q, routine, type, sizes);
  sequence steps{q};
  const std::size_t most = units::max_count / channel_units;
  for (std::size_t first = 0; first < shape.channels; first += most)
    enqueue(steps, first, std::min(most, shape.channels - first),
            first + most < shape.channels ? role::advances : role::finishes);
  log_call(q, routine, type, sizes, [] { return "no parameters"; });
  return steps.done();
}

template <scalar T>
void check_image_and_columns(const checker& check, const convolution& shape, const element_view<T>& image,
                             const element_view<T>& columns) {
  check_convolution(check, shape);
  check.element("image", image, shape.image_size());
  check.element("columns", columns, shape.patch_size() * shape.patches());
}

}  // namespace detail

/// Writes the columns of an image: each patch, with zeros for the padding.
template <scalar T>
cl::Event im2col(const queue& q, const convolution& shape, const element_view<T>& image,
                 const element_view<T>& columns) {
  using namespace detail;
  constexpr precision type = precision_of<T>;
  check_image_and_columns({q, "im2col", type}, shape, image, columns);
  const std::size_t taps = shape.kernel_height * shape.kernel_width, patches = shape.patches();
  return by_channels(
      q, "im2col", type, shape, patches, [&](sequence& steps, std::size_t first, std::size_t count, role what) {
        const gemm_operand from{image.buffer, image.offset + first * shape.height * shape.width, 0, false, false};
        const gemm_operand to{columns.buffer, columns.offset + first * taps * patches, patches, false, false};
        enqueue_im2col(steps, kernel_for(q, convolution_family::im2col_kernel(type, q.facts())), q.facts(), type, shape,
                       from, to, count * taps, patches, 1, what);
      });
}

/// Adds each element of the columns to the pixel that im2col would have taken it from.
template <scalar T>
cl::Event col2im(const queue& q, const convolution& shape, const element_view<T>& columns,
                 const element_view<T>& image) {
  using namespace detail;
  constexpr precision type = precision_of<T>;
  check_image_and_columns({q, "col2im", type}, shape, image, columns);
  const std::size_t pixels = shape.height * shape.width,
                    channel_size = shape.kernel_height * shape.kernel_width * shape.patches(),
                    row_units = convolution_family::col2im_row_units(shape, type, q.facts());
  return by_channels(
      q, "col2im", type, shape, pixels, [&](sequence& steps, std::size_t first, std::size_t count, role what) {
        steps.enqueue(what, kernel_for(q, convolution_family::col2im_kernel(type, q.facts())),
                      units::groups(count * shape.height * row_units, q.facts()), convolution_family::arguments(shape),
                      columns.buffer, image.buffer,
                      packed<cl_long2>(columns.offset + first * channel_size, image.offset + first * pixels),
                      static_cast<cl_uint>(count), static_cast<cl_uint>(row_units));
      });
}

/// Applies each of `kernel_count` kernels to each of `batch_count` images, which follow each other as their results do.
template <scalar T>
cl::Event convgemm(const queue& q, const convolution& shape, std::size_t kernel_count, std::size_t batch_count,
                   const element_view<T>& images, const element_view<T>& kernels, const element_view<T>& results) {
  using namespace detail;
  const checker check{q, "convgemm", precision_of<T>};
  check_convolution(check, shape);
  if (std::max(kernel_count, batch_count) > max_dimension)
    check.reject(errc::too_large, "there are ", kernel_count, " kernels and ", batch_count,
                 " images, and the limit for each is ", max_dimension);
  const std::size_t patches = shape.patches(), depth = shape.patch_size(), result_size = kernel_count * patches;
  check.extent("images", images.buffer, sizeof(T), images.offset, batch_count, shape.image_size(), shape.image_size());
  check.element("kernels", kernels, kernel_count * depth);
  check.extent("results", results.buffer, sizeof(T), results.offset, batch_count, result_size, result_size);

  auto p = product_of(1, col_major<T>(images.buffer, patches, depth, {}, images.offset),
                      col_major<T>(kernels.buffer, depth, kernel_count, {}, kernels.offset), 0,
                      col_major<T>(results.buffer, patches, kernel_count, {}, results.offset));
  // With one tap on every pixel, an image is its own columns.
  if (depth != shape.channels || shape.pad_height + shape.pad_width != 0 || patches != shape.height * shape.width) {
    p.a = {.buffer = images.buffer,
           .offset = images.offset,
           .ld = 0,
           .k_major = false,
           .conjugate = false,
           .form = operand_form::patches};
    p.geometry = &shape;
  }
  p.count = batch_count;
  // An empty image is all padding, but each member still has columns of its own.
  p.a.stride = std::max<std::size_t>(shape.image_size(), 1);
  p.c.stride = result_size;
  return enqueue_gemm(q, "convgemm", gemm_rows_for<T>, p);
}

}  // namespace gpublas
