#include "all.hpp"

#include <algorithm>
#include <cmath>

namespace harness {

std::span<const routine> all_routines() {
  static const std::vector<routine> routines = [] {
    std::vector<routine> all;
    const auto add = [&](std::string_view group, std::vector<routine> members) {
      for (routine& each : members) all.emplace_back(std::move(each)).group = group;
    };
    add("scalings, copies, sums", map_routines());
    add("reductions", reduce_routines());
    add("swaps, rotations", rotation_routines());
    add("level 2 products, solves", matvec_routines());
    add("level 2 updates", update_routines());
    add("GEMM, batches", gemm_routines());
    add("other level 3", level3_routines());
    add("convolution", convolution_routines());
    return all;
  }();
  return routines;
}

operand vector_for(const request& asked, std::size_t which, std::size_t size, bool is_read, random_source& random) {
  spacing gaps = asked.gaps;
  gaps.before += which * asked.stagger;
  operand x = make_vector(asked.type, size, asked.increments.at(which), asked.conjugates.at(which), gaps);
  if (is_read) x.fill_randomly(random);
  return x;
}

operand triangle_for(const request& asked, gb::storage storage, structure kind, char uplo, char form) {
  const std::size_t size = asked.sizes[0], diagonals = storage == gb::storage::band ? asked.sizes[1] : size;
  const bool is_upper = (uplo == 'U') == (form == 'N' || form == 'R');
  return laid_out({.rows = size,
                   .columns = size,
                   .storage = storage,
                   .below = is_upper ? 0 : diagonals,
                   .above = is_upper ? diagonals : 0,
                   .structure = kind},
                  asked.type, form, asked.gaps);
}

operand well_conditioned_triangle(const request& asked, gb::storage storage, std::string_view letters,
                                  random_source& random) {
  const bool is_unit = letters[2] == 'U';
  operand a =
      triangle_for(asked, storage, is_unit ? structure::unit_triangular : structure::general, letters[0], letters[1]);
  // Near the identity, thousands of calls in a row neither overflow nor underflow.
  const double spread = asked.is_repeated ? 1e-4 : 0.5;
  a.fill_randomly(random, spread / std::sqrt(static_cast<double>(std::max(a.below, a.above)) + 1));
  for (std::size_t i = 0; i < a.rows && !is_unit; ++i)
    a.set(i, i, (i % 3 == 0 ? -1.0 : 1.0) * (1 + spread + spread * random_number(random)));
  return a;
}

double flops_of_one_pass(const job& work) {
  std::size_t most = 0;
  for (const operand& each : work.operands) most = std::max(most, each.stored_elements());
  return (is_complex(work.asked.type) ? 8.0 : 2.0) * static_cast<double>(most);
}

double flops_of_sizes(const job& work) {
  double count = is_complex(work.asked.type) ? 8 : 2;
  for (const std::size_t size : work.asked.sizes) count *= static_cast<double>(size);
  return count;
}

}  // namespace harness
