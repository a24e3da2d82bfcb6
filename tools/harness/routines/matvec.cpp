#include <algorithm>
#include <gpublas/routines/level2/product.hpp>
#include <gpublas/routines/level2/solve.hpp>

#include "all.hpp"

namespace harness {
namespace {

/// A, x and y.
std::vector<operand> with_vectors(operand a, const request& asked, random_source& random) {
  const std::size_t rows = a.rows, columns = a.columns;
  if (asked.alpha != 0.0) a.fill_randomly(random);
  std::vector<operand> x;
  x.push_back(std::move(a));
  x.push_back(vector_for(asked, 0, columns, asked.alpha != 0.0, random));
  x.push_back(as_output(vector_for(asked, 1, rows, asked.beta != 0.0 || columns == 0, random)));
  return x;
}

std::vector<operand> general(const request& asked, random_source& random) {
  const std::vector<std::size_t>& sizes = asked.sizes;
  const operand shape = sizes.size() == 2 ? operand{sizes[0], sizes[1]}
                                          : operand{.rows = sizes[0],
                                                    .columns = sizes[1],
                                                    .storage = gb::storage::band,
                                                    .below = sizes[2],
                                                    .above = sizes[3]};
  return with_vectors(laid_out(shape, asked.type, asked.form[0], asked.gaps), asked, random);
}

template <gb::storage Storage>
std::vector<operand> mirrored(const request& asked, random_source& random) {
  const structure kind = asked.routine[0] == 'h' ? structure::hermitian : structure::symmetric;
  return with_vectors(triangle_for(asked, Storage, kind, asked.form[0], asked.form[1]), asked, random);
}

/// A and x.
template <gb::storage Storage>
std::vector<operand> triangular(const request& asked, random_source& random) {
  std::vector<operand> x;
  x.push_back(well_conditioned_triangle(asked, Storage, asked.form, random));
  x.push_back(as_output(vector_for(asked, 0, asked.sizes[0], true, random)));
  return x;
}

std::vector<expectation> expect_y(const job& work, std::size_t /*output*/, double effort) {
  const auto& x = work.operands;
  return expect_product(work.asked.alpha, x[0], x[1], x[0].columns == 0 ? 1 : work.asked.beta, x[2], effort);
}

std::vector<expectation> expect_x(const job& work, std::size_t /*output*/, double effort) {
  return expect_product(1, work.operands[0], work.operands[1], 0, work.operands[1], effort);
}

std::vector<expectation> expect_b(const job& work, const operand& solution, double effort) {
  return expect_residual(work.operands[0], solution, effort);
}

double twice_one_pass(const job& work) { return 2 * flops_of_one_pass(work); }

}  // namespace

std::vector<routine> matvec_routines() {
  using enum gb::storage;
  using enum precisions;
  const std::vector<std::string_view> mirrored_options{"UL", "NTCR"}, triangular_options{"UL", "NTCR", "NU"};
  return {
      {"gemv",
       "mn",
       {"NTCR"},
       general,
       calling([](auto j) { return gb::gemv(j.q, j.alpha(), j.matrix(0), j.vector(1), j.beta(), j.vector(2)); }),
       expect_y},
      {"gbmv",
       "mnlu",
       {"NTCR"},
       general,
       calling([](auto j) { return gb::gbmv(j.q, j.alpha(), j.band(0), j.vector(1), j.beta(), j.vector(2)); }),
       expect_y},
      {"symv", "n", mirrored_options, mirrored<dense>, calling([](auto j) {
         return gb::symv(j.q, j.alpha(), j.template triangle<dense>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"sbmv", "nk", mirrored_options, mirrored<band>, calling([](auto j) {
         return gb::sbmv(j.q, j.alpha(), j.template triangle<band>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"spmv", "n", mirrored_options, mirrored<packed>, calling([](auto j) {
         return gb::spmv(j.q, j.alpha(), j.template triangle<packed>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"hemv", "n", mirrored_options, mirrored<dense>, calling<complex>([](auto j) {
         return gb::hemv(j.q, j.alpha(), j.template triangle<dense>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"hbmv", "nk", mirrored_options, mirrored<band>, calling<complex>([](auto j) {
         return gb::hbmv(j.q, j.alpha(), j.template triangle<band>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"hpmv", "n", mirrored_options, mirrored<packed>, calling<complex>([](auto j) {
         return gb::hpmv(j.q, j.alpha(), j.template triangle<packed>(0), j.vector(1), j.beta(), j.vector(2));
       }),
       expect_y, twice_one_pass},
      {"trmv", "n", triangular_options, triangular<dense>,
       calling([](auto j) { return gb::trmv(j.q, j.template triangle<dense>(0), j.vector(1)); }), expect_x},
      {"tbmv", "nk", triangular_options, triangular<band>,
       calling([](auto j) { return gb::tbmv(j.q, j.template triangle<band>(0), j.vector(1)); }), expect_x},
      {"tpmv", "n", triangular_options, triangular<packed>,
       calling([](auto j) { return gb::tpmv(j.q, j.template triangle<packed>(0), j.vector(1)); }), expect_x},
      {"trsv", "n", triangular_options, triangular<dense>,
       calling([](auto j) { return gb::trsv(j.q, j.template triangle<dense>(0), j.vector(1)); }), nullptr,
       flops_of_one_pass, expect_b},
      {"tbsv", "nk", triangular_options, triangular<band>,
       calling([](auto j) { return gb::tbsv(j.q, j.template triangle<band>(0), j.vector(1)); }), nullptr,
       flops_of_one_pass, expect_b},
      {"tpsv", "n", triangular_options, triangular<packed>,
       calling([](auto j) { return gb::tpsv(j.q, j.template triangle<packed>(0), j.vector(1)); }), nullptr,
       flops_of_one_pass, expect_b},
  };
}

}  // namespace harness
