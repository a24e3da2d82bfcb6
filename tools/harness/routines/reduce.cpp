#include <cmath>
#include <gpublas/routines/level1/reduce.hpp>

#include "all.hpp"

namespace harness {
namespace {

gb::precision result_type(const request& asked) {
  const std::string& name = asked.routine;
  if (name == "dsdot") return gb::precision::f64;
  if (name.starts_with("i") || asked.float_result) return gb::precision::f32;
  if ((name == "asum" || name == "nrm2") && is_complex(asked.type))
    return is_double(asked.type) ? gb::precision::f64 : gb::precision::f32;
  return asked.type;
}

/// The inputs, and then the result.
std::vector<operand> operands(const request& asked, random_source& random) {
  std::vector<operand> x;
  x.push_back(vector_for(asked, 0, asked.sizes[0], true, random));
  if (asked.routine.contains("dot")) x.push_back(vector_for(asked, 1, asked.sizes[0], true, random));
  x.push_back(as_output(make_vector(result_type(asked), 1, 1, false, asked.gaps)));
  x.back().is_index = asked.routine.starts_with("i");
  return x;
}

std::vector<expectation> expect_total(const job& work, std::size_t output, double /*effort*/) {
  const std::string& name = work.asked.routine;
  const operand &x = work.operands[0], &y = work.operands[output - 1];
  const bool conjugates = name == "dotc" || name == "nrm2", multiplies = output == 2 || name == "nrm2",
             of_magnitudes = name == "asum";
  exact_sum sum;
  for (std::size_t i = 0; i < x.rows; ++i) {
    const number value = x.get(i);
    multiplies ? sum.add(conjugates ? std::conj(value) : value, output == 2 ? y.get(i) : value)
               : sum.add_term(of_magnitudes ? magnitude(value) : value);
  }
  sum.terms = x.rows * (of_magnitudes ? 2 : 1);
  if (name == "sdsdot") sum.add_term(work.asked.alpha);
  if (name == "nrm2")
    sum = {std::sqrt(sum.value.real()), static_cast<double>(std::sqrt(sum.value.real())), sum.terms + 3};
  const gb::precision arithmetic = name.ends_with("sdot") ? gb::precision::f64 : computed(work.asked.type);
  return {expect_sum(sum, 0, 0, arithmetic, result_type(work.asked))};
}

std::vector<expectation> expect_index(const job& work, std::size_t /*output*/, double /*effort*/) {
  const operand& x = work.operands[0];
  const bool by_magnitude = work.asked.routine[1] == 'a', smallest = work.asked.routine.ends_with("min"),
             in_float = !is_double(work.asked.type);
  const auto key = [&](std::size_t i) {
    const double value = by_magnitude ? magnitude(x.get(i)) : x.get(i).real();
    return (smallest ? -1 : 1) * (in_float ? static_cast<float>(value) : value);
  };
  std::size_t best = 0;
  double best_key = x.rows != 0 ? key(0) : 0;
  for (std::size_t i = 1; i < x.rows; ++i)
    if (const double each = key(i); each > best_key) best = i, best_key = each;
  return {{0, 0, static_cast<long double>(best), 0}};
}

/// Calls `use` with the result as a `Result`, or as float if the job asks for that.
template <class Result, class Job, class Use>
cl::Event with_result(const Job& j, const Use& use) {
  const std::size_t last = j.work.operands.size() - 1;
  if (j.work.asked.float_result) return use(j.template element<gb::compute_t<Result>>(last));
  return use(j.template element<Result>(last));
}

template <class T>
auto index_of(const typed_job<T>& j) {
  return j.template element<std::uint32_t>(1);
}

}  // namespace

std::vector<routine> reduce_routines() {
  using enum precisions;
  return {
      {"dot",
       "n",
       {},
       operands,
       calling<real>([]<class T>(typed_job<T> j) {
         return with_result<T>(j, [&](auto to) { return gb::dot(j.q, j.vector(0), j.vector(1), to); });
       }),
       expect_total},
      {"dotu",
       "n",
       {},
       operands,
       calling<complex>([](auto j) { return gb::dotu(j.q, j.vector(0), j.vector(1), j.element(2)); }),
       expect_total},
      {"dotc",
       "n",
       {},
       operands,
       calling<complex>([](auto j) { return gb::dotc(j.q, j.vector(0), j.vector(1), j.element(2)); }),
       expect_total},
      {"dsdot",
       "n",
       {},
       operands,
       calling<only_float>(
           [](auto j) { return gb::dsdot(j.q, j.vector(0), j.vector(1), j.template element<double>(2)); }),
       expect_total},
      {"sdsdot",
       "n",
       {},
       operands,
       calling<only_float>([](auto j) { return gb::sdsdot(j.q, j.alpha(), j.vector(0), j.vector(1), j.element(2)); }),
       expect_total},
      {"sum",
       "n",
       {},
       operands,
       calling([]<class T>(typed_job<T> j) {
         return with_result<T>(j, [&](auto to) { return gb::sum(j.q, j.vector(0), to); });
       }),
       expect_total},
      {"asum",
       "n",
       {},
       operands,
       calling([]<class T>(typed_job<T> j) {
         return with_result<gb::stored_real_t<T>>(j, [&](auto to) { return gb::asum(j.q, j.vector(0), to); });
       }),
       expect_total},
      {"nrm2",
       "n",
       {},
       operands,
       calling([]<class T>(typed_job<T> j) {
         return with_result<gb::stored_real_t<T>>(j, [&](auto to) { return gb::nrm2(j.q, j.vector(0), to); });
       }),
       expect_total},
      {"iamax",
       "n",
       {},
       operands,
       calling([](auto j) { return gb::iamax(j.q, j.vector(0), index_of(j)); }),
       expect_index},
      {"iamin",
       "n",
       {},
       operands,
       calling([](auto j) { return gb::iamin(j.q, j.vector(0), index_of(j)); }),
       expect_index},
      {"imax",
       "n",
       {},
       operands,
       calling<real>([](auto j) { return gb::imax(j.q, j.vector(0), index_of(j)); }),
       expect_index},
      {"imin",
       "n",
       {},
       operands,
       calling<real>([](auto j) { return gb::imin(j.q, j.vector(0), index_of(j)); }),
       expect_index},
  };
}

}  // namespace harness
