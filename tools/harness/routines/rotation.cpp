#include <array>
#include <cmath>
#include <gpublas/routines/level1/rotation.hpp>

#include "all.hpp"

namespace harness {
namespace {

using two_by_two = std::array<std::array<number, 2>, 2>;

gb::precision real_type(gb::precision type) {
  return gb::with_scalar_type(type, []<class T>(T /*unused*/) { return gb::precision_of<gb::stored_real_t<T>>; });
}

operand values(const request& asked, gb::precision type, const std::vector<number>& each) {
  operand x = make_vector(type, each.size(), 1, false, asked.gaps);
  x.fill([&](std::size_t i, std::size_t /*j*/) { return each[i]; });
  return x;
}

/// x and y, and then c and s for rot, or h for rotm.
std::vector<operand> pair(const request& given, random_source& random) {
  request asked = given;
  asked.conjugates = {};
  std::vector<operand> x;
  for (const std::size_t which : {0, 1}) x.push_back(as_output(vector_for(asked, which, asked.sizes[0], true, random)));
  if (asked.routine == "rot") {
    x.push_back(values(asked, real_type(asked.type), {0.6}));
    x.push_back(values(asked, asked.type, {is_complex(asked.type) && asked.form[1] == 'C' ? number{0.48, 0.64} : 0.8}));
  } else if (asked.routine == "rotm") {
    const std::array<std::vector<number>, 3> forms{
        {{-1, 0.6, -0.8, 0.8, 0.6}, {0, NAN, 0.25, -0.5, NAN}, {1, 0.25, NAN, NAN, -0.5}}};
    x.push_back(values(asked, asked.type, forms[std::string_view{"FOD"}.find(asked.form[0])]));
  }
  return x;
}

two_by_two matrix_of(const job& work) {
  const auto& x = work.operands;
  if (work.asked.routine == "swap") return {{{0, 1}, {1, 0}}};
  if (work.asked.routine == "rot") return {{{x[2].get(0), x[3].get(0)}, {-std::conj(x[3].get(0)), x[2].get(0)}}};
  const auto entry = [&](std::size_t i, double implied) {
    return std::isnan(x[2].get(i).real()) ? implied : x[2].get(i);
  };
  return {{{entry(1, 1), entry(3, 1)}, {entry(2, -1), entry(4, 1)}}};
}

std::vector<expectation> expect_pair(const job& work, std::size_t output, double effort) {
  const std::array<number, 2> row = matrix_of(work).at(output);
  return expect_each(work.operands[output], effort, 0, [&](std::size_t i, std::size_t /*j*/) {
    return exact_sum{}.add_scaled(row[0], work.operands[0].get(i)).add_scaled(row[1], work.operands[1].get(i));
  });
}

template <class T>
cl::Event call_rot(const typed_job<T>& j) {
  if (j.work.asked.form[0] == 'D')
    return gb::rot(j.q, j.vector(0), j.vector(1), j.template element<gb::stored_real_t<T>>(2), j.element(3));
  return gb::rot(j.q, j.vector(0), j.vector(1), convert<gb::real_t<T>>(j.work.operands[2].get(0)),
                 convert<gb::compute_t<T>>(j.work.operands[3].get(0)));
}

/// rotg: a, b, c and s. rotmg: d1, d2, x, y and h, of a size that needs no rescaling.
std::vector<operand> single_values(const request& asked, random_source& random) {
  const auto ordinary = [&] { return values(asked, asked.type, {1.5 + random_number(random) / 2.0}); };
  const auto any = [&] { return values(asked, asked.type, {random_number(random)}); };
  std::vector<operand> x =
      asked.routine == "rotg"
          ? std::vector{any(), any(), values(asked, real_type(asked.type), {NAN}), values(asked, asked.type, {NAN})}
          : std::vector{ordinary(), ordinary(), any(), any(), values(asked, asked.type, {7, 7, 7, 7, 7})};
  for (operand& each : x) each.is_output = true;
  return x;
}

/// Each result is a short chain of operations without cancellation.
std::vector<expectation> expect_values(const operand& output, const std::vector<number>& right) {
  return expect_each(output, 1e3, 0, [&](std::size_t i, std::size_t /*j*/) {
    return exact_sum{.value = 0, .terms = 8}.add_term(right[i]);
  });
}

std::vector<expectation> expect_rotg(const job& work, std::size_t output, double /*effort*/) {
  const number a = work.operands[0].get(0), b = work.operands[1].get(0);
  const bool complex = is_complex(work.asked.type), a_is_larger = std::abs(a) > std::abs(b);
  const number leader = complex || a_is_larger ? a : b,
               r = leader / std::abs(leader) * std::hypot(std::abs(a), std::abs(b));
  const number c = (a / r).real(), s = std::conj(b / r);
  return expect_values(work.operands[output], {std::array{r,
                                                          complex       ? b
                                                          : a_is_larger ? s
                                                                        : 1.0 / c,
                                                          c, s}
                                                   .at(output)});
}

std::vector<expectation> expect_rotmg(const job& work, std::size_t output, double /*effort*/) {
  const auto input = [&](std::size_t i) { return work.operands[i].get(0).real(); };
  const double d1 = input(0), d2 = input(1), x = input(2), y = input(3), ratio = d2 * y * y / (d1 * x * x);
  using results = std::array<std::vector<number>, 5>;
  const double grown = 1 + std::min(ratio, 1 / ratio);
  const results right =
      ratio < 1 ? results{{{d1 / grown}, {d2 / grown}, {x * grown}, {y}, {0, 7, -y / x, d2 * y / (d1 * x), 7}}}
                : results{{{d2 / grown}, {d1 / grown}, {y * grown}, {y}, {1, d1 * x / (d2 * y), 7, 7, x / y}}};
  return expect_values(work.operands[output], right.at(output));
}

}  // namespace

std::vector<routine> rotation_routines() {
  using enum precisions;
  return {
      {"swap", "n", {}, pair, calling([](auto j) { return gb::swap(j.q, j.vector(0), j.vector(1)); }), expect_pair},
      // c and s from the host or the device; s real or complex.
      {"rot", "n", {"HD", "RC"}, pair, calling([](auto j) { return call_rot(j); }), expect_pair},
      // Given are the full matrix, the off-diagonal entries or the diagonal ones.
      {"rotm",
       "n",
       {"FOD"},
       pair,
       calling<real>([](auto j) { return gb::rotm(j.q, j.vector(0), j.vector(1), j.element(2)); }),
       expect_pair},
      {"rotg",
       "",
       {},
       single_values,
       calling([]<class T>(typed_job<T> j) {
         return gb::rotg(j.q, j.element(0), j.element(1), j.template element<gb::stored_real_t<T>>(2), j.element(3));
       }),
       expect_rotg},
      {"rotmg",
       "",
       {},
       single_values,
       calling<real>(
           [](auto j) { return gb::rotmg(j.q, j.element(0), j.element(1), j.element(2), j.element(3), j.element(4)); }),
       expect_rotmg},
  };
}

}  // namespace harness
