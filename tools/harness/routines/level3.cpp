#include <gpublas/routines/level3/solve.hpp>
#include <gpublas/routines/level3/structured.hpp>
#include <gpublas/routines/level3/update.hpp>

#include "all.hpp"

namespace harness {
namespace {

bool is_left(const request& asked) { return asked.form[0] == 'L'; }
bool is_hermitian(const request& asked) { return asked.routine[0] == 'h'; }

/// For the square matrix on its side of an m x n one.
request square_of(request asked) {
  asked.sizes = {asked.sizes[is_left(asked) ? 0 : 1]};
  return asked;
}

operand random_if(bool is_read, operand x, random_source& random) {
  if (is_read) x.fill_randomly(random);
  return x;
}

operand general(const request& asked, char form) {
  return make_matrix(asked.type, asked.sizes[0], asked.sizes[1], form, asked.gaps);
}

/// A, B and C, for the letters side and uplo, and the forms of the three.
std::vector<operand> mirrored(const request& asked, random_source& random) {
  const structure kind = is_hermitian(asked) ? structure::hermitian : structure::symmetric;
  return {random_if(asked.alpha != 0.0,
                    triangle_for(square_of(asked), gb::storage::dense, kind, asked.form[1], asked.form[2]), random),
          random_if(asked.alpha != 0.0, general(asked, asked.form[3]), random),
          as_output(random_if(asked.beta != 0.0, general(asked, asked.form[4]), random))};
}

/// A and B, for the letters side, uplo, trans and diag, and the form of B.
std::vector<operand> triangular(const request& asked, random_source& random) {
  return {
      well_conditioned_triangle(square_of(asked), gb::storage::dense, std::string_view{asked.form}.substr(1), random),
      as_output(random_if(asked.alpha != 0.0 || asked.routine == "trsm", general(asked, asked.form[4]), random))};
}

number real_if(bool wanted, number value) { return wanted ? value.real() : value; }
number alpha_of_update(const request& asked) { return real_if(asked.routine == "herk", asked.alpha); }

/// A, B if there is one, and C. The letters are uplo and the form of A, then that of B (S is the same), and that of C.
std::vector<operand> update(const request& asked, random_source& random) {
  const bool has_product = alpha_of_update(asked) != 0.0, is_gemmt = asked.routine == "gemmt";
  std::vector<operand> x{random_if(has_product, general(asked, asked.form[1]), random)};
  if (asked.form.size() == 4)
    x.push_back(random_if(has_product,
                          is_gemmt ? make_matrix(asked.type, asked.sizes[1], asked.sizes[0], asked.form[2], asked.gaps)
                                   : general(asked, asked.form[asked.form[2] == 'S' ? 1 : 2]),
                          random));
  request result = asked;
  if (is_gemmt && asked.float_result) result.type = gb::precision::f32;
  const number beta = real_if(is_hermitian(asked), asked.beta);
  // With nothing to do, a Hermitian diagonal is left as it is.
  const bool is_idle = beta == 1.0 && (!has_product || asked.sizes[1] == 0);
  const structure kind = is_hermitian(asked) && !is_idle ? structure::hermitian : structure::symmetric;
  x.push_back(as_output(random_if(
      beta != 0.0, triangle_for(result, gb::storage::dense, kind, asked.form[0], asked.form.back()), random)));
  return x;
}

std::vector<expectation> expect_from_side(const job& work, std::size_t output, double effort) {
  const auto& x = work.operands;
  const std::size_t first = is_left(work.asked) ? 0 : 1;
  return expect_product(work.asked.alpha, x[first], x[1 - first], output == 1 ? 0 : work.asked.beta, x[output], effort);
}

std::vector<expectation> expect_gemmt(const job& work, std::size_t /*output*/, double effort) {
  const auto& x = work.operands;
  return expect_product(work.asked.alpha, x[0], x[1], work.asked.beta, x[2], effort);
}

std::vector<expectation> expect_update(const job& work, std::size_t output, double effort) {
  const operand &a = work.operands[0], &b = work.operands[output - 1], &c = work.operands[output];
  const auto mirror = [&](number value) { return is_hermitian(work.asked) ? std::conj(value) : value; };
  const number alpha = alpha_of_update(work.asked);
  std::vector<expectation> expected = expect_each(c, effort, 8 * output * a.columns, [&](std::size_t i, std::size_t j) {
    exact_sum first, second;
    for (std::size_t p = 0; p < a.columns; ++p) {
      first.add(a.get(i, p), mirror(b.get(j, p)));
      if (output == 2) second.add(b.get(i, p), mirror(a.get(j, p)));
    }
    return exact_sum{}
        .add_scaled(alpha, first)
        .add_scaled(mirror(alpha), second)
        .add_scaled(real_if(is_hermitian(work.asked), work.asked.beta), c.get(i, j));
  });
  for (expectation& each : expected)
    if (each.row == each.column && c.structure == structure::hermitian) each.value.imag(0);
  return expected;
}

/// With alpha = 0 the solution is 0, so B is what it was when the solution is added to it.
std::vector<expectation> expect_b(const job& work, const operand& solution, double effort) {
  const number alpha = work.asked.alpha;
  std::vector<expectation> expected = expect_residual(work.operands[0], solution, effort, is_left(work.asked));
  for (expectation& each : expected) {
    if (alpha == 0.0) {
      each = {each.row, each.column, work.operands[1].get(each.row, each.column) + solution.get(each.row, each.column),
              0};
    } else {
      each.value /= alpha;
      each.tolerance *= (std::abs(alpha.real()) + std::abs(alpha.imag())) / std::norm(alpha);
    }
  }
  return expected;
}

template <int Halves>
double flops_from_side(const job& work) {
  return flops_of_sizes(work) * static_cast<double>(work.operands[0].rows) * Halves / 2;
}

/// Calls `routine` with the triangle and B in the order of the job's side.
template <class T, class Routine>
cl::Event from_side(const typed_job<T>& j, const Routine& routine) {
  return is_left(j.work.asked) ? routine(j.triangle(0), j.matrix(1)) : routine(j.matrix(1), j.triangle(0));
}

template <class T>
cl::Event call_gemmt(const typed_job<T>& j) {
  if (!j.work.asked.float_result) return gb::gemmt(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(), j.triangle(2));
  return gb::gemmt(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(),
                   typed_job<gb::compute_t<T>>{j.q, j.work, j.on_device}.triangle(2));
}

}  // namespace

std::vector<routine> level3_routines() {
  using enum precisions;
  const std::string_view side = "LR", uplo = "UL", form = "NTCR";
  const std::vector<std::string_view> mirrored_options{side, uplo, form, form, form},
      triangular_options{side, uplo, form, "NU", form}, two_terms{uplo, form, "SNTCR", form};
  return {
      {"symm", "mn", mirrored_options, mirrored, calling([](auto j) {
         return from_side(j, [&](const auto& left, const auto& right) {
           return gb::symm(j.q, j.alpha(), left, right, j.beta(), j.matrix(2));
         });
       }),
       expect_from_side, flops_from_side<2>},
      {"hemm", "mn", mirrored_options, mirrored, calling<complex>([](auto j) {
         return from_side(j, [&](const auto& left, const auto& right) {
           return gb::hemm(j.q, j.alpha(), left, right, j.beta(), j.matrix(2));
         });
       }),
       expect_from_side, flops_from_side<2>},
      {"syrk",
       "nk",
       {uplo, form, form},
       update,
       calling([](auto j) { return gb::syrk(j.q, j.alpha(), j.matrix(0), j.beta(), j.triangle(1)); }),
       expect_update,
       flops_from_side<1>},
      {"herk",
       "nk",
       {uplo, form, form},
       update,
       calling<complex>(
           [](auto j) { return gb::herk(j.q, j.alpha().real(), j.matrix(0), j.beta().real(), j.triangle(1)); }),
       expect_update,
       flops_from_side<1>},
      {"syr2k", "nk", two_terms, update,
       calling([](auto j) { return gb::syr2k(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(), j.triangle(2)); }),
       expect_update, flops_from_side<2>},
      {"her2k", "nk", two_terms, update, calling<complex>([](auto j) {
         return gb::her2k(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta().real(), j.triangle(2));
       }),
       expect_update, flops_from_side<2>},
      {"gemmt",
       "nk",
       {uplo, form, form, form},
       update,
       calling([](auto j) { return call_gemmt(j); }),
       expect_gemmt,
       flops_from_side<1>},
      {"trmm", "mn", triangular_options, triangular, calling([](auto j) {
         return from_side(j,
                          [&](const auto& left, const auto& right) { return gb::trmm(j.q, j.alpha(), left, right); });
       }),
       expect_from_side, flops_from_side<1>},
      {"trsm", "mn", triangular_options, triangular, calling([](auto j) {
         return from_side(j,
                          [&](const auto& left, const auto& right) { return gb::trsm(j.q, j.alpha(), left, right); });
       }),
       nullptr, flops_from_side<1>, expect_b},
  };
}

}  // namespace harness
