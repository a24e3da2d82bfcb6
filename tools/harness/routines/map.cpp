#include <gpublas/routines/level1/batched.hpp>
#include <gpublas/routines/level2/matrix_sum.hpp>

#include "all.hpp"

namespace harness {
namespace {

/// The factors of the inputs, and of the old output, which is the last operand.
std::vector<number> factors(const request& asked) {
  const std::string& name = asked.routine;
  if (name == "scal") return {asked.alpha};
  if (name == "copy") return {1, 0};
  if (name == "geam") return {asked.alpha, asked.beta, 0};
  if (name == "had") return {asked.alpha, asked.alpha, asked.beta};
  return {asked.alpha, name == "axpby" ? asked.beta : name == "omatcopy" ? 0.0 : 1.0};
}

std::vector<operand> vectors(const request& asked, random_source& random) {
  std::vector<operand> x;
  for (const number factor : factors(asked))
    x.push_back(vector_for(asked, x.size(), asked.sizes[0], factor != 0.0, random));
  x.back().is_output = true;
  return x;
}

std::vector<operand> matrices(const request& asked, random_source& random) {
  std::vector<operand> x;
  for (const number factor : factors(asked)) {
    spacing gaps = asked.gaps;
    gaps.before += x.size() * asked.stagger;
    x.push_back(
        make_matrix(asked.type, asked.sizes[0], asked.sizes[1], asked.form.empty() ? 'N' : asked.form[x.size()], gaps));
    if (factor != 0.0) x.back().fill_randomly(random);
  }
  x.back().is_output = true;
  return x;
}

std::vector<expectation> expect_combination(const job& work, std::size_t output, double effort) {
  const std::vector<number> each = factors(work.asked);
  return expect_each(work.operands[output], effort, 0, [&](std::size_t i, std::size_t j) {
    exact_sum sum;
    for (std::size_t term = 0; term < each.size(); ++term) sum.add_scaled(each[term], work.operands[term].get(i, j));
    return sum;
  });
}

std::vector<expectation> expect_had(const job& work, std::size_t output, double effort) {
  const auto& x = work.operands;
  return expect_each(x[output], effort, 0, [&](std::size_t i, std::size_t /*j*/) {
    return exact_sum{}
        .add_scaled(work.asked.alpha, exact_sum{}.add(x[0].get(i), x[1].get(i)))
        .add_scaled(work.asked.beta, x[2].get(i));
  });
}

/// The members are the columns. Column j of y gets the j-th last column of x, times 1, -2 or 0 alphas.
number member_alpha(const job& work, std::size_t member) {
  return work.asked.alpha * std::array{1.0, -2.0, 1.0, 1.0, 0.0}[member % 5];
}

std::vector<expectation> expect_batch(const job& work, std::size_t output, double effort) {
  const auto& x = work.operands;
  return expect_each(x[output], effort, 0, [&](std::size_t i, std::size_t j) {
    return exact_sum{}.add_scaled(member_alpha(work, j), x[0].get(i, x[0].columns - 1 - j)).add_term(x[1].get(i, j));
  });
}

template <class T>
cl::Event call_batch(const typed_job<T>& j) {
  const auto x = j.matrix(0), y = j.matrix(1);
  std::vector<gb::compute_t<T>> alphas(y.columns);
  std::vector<std::size_t> x_offsets(y.columns), y_offsets(y.columns);
  for (std::size_t member = 0; member < y.columns; ++member) {
    alphas[member] = convert<gb::compute_t<T>>(member_alpha(j.work, member));
    x_offsets[member] = (x.columns - 1 - member) * x.column_stride();
    y_offsets[member] = member * y.column_stride();
  }
  const auto first_column = [](const gb::matrix_view<T>& a) {
    return gb::vector_view<T>{a.buffer, a.rows, static_cast<std::ptrdiff_t>(a.row_stride()), a.offset, a.conjugate};
  };
  return gb::axpy_batched(j.q, alphas, first_column(x), x_offsets, first_column(y), y_offsets);
}

}  // namespace

std::vector<routine> map_routines() {
  return {
      {"scal",
       "n",
       {},
       vectors,
       calling([](auto j) { return gb::scal(j.q, j.alpha(), j.vector(0)); }),
       expect_combination},
      {"copy",
       "n",
       {},
       vectors,
       calling([](auto j) { return gb::copy(j.q, j.vector(0), j.vector(1)); }),
       expect_combination},
      {"axpy",
       "n",
       {},
       vectors,
       calling([](auto j) { return gb::axpy(j.q, j.alpha(), j.vector(0), j.vector(1)); }),
       expect_combination},
      {"axpby",
       "n",
       {},
       vectors,
       calling([](auto j) { return gb::axpby(j.q, j.alpha(), j.vector(0), j.beta(), j.vector(1)); }),
       expect_combination},
      {"had",
       "n",
       {},
       vectors,
       calling([](auto j) { return gb::had(j.q, j.alpha(), j.vector(0), j.vector(1), j.beta(), j.vector(2)); }),
       expect_had},
      {"axpy_batched", "nb", {"NTCR", "NT"}, matrices, calling([](auto j) { return call_batch(j); }), expect_batch},
      {"omatcopy",
       "mn",
       {"NTCR", "NTCR"},
       matrices,
       calling([](auto j) { return gb::omatcopy(j.q, j.alpha(), j.matrix(0), j.matrix(1)); }),
       expect_combination},
      {"geam",
       "mn",
       {"NTCR", "NTCR", "NTCR"},
       matrices,
       calling([](auto j) { return gb::geam(j.q, j.alpha(), j.matrix(0), j.beta(), j.matrix(1), j.matrix(2)); }),
       expect_combination},
  };
}

}  // namespace harness
