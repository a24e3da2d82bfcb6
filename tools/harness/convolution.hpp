#pragma once

#include <gpublas/core/convolution.hpp>

#include "job.hpp"

namespace harness {

/// The sizes are the channels, and then the height and width of the image, kernel, padding, stride and dilation.
/// Those of convgemm end with the numbers of kernels and images.
inline gb::convolution convolution_of(const request& asked) {
  const std::vector<std::size_t>& s = asked.sizes;
  return {s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7], s[8], s[9], s[10], asked.form[0] == 'F'};
}
inline std::size_t kernel_count(const request& asked) { return asked.sizes.at(11); }
inline std::size_t image_count(const request& asked) { return asked.sizes.at(12); }

}  // namespace harness
