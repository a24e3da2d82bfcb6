#pragma once

#include <cstddef>

namespace gpublas {

/// The shape of a two-dimensional convolution. A patch is what one output pixel sees of an image.
struct convolution {
  std::size_t channels = 1, height = 0, width = 0;  ///< of an image
  std::size_t kernel_height = 1, kernel_width = 1;
  std::size_t pad_height = 0, pad_width = 0;  ///< zeros on each side
  std::size_t stride_height = 1, stride_width = 1;
  std::size_t dilation_height = 1, dilation_width = 1;
  bool flips_kernel = false;  ///< true for convolution; false for cross-correlation, as in neural networks

  /// 0 if the stride is 0, or the kernel is larger than the padded image.
  [[nodiscard]] constexpr std::size_t output_height() const {
    return outputs(height + 2 * pad_height, kernel_height, stride_height, dilation_height);
  }
  [[nodiscard]] constexpr std::size_t output_width() const {
    return outputs(width + 2 * pad_width, kernel_width, stride_width, dilation_width);
  }
  [[nodiscard]] constexpr std::size_t image_size() const { return channels * height * width; }
  [[nodiscard]] constexpr std::size_t patches() const { return output_height() * output_width(); }
  [[nodiscard]] constexpr std::size_t patch_size() const { return channels * kernel_height * kernel_width; }

 private:
  static constexpr std::size_t outputs(std::size_t padded, std::size_t taps, std::size_t stride, std::size_t dilation) {
    const std::size_t reach = dilation * (taps - 1) + 1;
    return stride == 0 || padded < reach ? 0 : (padded - reach) / stride + 1;
  }
};

}  // namespace gpublas
