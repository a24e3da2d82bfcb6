#pragma once
// Builds kernels ahead of time, in parallel, so that first calls do not have to.

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gpublas.hpp"
#include "runtime/parallel.hpp"

namespace gpublas {

using queue_call = std::function<void(const queue&)>;

/// Builds the kernels that these calls need. They are run on several threads, and enqueue nothing.
inline void prebuild(const queue& q, std::span<const queue_call> calls) {
  detail::in_parallel(calls.size(), detail::build_threads(), [&](std::size_t i) { explain(q, calls[i]); });
}

namespace detail {

/// A call that needs some of the kernels of the routines it names.
struct sample_call {
  std::string_view routines;
  queue_call call;
};

/// All operands of the samples are views of one buffer of this many elements, which is never touched.
inline constexpr std::size_t sample_side = 2048, sample_elements = 2 * sample_side * sample_side;

template <scalar T>
void add_level1_samples(std::vector<sample_call>& all, cl_mem buffer) {
  const auto x = vector<T>(buffer, sample_elements);
  const auto one = element<T>(buffer);
  const auto real = element<stored_real_t<T>>(buffer);
  all.push_back({"scal copy axpy axpby had", [=](const queue& q) { copy(q, x, x); }});
  all.push_back({"swap rot rotm", [=](const queue& q) { swap(q, x, x); }});
  all.push_back({"axpy_batched", [=](const queue& q) {
                   const std::array<std::size_t, 1> offsets{};
                   axpy_batched<T>(q, std::array{compute_t<T>{1}}, x, offsets, x, offsets);
                 }});
  all.push_back({"dot dotu dotc", [=](const queue& q) { dotu(q, x, x, one); }});
  all.push_back({"sum asum", [=](const queue& q) { sum(q, x, one); }});
  all.push_back({"nrm2", [=](const queue& q) { nrm2(q, x, real); }});
  all.push_back({"iamax iamin imax imin", [=](const queue& q) { iamax(q, x, element<std::uint32_t>(buffer)); }});
  all.push_back({"dsdot sdsdot", [=]([[maybe_unused]] const queue& q) {
                   if constexpr (std::same_as<T, float>)
                     if (q.facts().has_double) sdsdot(q, 0, x, x, one);
                 }});
  all.push_back({"rotg", [=](const queue& q) { rotg(q, one, one, real, one); }});
  all.push_back({"rotmg", [=]([[maybe_unused]] const queue& q) {
                   if constexpr (real_scalar<T>) rotmg(q, one, one, one, one, one);
                 }});
}

template <scalar T>
void add_level2_samples(std::vector<sample_call>& all, cl_mem buffer) {
  const auto x = vector<T>(buffer, sample_side);
  const auto a = col_major<T>(buffer, sample_side, sample_side);
  const auto band = col_major_band<T>(buffer, sample_side, sample_side, 1, 1);
  constexpr std::string_view products = "gemv gbmv symv sbmv spmv hemv hbmv hpmv trmv tbmv tpmv";
  // With alpha = 0 a product only scales y.
  all.push_back({products, [=](const queue& q) { copy(q, x, x); }});
  all.push_back({products, [=](const queue& q) { gbmv(q, 1, band, x, 0, x); }});
  for (const std::size_t side : {sample_side, std::size_t{2}})
    all.push_back({"symv sbmv spmv hemv hbmv hpmv", [=](const queue& q) {
                     symv(q, 1, lower(a.block(0, 0, side, side)), vector<T>(buffer, side), 0, vector<T>(buffer, side));
                   }});
  for (const matrix_view<T>& either : {a, transposed(a)}) {
    all.push_back({"gemv gbmv trmv tbmv tpmv gemm", [=](const queue& q) { trmv(q, lower(either), x); }});
    all.push_back({"trsv tbsv tpsv", [=](const queue& q) { trsv(q, lower(either), x); }});
  }
  all.push_back({"ger geru gerc syr spr her hpr syr2 spr2 her2 hpr2 omatcopy geam",
                 [=](const queue& q) { omatcopy(q, 1, a, a); }});
  all.push_back({"omatcopy geam",
                 [=](const queue& q) { omatcopy(q, 1, row_major<T>(buffer, 2, 2, {}, 4), a.block(0, 0, 2, 2)); }});
}

/// The routines that are products of m x k and k x n, on operands in these orders.
template <scalar T>
void add_product_samples(std::vector<sample_call>& all, const matrix_view<T>& a, const matrix_view<T>& b,
                         const matrix_view<T>& c) {
  const std::array<compute_t<T>, 2> factors{1, 2};
  const std::array<std::size_t, 2> same{}, apart{0, c.rows * c.columns};
  all.push_back({"gemm gemm_strided_batched gemm_batched symm hemm trsm convgemm",
                 [=](const queue& q) { gemm(q, 1, a, b, 0, c); }});
  all.push_back(
      {"gemm_batched", [=](const queue& q) { gemm_batched(q, factors, a, same, b, same, factors, c, apart); }});
  // Any padding makes the images differ from their columns.
  const convolution shape{.channels = a.columns, .height = 1, .width = c.rows - 2, .pad_width = 1};
  const auto start = element<T>(c.buffer);
  all.push_back({"convgemm", [=](const queue& q) { convgemm(q, shape, c.columns, 1, start, start, start); }});
  if (c.rows == c.columns)
    all.push_back({"syrk herk syr2k her2k gemmt trmm", [=](const queue& q) { gemmt(q, 1, a, b, 0, lower(c)); }});
}

/// Each class of shapes in each order of the operands. The odd offset brings in the kernel that packs them.
template <scalar T>
void add_level3_samples(std::vector<sample_call>& all, cl_mem buffer) {
  const auto stored = [=](bool by_rows, std::size_t rows, std::size_t columns, std::size_t offset = 0) {
    return by_rows ? row_major<T>(buffer, rows, columns, {}, offset) : col_major<T>(buffer, rows, columns, {}, offset);
  };
  for (const auto [m, n, k, offset] : {std::array<std::size_t, 4>{2048, 2048, 256, 1},
                                       {1536, 1536, 64},
                                       {640, 640, 256},
                                       {4096, 96, 64},
                                       {2048, 16, 64},
                                       {2048, 16, 27},
                                       {16, 2048, 64},
                                       {128, 128, 128},
                                       {128, 128, 128, 1},
                                       {128, 128, 1024},
                                       {32, 32, 32},
                                       {8, 8, 8},
                                       {8, 8, 65536}})
    for (const int orders : {0, 1, 2, 3})
      add_product_samples(all, stored(orders % 2 != 0, m, k, offset), stored(orders / 2 != 0, k, n, offset),
                          stored(false, m, n));

  const matrix_view<T> a = stored(false, 8, 8);
  for (const std::size_t side : {8, 60, 100, 200, 1024}) {
    const matrix_view<T> square = stored(false, side, side);
    all.push_back({"symm hemm trmm", [=](const queue& q) { trmm(q, 1, lower(square), square); }});
    all.push_back({"trmm", [=](const queue& q) { trmm(q, 1, square, lower(square)); }});
  }
  for (const matrix_view<T>& sides : {a, stored(false, 8, sample_side)})
    all.push_back({"trsm", [=](const queue& q) { trsm(q, 1, lower(a), sides); }});
  all.push_back({"syr2k", [=](const queue& q) { syr2k(q, 1, a, a, 0, lower(a)); }});
  const auto start = element<T>(buffer);
  all.push_back({"im2col convgemm", [=](const queue& q) { im2col(q, {.height = 1, .width = 1}, start, start); }});
  all.push_back({"col2im", [=](const queue& q) { col2im(q, {.height = 1, .width = 1}, start, start); }});
}

inline bool has_word(std::string_view words, std::string_view word) {
  return contains_ignoring_case(text(" ", words, " "), text(" ", word, " "));
}

inline void build_samples(const queue& q, std::span<const sample_call> samples, std::span<const std::string> routines) {
  for (const std::string& routine : routines)
    if (std::none_of(samples.begin(), samples.end(),
                     [&](const auto& each) { return has_word(each.routines, routine); }))
      fail(errc::invalid_parameters, "fill_cache: there is no routine \"", routine, "\"");
  std::vector<queue_call> calls;
  for (const sample_call& each : samples) {
    const auto names_it = [&](const std::string& routine) { return has_word(each.routines, routine); };
    if (routines.empty() || std::any_of(routines.begin(), routines.end(), names_it)) calls.push_back(each.call);
  }
  prebuild(q, calls);
}

}  // namespace detail

/// Builds the kernels that `q` would choose for these routines, or for all, in the precisions T.
template <scalar... T>
  requires(sizeof...(T) > 0)
void fill_cache(const queue& q, const std::vector<std::string>& routines = {}) {
  const cl::Buffer buffer{detail::create("clCreateBuffer", clCreateBuffer, q.context().get(),
                                         cl_mem_flags{CL_MEM_READ_WRITE},
                                         detail::sample_elements * std::max({sizeof(T)...}), nullptr)};
  std::vector<detail::sample_call> samples;
  // The slowest builds go first, so that the threads end together.
  (detail::add_level3_samples<T>(samples, buffer.get()), ...);
  (detail::add_level2_samples<T>(samples, buffer.get()), ...);
  (detail::add_level1_samples<T>(samples, buffer.get()), ...);
  detail::build_samples(q, samples, routines);
}

/// The same in every precision that the device has. It is a template so that only its callers compile all routines.
template <std::same_as<queue> Queue>
void fill_cache(const Queue& q, const std::vector<std::string>& routines = {}) {
  fill_cache<float, half, bfloat16, std::complex<float>>(q, routines);
  if (q.facts().has_double) fill_cache<double, std::complex<double>>(q, routines);
}

}  // namespace gpublas
