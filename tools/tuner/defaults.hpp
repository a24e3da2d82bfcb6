#pragma once
// From the results of some devices to database rows for them, and for their architectures, vendors and types.

#include <gpublas/tuning/record.hpp>
#include <span>
#include <string>
#include <vector>

namespace tuner {

namespace gb = gpublas;

struct measured_row {
  gb::db::scope scope;
  std::string key;
  gb::precision type;
  gb::db::shape shape;
  gb::detail::raw_params params;
};

/// One kernel's rows, in the order that they are tried. The order of the devices in `records` does not matter.
std::vector<measured_row> measured_rows(const gb::detail::kernel_family& kernel,
                                        std::span<const gb::tuning_record> records);

}  // namespace tuner
