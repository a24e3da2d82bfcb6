// A layer of a neural network in half precision: Y = gelu(X * transposed(W) + bias), in one product.
#include <cmath>
#include <gpublas/gpublas.hpp>
#include <iostream>
#include <random>
#include <vector>

namespace gb = gpublas;

int main() try {
  constexpr std::size_t tokens = 48, inputs = 768, outputs = 1024;
  std::mt19937 random{1};
  const auto normal = [&](std::size_t size, float spread) {
    std::vector<gb::half> values(size);
    for (gb::half& each : values) each = gb::half{std::normal_distribution<float>{0, spread}(random)};
    return values;
  };
  std::vector<gb::half> x = normal(tokens * inputs, 1), w = normal(outputs * inputs, 0.04F),
                        bias = normal(outputs, 0.5F), y(tokens * outputs);

  const gb::queue q = gb::default_queue();
  const auto upload = [&](std::vector<gb::half>& values) {
    return cl::Buffer{q.commands(), values.begin(), values.end(), false};
  };
  const cl::Buffer x_buffer = upload(x), w_buffer = upload(w), bias_buffer = upload(bias), y_buffer = upload(y);
  gb::gemm(q, 1, gb::row_major<gb::half>(x_buffer, tokens, inputs),
           transposed(gb::row_major<gb::half>(w_buffer, outputs, inputs)), 0,
           gb::row_major<gb::half>(y_buffer, tokens, outputs),
           {.column_bias = gb::vector<gb::half>(bias_buffer, outputs), .activation = gb::activation::gelu});
  cl::copy(q.commands(), y_buffer, y.begin(), y.end());

  std::size_t wrong = 0;
  for (std::size_t i = 0; i < tokens; ++i) {
    for (std::size_t j = 0; j < outputs; ++j) {
      double sum = bias[j];
      for (std::size_t p = 0; p < inputs; ++p) sum += x[i * inputs + p] * w[j * inputs + p];
      const double right = sum * std::erfc(-sum / std::sqrt(2.0)) / 2;
      wrong += std::abs(y[i * outputs + j] - right) < 1e-3 * std::abs(right) + 1e-4 ? 0 : 1;
    }
  }
  std::cout << q.facts().name << ": " << y.size() - wrong << " of " << y.size() << " outputs are right\n";
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
