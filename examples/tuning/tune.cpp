// Tunes float GEMM for this program's own product, saves the outcome, and loads it as a later run would.
// usage: tune [RESULTS [SECONDS]]
#include <gpublas/gpublas.hpp>
#include <gpublas/tune.hpp>
#include <gpublas/tuning_file.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

int main(int argc, char** argv) try {
  const std::string results = argc > 1 ? argv[1] : "gpublas-tuning.jsonl";
  const double seconds = argc > 2 ? std::stod(argv[2]) : 30;
  const gb::queue q = gb::default_queue();

  // Small whole numbers, so that the right result is exact.
  constexpr std::size_t m = 96, n = 361, k = 150;
  std::vector<float> a(m * k), b(k * n), right(m * n);
  for (std::size_t i = 0; i < a.size(); ++i) a[i] = static_cast<float>(i % 7);
  for (std::size_t i = 0; i < b.size(); ++i) b[i] = static_cast<float>(i % 11);
  for (std::size_t i = 0; i < right.size(); ++i)
    for (std::size_t step = 0; step < k; ++step) right[i] += a[i % m + step * m] * b[step + i / m * k];
  const cl::Buffer a_buffer{q.commands(), a.begin(), a.end(), true}, b_buffer{q.commands(), b.begin(), b.end(), true};
  cl::Buffer c_buffer{q.context(), CL_MEM_READ_WRITE, right.size() * sizeof(float)};

  const auto multiply = [&](const gb::queue& r) {
    gb::gemm(r, 1, gb::col_major<float>(a_buffer, m, k), gb::col_major<float>(b_buffer, k, n), 0,
             gb::col_major<float>(c_buffer, m, n));
  };
  const auto fault = [&](const gb::queue& r) -> std::string {
    std::vector<float> c(right.size(), -1);
    cl::copy(r.commands(), c.begin(), c.end(), c_buffer);
    multiply(r);
    cl::copy(r.commands(), c_buffer, c.begin(), c.end());
    return c == right ? "" : "the product is wrong";
  };

  const gb::tuning_call call{.enqueue = multiply, .fault = fault};
  const gb::tuning_result found = gb::tune(q, "gemm", {.name = "my product", .timed = {call}}, {.seconds = seconds});
  std::cout << "before: " << to_string(found.before) << "\nafter:  " << gb::explain(q, multiply) << '\n';
  gb::append_tuning(results, found.chosen);

  const gb::queue later{q.commands()};
  const std::size_t sets = gb::load_tuning(later, results);
  std::cout << "loaded: " << gb::explain(later, multiply) << '\n';
  return sets == 1 && gb::explain(later, multiply).ends_with("(tuning file)") && fault(later).empty() ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
