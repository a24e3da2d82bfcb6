// gemm, alone and in batches, with or without an epilogue.

#include <cmath>
#include <gpublas/routines/level3/batched.hpp>

#include "../batch.hpp"
#include "all.hpp"

namespace harness {
namespace {

// The letters after the three for the operands' forms.
constexpr std::size_t bias_letter = 3, activation_letter = 4, shared_letter = 5, order_letter = 6;

char letter(const request& asked, std::size_t which) {
  const bool exists = which < asked.form.size() && (which >= shared_letter || !is_complex(asked.type));
  return exists ? asked.form[which] : 'N';
}

/// A, B and C, and the biases of rows and columns if the routine has an epilogue.
std::vector<operand> make_operands(const request& asked, random_source& random) {
  const std::size_t m = asked.sizes[0], n = asked.sizes[1], k = asked.sizes[2], count = batch_count(asked);
  const gb::precision result = asked.float_result ? gb::precision::f32 : asked.type;
  const auto members = [&](char name) {
    return letter(asked, shared_letter) == name ? std::min<std::size_t>(count, 1) : count;
  };
  std::vector<operand> x;
  x.push_back(make_batch(asked.type, m, k, members('A'), asked.form[0], asked.gaps, asked.stagger));
  x.push_back(make_batch(asked.type, k, n, members('B'), asked.form[1], asked.gaps, asked.stagger));
  x.push_back(as_output(make_batch(result, m, n, count, asked.form[2], asked.gaps, asked.stagger)));
  // What must not be read stays NaN.
  if (asked.alpha != 0.0) x[0].fill_randomly(random), x[1].fill_randomly(random);
  if (asked.beta != 0.0) x[2].fill_randomly(random);
  if (asked.form.size() <= bias_letter) return x;
  request biases = asked;
  biases.type = result;
  const char bias = letter(asked, bias_letter);
  x.push_back(vector_for(biases, 0, m, bias == 'R' || bias == 'B', random));
  x.push_back(vector_for(biases, 1, n, bias == 'C' || bias == 'B', random));
  return x;
}

template <gb::scalar Out>
gb::epilogue<Out> epilogue_of(const job& work, buffers on_device) {
  const auto bias = [&](std::size_t i) -> std::optional<gb::vector_view<Out>> {
    if (i >= work.operands.size() || !work.operands[i].is_input) return {};
    return work.operands[i].vector<Out>(on_device[i].get());
  };
  return {bias(3), bias(4),
          static_cast<gb::activation>(std::string_view{"NRG"}.find(letter(work.asked, activation_letter)))};
}

/// Calls `call(c, epilogue)` with the job's type of result.
template <class T, class Call>
cl::Event with_result(const typed_job<T>& j, const Call& call) {
  using wide = gb::compute_t<T>;
  if (j.work.asked.float_result) return call(j.template matrix<wide>(2), epilogue_of<wide>(j.work, j.on_device));
  return call(j.matrix(2), epilogue_of<T>(j.work, j.on_device));
}

template <class T>
cl::Event call_single(const typed_job<T>& j) {
  return with_result(j, [&](const auto& c, const auto& then) {
    return gb::gemm(j.q, j.alpha(), j.matrix(0), j.matrix(1), j.beta(), c, then);
  });
}

template <class T>
cl::Event call_strided(const typed_job<T>& j) {
  const auto& x = j.work.operands;
  return with_result(j, [&](const auto& c, const auto& then) {
    return gb::gemm_strided_batched(j.q, j.alpha(), j.matrix(0), x[0].stride, j.matrix(1), x[1].stride, j.beta(), c,
                                    x[2].stride, batch_count(j.work.asked), then);
  });
}

template <class T>
cl::Event call_listed(const typed_job<T>& j) {
  const auto& lists = listed_batch<gb::compute_t<T>>::of(j.work);
  return with_result(j, [&](const auto& c, const auto& then) {
    return gb::gemm_batched(j.q, lists.alphas, j.matrix(0), lists.offsets[0], j.matrix(1), lists.offsets[1],
                            lists.betas, c, lists.offsets[2], then);
  });
}

/// Neither activation changes by more than 1.13 times its argument.
void activate(expectation& wanted, char activation, gb::precision result) {
  const long double x = wanted.value.real();
  if (activation == 'R') wanted.value = x < 0 ? 0 : x;
  if (activation != 'G') return;
  wanted.value = x * std::erfc(-x / std::sqrt(2.0L)) / 2;
  // The tail is at most a half. It may be off by 5e-5 of itself for 16-bit results, and else by what OpenCL allows
  // erfc.
  const double of_curve = is_16_bit(result) ? 2.5e-5 : 18 * unit_roundoff(result);
  wanted.tolerance = 1.13 * wanted.tolerance + of_curve * static_cast<double>(std::abs(x));
}

std::vector<expectation> expect(const job& work, std::size_t /*output*/, double effort) {
  const request& asked = work.asked;
  const std::vector<operand>& x = work.operands;
  if (x.size() == 3) return expect_product(asked.alpha, x[0], x[1], asked.beta, x[2], effort);
  const std::size_t n = asked.sizes[1], k = asked.sizes[2];
  std::vector<expectation> expected = expect_each(x[2], effort, 8 * k, [&](std::size_t i, std::size_t j) {
    const batch_member member = member_with_output(work, j / n);
    exact_sum product, sum;
    for (std::size_t p = 0; p < k; ++p)
      product.add(x[0].get(i, member.of[0] * k + p), x[1].get(p, member.of[1] * n + j % n));
    sum.add_scaled(member.alpha, product).add_scaled(member.beta, x[2].get(i, j));
    return sum.add_scaled(x[3].is_input ? 1 : 0, x[3].get(i)).add_scaled(x[4].is_input ? 1 : 0, x[4].get(j % n));
  });
  for (expectation& each : expected) activate(each, letter(asked, activation_letter), x[2].data.type());
  return expected;
}

}  // namespace

bool is_shuffled(const request& asked) { return letter(asked, order_letter) == 'S'; }

batch_member member_with_output(const job& work, std::size_t output) {
  const request& asked = work.asked;
  const auto input = [&](std::size_t i, std::size_t step) { return (output + step) % work.operands[i].members; };
  if (!is_shuffled(asked)) return {{input(0, 0), input(1, 0), output}, asked.alpha, asked.beta};
  // Peers take one alpha and one beta for all members.
  const std::array<double, 3> factors{1, asked.is_repeated ? 1 : -0.5, asked.is_repeated ? 1.0 : 0.0};
  return {{input(0, 1), input(1, 2), output},
          asked.alpha * factors.at(output % 3),
          asked.beta * factors.at(output / 2 % 3)};
}

std::vector<routine> gemm_routines() {
  const std::string_view form = "NTCR", bias = "NRCB", activation = "NRG", shared = "NAB";
  const typed_call single = calling([](auto j) { return call_single(j); });
  return {
      {"gemm", "mnk", {form, form, form}, make_operands, single, expect, flops_of_sizes},
      {"gemm_epilogue",
       "mnk",
       {form, form, form, bias, activation},
       make_operands,
       {precisions::real, single.function},
       expect,
       flops_of_sizes},
      {"gemm_strided_batched",
       "mnkb",
       {form, form, form, bias, activation, shared},
       make_operands,
       calling([](auto j) { return call_strided(j); }),
       expect,
       flops_of_sizes},
      {"gemm_batched",
       "mnkb",
       {form, form, form, bias, activation, shared, "SE"},
       make_operands,
       calling([](auto j) { return call_listed(j); }),
       expect,
       flops_of_sizes},
  };
}

}  // namespace harness
