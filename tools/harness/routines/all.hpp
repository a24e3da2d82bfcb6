#pragma once

#include <vector>

#include "../job.hpp"

namespace harness {

std::vector<routine> gemm_routines();

}  // namespace harness
