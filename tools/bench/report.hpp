#pragma once

#include <vector>

#include "measure.hpp"

namespace bench {

/// The first measurement is that of gpublas, which the ratios compare with.
struct outcome {
  harness::request asked;
  double flops, bytes;
  std::vector<measurement> measurements;
};

void print_heading(const gb::device_facts& device);
void print_rows(const outcome& each);
/// The calls that are furthest behind a peer, and the geometric mean and the least of the ratios to each.
void print_summary(const std::vector<outcome>& all);

void print_json(const gb::device_facts& device, const std::vector<outcome>& all);

}  // namespace bench
