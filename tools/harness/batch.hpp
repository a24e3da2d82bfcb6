#pragma once
// Which operands and scalars the members of a batch of products have.

#include <algorithm>
#include <any>
#include <array>
#include <numeric>
#include <vector>

#include "convert.hpp"
#include "job.hpp"

namespace harness {

inline std::size_t batch_count(const request& asked) { return asked.sizes.size() > 3 ? asked.sizes[3] : 1; }

struct batch_member {
  std::array<std::size_t, 3> of;  ///< which member of A, B and C
  number alpha, beta;
};

/// Whether the lists are in no even order. The letter for that is S, and else E.
bool is_shuffled(const request& asked);
batch_member member_with_output(const job& work, std::size_t output);

/// The lists of gemm_batched.
template <gb::scalar Scalar>
struct listed_batch {
  std::vector<Scalar> alphas, betas;
  std::array<std::vector<std::size_t>, 3> offsets;

  /// Made once, so that it is no part of a call's time.
  static const listed_batch& of(const job& work) {
    if (work.lists.has_value()) return std::any_cast<const listed_batch&>(work.lists);
    listed_batch& lists = work.lists.emplace<listed_batch>();
    const std::size_t count = batch_count(work.asked);
    std::vector<std::size_t> outputs(count);
    std::iota(outputs.begin(), outputs.end(), 0);
    if (is_shuffled(work.asked)) std::shuffle(outputs.begin(), outputs.end(), random_source{work.asked.seed});
    for (const std::size_t output : outputs) {
      const batch_member member = member_with_output(work, output);
      lists.alphas.push_back(convert<Scalar>(member.alpha));
      lists.betas.push_back(convert<Scalar>(member.beta));
      for (std::size_t i = 0; i < 3; ++i) lists.offsets[i].push_back(member.of[i] * work.operands[i].stride);
    }
    return lists;
  }
};

}  // namespace harness
