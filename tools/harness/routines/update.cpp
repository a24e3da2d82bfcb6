#include <gpublas/routines/level2/update.hpp>

#include "all.hpp"

namespace harness {
namespace {

/// One or two vectors, and then A.
std::vector<operand> with_vectors(operand a, std::size_t count, const request& asked, random_source& random) {
  std::vector<operand> x;
  x.reserve(count + 1);
  for (std::size_t which = 0; which < count; ++which)
    x.push_back(vector_for(asked, which, which == 0 ? a.rows : a.columns, asked.alpha != 0.0, random));
  a.fill_randomly(random);
  x.push_back(as_output(std::move(a)));
  return x;
}

std::vector<operand> general(const request& asked, random_source& random) {
  return with_vectors(make_matrix(asked.type, asked.sizes[0], asked.sizes[1], asked.form[0], asked.gaps), 2, asked,
                      random);
}

template <gb::storage Storage>
std::vector<operand> mirrored(const request& asked, random_source& random) {
  // With alpha = 0 even the diagonal's imaginary parts stay as they are.
  const structure kind = asked.routine[0] == 'h' && asked.alpha != 0.0 ? structure::hermitian : structure::symmetric;
  return with_vectors(triangle_for(asked, Storage, kind, asked.form[0], asked.form[1]),
                      asked.routine.ends_with("2") ? 2 : 1, asked, random);
}

std::vector<expectation> expect(const job& work, std::size_t output, double effort) {
  const std::string& name = work.asked.routine;
  const operand &x = work.operands[0], &y = work.operands[output - 1], &a = work.operands[output];
  const bool conjugates = name[0] == 'h' || name == "gerc", rank_two = name.ends_with("2");
  const auto across = [&](number value) { return conjugates ? std::conj(value) : value; };
  const number alpha = name[0] == 'h' && !rank_two ? work.asked.alpha.real() : work.asked.alpha;
  return expect_each(a, effort, 0, [&](std::size_t i, std::size_t j) {
    exact_sum sum = exact_sum{}.add_term(a.get(i, j)).add_scaled(alpha, exact_sum{}.add(x.get(i), across(y.get(j))));
    return rank_two ? sum.add_scaled(across(alpha), exact_sum{}.add(y.get(i), across(x.get(j)))) : sum;
  });
}

}  // namespace

std::vector<routine> update_routines() {
  using enum gb::storage;
  using enum precisions;
  const std::vector<std::string_view> options{"UL", "NTCR"};
  return {
      {"ger",
       "mn",
       {"NTCR"},
       general,
       calling<real>([](auto j) { return gb::ger(j.q, j.alpha(), j.vector(0), j.vector(1), j.matrix(2)); }),
       expect},
      {"geru",
       "mn",
       {"NTCR"},
       general,
       calling<complex>([](auto j) { return gb::geru(j.q, j.alpha(), j.vector(0), j.vector(1), j.matrix(2)); }),
       expect},
      {"gerc",
       "mn",
       {"NTCR"},
       general,
       calling<complex>([](auto j) { return gb::gerc(j.q, j.alpha(), j.vector(0), j.vector(1), j.matrix(2)); }),
       expect},
      {"syr", "n", options, mirrored<dense>,
       calling([](auto j) { return gb::syr(j.q, j.alpha(), j.vector(0), j.template triangle<dense>(1)); }), expect},
      {"spr", "n", options, mirrored<packed>,
       calling([](auto j) { return gb::spr(j.q, j.alpha(), j.vector(0), j.template triangle<packed>(1)); }), expect},
      {"her", "n", options, mirrored<dense>, calling<complex>([](auto j) {
         return gb::her(j.q, j.alpha().real(), j.vector(0), j.template triangle<dense>(1));
       }),
       expect},
      {"hpr", "n", options, mirrored<packed>, calling<complex>([](auto j) {
         return gb::hpr(j.q, j.alpha().real(), j.vector(0), j.template triangle<packed>(1));
       }),
       expect},
      {"syr2", "n", options, mirrored<dense>, calling([](auto j) {
         return gb::syr2(j.q, j.alpha(), j.vector(0), j.vector(1), j.template triangle<dense>(2));
       }),
       expect},
      {"spr2", "n", options, mirrored<packed>, calling([](auto j) {
         return gb::spr2(j.q, j.alpha(), j.vector(0), j.vector(1), j.template triangle<packed>(2));
       }),
       expect},
      {"her2", "n", options, mirrored<dense>, calling<complex>([](auto j) {
         return gb::her2(j.q, j.alpha(), j.vector(0), j.vector(1), j.template triangle<dense>(2));
       }),
       expect},
      {"hpr2", "n", options, mirrored<packed>, calling<complex>([](auto j) {
         return gb::hpr2(j.q, j.alpha(), j.vector(0), j.vector(1), j.template triangle<packed>(2));
       }),
       expect},
  };
}

}  // namespace harness
