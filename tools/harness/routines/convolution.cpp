#include "../convolution.hpp"

#include <gpublas/routines/level3/convolution.hpp>
#include <optional>

#include "all.hpp"

namespace harness {
namespace {

/// A dense array, as a column-major matrix.
operand dense(const request& asked, std::size_t rows, std::size_t columns, bool is_read, random_source& random) {
  operand x = make_matrix(asked.type, rows, columns, 'N', {asked.gaps.before, 0, asked.gaps.after});
  if (is_read) x.fill_randomly(random);
  return x;
}

/// The input and the output.
std::vector<operand> image_and_columns(const request& asked, random_source& random) {
  const gb::convolution s = convolution_of(asked);
  const bool to_image = asked.routine == "col2im";
  operand image = dense(asked, s.height * s.width, s.channels, true, random);
  operand columns = dense(asked, s.patches(), s.patch_size(), to_image, random);
  return to_image ? std::vector{columns, as_output(image)} : std::vector{image, as_output(columns)};
}

std::vector<operand> images_kernels_and_results(const request& asked, random_source& random) {
  const gb::convolution s = convolution_of(asked);
  return {dense(asked, s.height * s.width, s.channels * image_count(asked), true, random),
          dense(asked, s.patch_size(), kernel_count(asked), true, random),
          as_output(dense(asked, s.patches(), kernel_count(asked) * image_count(asked), false, random))};
}

/// The pixel that a tap has in a patch, unless it is padding.
std::optional<std::size_t> pixel_of(const gb::convolution& s, std::size_t patch, std::size_t tap) {
  if (s.flips_kernel) tap = s.kernel_height * s.kernel_width - 1 - tap;
  const std::size_t y =
      patch / s.output_width() * s.stride_height + tap / s.kernel_width * s.dilation_height - s.pad_height;
  const std::size_t x =
      patch % s.output_width() * s.stride_width + tap % s.kernel_width * s.dilation_width - s.pad_width;
  if (y >= s.height || x >= s.width) return {};
  return y * s.width + x;
}

/// `line` counts the taps of all channels of all images.
number column_element(const gb::convolution& s, const operand& images, std::size_t patch, std::size_t line) {
  const std::size_t taps = s.kernel_height * s.kernel_width;
  const auto pixel = pixel_of(s, patch, line % taps);
  return pixel ? images.get(*pixel, line / taps) : 0;
}

std::vector<expectation> expect_columns(const job& work, std::size_t /*output*/, double effort) {
  const gb::convolution s = convolution_of(work.asked);
  std::vector<expectation> expected =
      expect_each(work.operands[1], effort, 1, [&](std::size_t patch, std::size_t line) {
        return exact_sum{}.add_term(column_element(s, work.operands[0], patch, line));
      });
  for (expectation& each : expected) each.tolerance = 0;
  return expected;
}

std::vector<expectation> expect_image(const job& work, std::size_t /*output*/, double effort) {
  const gb::convolution s = convolution_of(work.asked);
  const std::size_t taps = s.kernel_height * s.kernel_width;
  std::vector<std::vector<std::pair<std::size_t, std::size_t>>> readers(s.height * s.width);
  for (std::size_t patch = 0; patch < s.patches(); ++patch)
    for (std::size_t tap = 0; tap < taps; ++tap)
      if (const auto pixel = pixel_of(s, patch, tap)) readers[*pixel].emplace_back(patch, tap);
  return expect_each(work.operands[1], effort, 8 * taps, [&](std::size_t pixel, std::size_t channel) {
    exact_sum sum = exact_sum{}.add_term(work.operands[1].get(pixel, channel));
    for (const auto& [patch, tap] : readers[pixel]) sum.add(1, work.operands[0].get(patch, channel * taps + tap));
    return sum;
  });
}

std::vector<expectation> expect_results(const job& work, std::size_t /*output*/, double effort) {
  const gb::convolution s = convolution_of(work.asked);
  const std::size_t kernels = kernel_count(work.asked), depth = s.patch_size();
  return expect_each(work.operands[2], effort, 16 * depth, [&](std::size_t patch, std::size_t j) {
    exact_sum sum;
    for (std::size_t p = 0; p < depth; ++p)
      sum.add(column_element(s, work.operands[0], patch, j / kernels * depth + p),
              work.operands[1].get(p, j % kernels));
    return sum;
  });
}

double flops(const job& work) {
  return (is_complex(work.asked.type) ? 8.0 : 2.0) *
         static_cast<double>(work.operands[2].stored_elements() * work.operands[1].rows);
}

}  // namespace

std::vector<routine> convolution_routines() {
  return {
      {"im2col",
       "chwkkppssdd",
       {"XF"},
       image_and_columns,
       calling([](auto j) { return gb::im2col(j.q, convolution_of(j.work.asked), j.element(0), j.element(1)); }),
       expect_columns},
      {"col2im",
       "chwkkppssdd",
       {"XF"},
       image_and_columns,
       calling([](auto j) { return gb::col2im(j.q, convolution_of(j.work.asked), j.element(0), j.element(1)); }),
       expect_image},
      {"convgemm",
       "chwkkppssddnb",
       {"XF"},
       images_kernels_and_results,
       calling([](auto j) {
         const request& asked = j.work.asked;
         return gb::convgemm(j.q, convolution_of(asked), kernel_count(asked), image_count(asked), j.element(0),
                             j.element(1), j.element(2));
       }),
       expect_results,
       flops},
  };
}

}  // namespace harness
