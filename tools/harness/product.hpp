#pragma once
// The plain host reference for alpha * A * B + beta * C, in extended precision.

#include <vector>

#include "job.hpp"

namespace harness {

/// Tolerances are the componentwise error bound of a sum of products, in any order, plus the rounding of the result.
std::vector<expectation> expect_product(number alpha, const operand& a, const operand& b, number beta, const operand& c,
                                        double effort);

}  // namespace harness
