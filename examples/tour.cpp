// The shorter pieces of code in the manual: caches, parameters, structured views and a convolution.
#include <gpublas/fill_cache.hpp>
#include <gpublas/overrides.hpp>
#include <iostream>
#include <vector>

namespace gb = gpublas;

namespace {

template <class T>
cl::Buffer filled(const gb::queue& q, std::size_t size, T value) {
  std::vector<T> values(size, value);
  return {q.commands(), values.begin(), values.end(), false};
}

template <class T>
T first_of(const gb::queue& q, const cl::Buffer& buffer) {
  T value{};
  cl::copy(q.commands(), buffer, &value, &value + 1);
  return value;
}

bool builds_ahead(const gb::queue& q) {
  const cl::Buffer buffer = filled(q, 8, 1.0F);
  const auto x = gb::vector<float>(buffer, 8);
  const std::vector<gb::queue_call> my_calls{[&](const gb::queue& r) { gb::scal(r, 2, x); }};
  gb::fill_cache<float, gb::half>(q, {"dot", "gemv"});  // without precisions or names, all of them
  gb::prebuild(q, my_calls);                            // functions that take a queue and make calls
  const std::size_t built = q.usage().programs_built;
  my_calls[0](q);
  gb::clear_cache(q);
  return q.usage().programs_built == built && first_of<float>(q, buffer) == 2;
}

bool sets_parameters(const gb::queue& q, int items) {
  const cl::Buffer in = filled(q, 4, 1.0F), out = filled(q, 4, 0.0F);
  const auto a = gb::col_major<float>(in, 2, 2), b = a, c = gb::col_major<float>(out, 2, 2);
  const auto x = b.column(0), y = c.column(0);

  auto tiled = q.with(gb::pin<float, gb::gemm_params{.tile_m = 64, .tile_n = 128}>);
  auto portable = q.with(gb::pin<gb::half, gb::gemm_params{.engine = gb::engine::portable}>);
  auto late = q.with(gb::make_pin<double>(gb::matvec_params{.items = items}));  // checked at run time
  auto by_class = q.with(gb::pin<float, gb::gemm_params{.tile_m = 32}>, gb::db::shape::small);
  auto plain = q.with(gb::plain_float);  // no floats on the matrix units; all else from the database
  for (const gb::queue& each : {tiled, portable, late, by_class, plain}) gb::gemm(each, 1, a, b, 1, c);

  gb::override_parameters(q, "gemm", gb::precision::f32, {{"engine", "portable"}, {"tile_m", 64}});
  gb::settings now = gb::retrieve_parameters(q, "gemm", gb::precision::f32);  // each has a .name and a .value

  std::string text = gb::explain(q, [&](const gb::queue& r) { gb::gemv(r, 1, a, x, 0, y); });
  gb::choice<gb::gemm_params> made = gb::explain_gemm(q, a, b, c);  // .params, .origin, .scope, .passed_over
  std::cout << to_string(now) << '\n' << text << '\n' << to_string(made) << '\n';
  gb::reset_parameters(q);
  return made.origin == gb::origin::override && first_of<float>(q, out) == 10;
}

bool takes_triangles(const gb::queue& q) {
  constexpr std::size_t n = 3;
  const cl::Buffer a = filled(q, n * n, 1.0F), in = filled(q, n, 2.0F), out = filled(q, n, 0.0F);
  const auto x = gb::vector<float>(in, n), y = gb::vector<float>(out, n);
  gb::symv(q, 1, lower(gb::col_major<float>(a, n, n)), x, 0, y);
  gb::tpsv(q, unit(upper(gb::row_major_packed<float>(a, n))), x);
  return first_of<float>(q, out) == 6 && first_of<float>(q, in) == 0;
}

bool convolves(const gb::queue& q) {
  const gb::convolution shape{.channels = 64,
                              .height = 56,
                              .width = 56,
                              .kernel_height = 3,
                              .kernel_width = 3,
                              .pad_height = 1,
                              .pad_width = 1};
  const cl::Buffer images = filled(q, 2 * shape.image_size(), 1.0F),
                   kernels = filled(q, 128 * shape.patch_size(), 1.0F),
                   results = filled(q, shape.patches() * 2 * 128, 0.0F);
  gb::convgemm(q, shape, 128, 2, gb::element<float>(images), gb::element<float>(kernels), gb::element<float>(results));
  // A corner sees four pixels of each channel.
  return first_of<float>(q, results) == 4 * 64;
}

}  // namespace

int main() try {
  const gb::queue q = gb::default_queue({.workspace_cap = 64 << 20, .cache_dir = "gpublas-cache"});
  return builds_ahead(q) && sets_parameters(q, 64) && takes_triangles(q) && convolves(q) ? 0 : 1;
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
