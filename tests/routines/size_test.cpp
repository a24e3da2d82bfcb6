// Operands of more than 2^32 elements, a million members and a million calls, and the limits past them.
// [huge] is for a large GPU. [size] runs the same checks on small operands.

#include <cmath>
#include <fstream>
#include <gpublas/gpublas.hpp>
#include <map>

#include "../support/faults.hpp"
#include "../support/gemm.hpp"

namespace {

using gb::half;
using tests::shared_queue;

/// The elements of a matrix that are not 0, by row and column.
using marks = std::map<std::array<std::size_t, 2>, float>;

/// Small integers where three rows cross three columns. In a huge matrix they lie past 0, 2^31 and 2^32.
marks marks_for(std::size_t rows, std::size_t columns) {
  const auto lines = [](std::size_t size) {
    return size == 1 ? std::vector<std::size_t>{0} : std::vector<std::size_t>{1, size / 2 + 1, size - 2};
  };
  marks all;
  for (const std::size_t j : lines(columns))
    for (const std::size_t i : lines(rows)) all.emplace(std::array{i, j}, static_cast<float>(1 + all.size()));
  return all;
}

marks plus_product(marks sum, const marks& a, const marks& b) {
  for (const auto& [left, x] : a)
    for (const auto& [right, y] : b)
      if (left[1] == right[0]) sum[{left[0], right[1]}] += x * y;
  return sum;
}

template <class Place>
marks moved(const marks& given, const Place& place) {
  marks result;
  for (const auto& [at, value] : given) result[place(at[0], at[1])] = value;
  return result;
}

marks turned(const marks& a) {
  return moved(a, [](std::size_t i, std::size_t j) { return std::array{j, i}; });
}

/// Those at least `distance` below the diagonal.
marks below(marks a, std::size_t distance) {
  std::erase_if(a, [&](const auto& each) { return each.first[0] < each.first[1] + distance; });
  return a;
}

marks mirrored(const marks& a) {
  marks whole = below(a, 0);
  whole.merge(turned(whole));
  return whole;
}

void require(cl_int status) { gb::detail::check(status, "the test's own OpenCL call"); }

/// Runs one of the test's own kernels.
void launch(const char* name, const auto&... arguments) {
  static const cl::Program program = [] {
    cl::Program built{shared_queue().context(), R"(
      kernel void fill(global half* x, ulong first, ulong end, float value) {
        for (ulong i = first + get_global_id(0); i < end; i += get_global_size(0)) vstore_half(value, 0, x + i);
      }
      kernel void search(global const half* x, ulong size, volatile global uint* count, global ulong* places,
                         global float* values) {
        for (ulong i = get_global_id(0); i < size; i += get_global_size(0)) {
          if (vload_half(0, x + i) == 0) continue;
          const uint slot = atomic_inc(count);
          if (slot >= 40) return;
          places[slot] = i;
          values[slot] = vload_half(0, x + i);
        }
      })"};
    require(clBuildProgram(built.get(), 0, nullptr, "", nullptr, nullptr));
    return built;
  }();
  cl::Kernel kernel{program, name};
  cl_uint index = 0;
  (require(kernel.setArg(index++, arguments)), ...);
  require(shared_queue().commands().enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange{1U << 18U}));
}

/// A column-major matrix of halves that is filled and searched on the device, so its size costs the host nothing.
class sparse {
 public:
  sparse(std::size_t rows, std::size_t columns) : sparse{rows, columns, marks_for(rows, columns)} {}
  sparse(std::size_t rows, std::size_t columns, marks given, float elsewhere = 0, std::size_t offset = 0)
      : values{std::move(given)},
        buffer_{gb::detail::create("clCreateBuffer", clCreateBuffer, shared_queue().context().get(),
                                   cl_mem_flags{CL_MEM_READ_WRITE}, (offset + rows * columns) * sizeof(half), nullptr)},
        view_{gb::col_major<half>(buffer_, rows, columns, {}, offset)} {
    // NVIDIA's clEnqueueFillBuffer fails in buffers this large.
    launch("fill", buffer_, cl_ulong{0}, cl_ulong{offset + rows * columns}, elsewhere);
    for (const auto& [at, value] : values) {
      const cl_ulong place = offset + at[0] + at[1] * rows;
      launch("fill", buffer_, place, place + 1, value);
    }
  }

  /// NaN, so that an element that is not written shows.
  static sparse output(std::size_t rows, std::size_t columns) { return {rows, columns, {}, NAN}; }

  [[nodiscard]] const gb::matrix_view<half>& matrix() const { return view_; }
  [[nodiscard]] gb::vector_view<half> vector(std::ptrdiff_t increment = 1) const {
    return gb::vector<half>(buffer_, view_.rows * view_.columns, increment, view_.offset);
  }
  [[nodiscard]] gb::element_view<half> start() const { return gb::element<half>(buffer_, view_.offset); }

  /// What the device holds now, as far as the first few dozen marks.
  [[nodiscard]] marks found() const {
    const cl::Buffer count = tests::buffer_of<cl_uint>({0}), places = tests::buffer_of(std::vector<cl_ulong>(40)),
                     found_values = tests::buffer_of(std::vector<float>(40));
    launch("search", buffer_, cl_ulong{view_.rows * view_.columns}, count, places, found_values);
    const auto at = tests::contents<cl_ulong>(places);
    const auto value = tests::contents<float>(found_values);
    marks all;
    for (std::size_t i = std::min<std::size_t>(tests::contents<cl_uint>(count)[0], 40); i-- > 0;)
      all[{at[i] % view_.rows, at[i] / view_.rows}] = value[i];
    return all;
  }

  marks values;  ///< as given

 private:
  cl::Buffer buffer_;
  gb::matrix_view<half> view_;
};

std::string text_of(const marks& all) {
  std::string result;
  for (const auto& [at, value] : all)
    result += gb::detail::text("(", at[0], ", ", at[1], ")=", std::to_string(value), " ");
  return result;
}

void check_holds(const char* routine, const sparse& output, const marks& right) {
  INFO(routine);
  REQUIRE(!right.empty());
  CHECK(text_of(output.found()) == text_of(right));
}

void check_vectors(const gb::queue& q, std::size_t size) {
  const sparse x{size, 1}, y = sparse::output(size, 1);
  gb::axpby(q, 2, x.vector(), 0, y.vector());
  check_holds("axpby", y, plus_product({}, x.values, {{{0, 0}, 2}}));
  gb::copy(q, x.vector(-1), y.vector());
  const marks reversed = moved(x.values, [&](std::size_t i, std::size_t j) { return std::array{size - 1 - i, j}; });
  check_holds("copy", y, reversed);

  const cl::Buffer total = tests::buffer_of<float>({NAN}), index = tests::buffer_of<std::uint64_t>({0});
  gb::dot(q, x.vector(), y.vector(-1), gb::element<float>(total));
  CHECK(tests::contents<float>(total)[0] == 1 + 4 + 9);
  gb::iamax(q, x.vector(), gb::element<std::uint64_t>(index));
  CHECK(tests::contents<std::uint64_t>(index)[0] == size - 2);
}

void check_level2(const gb::queue& q, std::size_t n) {
  const sparse a{n, n}, x{n, 1};
  const auto check_product = [&](const char* routine, const marks& matrix, const auto& call) {
    const sparse y = sparse::output(n, 1);
    call(y.vector());
    check_holds(routine, y, plus_product({}, matrix, x.values));
  };
  check_product("gemv", a.values, [&](auto y) { gb::gemv(q, 1, a.matrix(), x.vector(), 0, y); });
  check_product("symv", mirrored(a.values), [&](auto y) { gb::symv(q, 1, lower(a.matrix()), x.vector(), 0, y); });

  const sparse b{n, 1, plus_product(x.values, below(a.values, 1), x.values)};
  gb::trsv(q, unit(lower(a.matrix())), b.vector());
  check_holds("trsv", b, x.values);

  const sparse c = sparse::output(n, n);
  gb::omatcopy(q, 1, transposed(a.matrix()), c.matrix());
  check_holds("omatcopy", c, turned(a.values));
  gb::ger(q, 1, x.vector(), x.vector(), c.matrix());
  check_holds("ger", c, plus_product(turned(a.values), x.values, turned(x.values)));
}

void check_packed_and_band(const gb::queue& q, std::size_t elements) {
  {
    const auto n = static_cast<std::size_t>(std::sqrt(2.0 * static_cast<double>(elements)));
    const marks whole = mirrored(marks_for(n, n));
    const sparse a{n * (n + 1) / 2, 1, moved(below(whole, 0), [](std::size_t i, std::size_t j) {
                     return std::array<std::size_t, 2>{i * (i + 1) / 2 + j, 0};
                   })};
    const sparse x{n, 1}, y = sparse::output(n, 1);
    gb::spmv(q, 1, upper(gb::col_major_packed<half>(a.matrix().buffer, n)), x.vector(), 0, y.vector());
    check_holds("spmv", y, plus_product({}, whole, x.values));
  }
  const std::size_t n = elements / 8;
  const sparse a{8, n}, x{n, 1}, y = sparse::output(n, 1);
  gb::gbmv(q, 1, gb::col_major_band<half>(a.matrix().buffer, n, n, 1, 6), x.vector(), 0, y.vector());
  marks band = moved(a.values, [](std::size_t line, std::size_t j) { return std::array{j + line - 6, j}; });
  std::erase_if(band, [&](const auto& each) { return each.first[0] >= n; });
  check_holds("gbmv", y, plus_product({}, band, x.values));
}

/// A, B and C are the large one in turn. With an offset, A must be packed.
void check_engines(const gb::queue& q, std::size_t side) {
  for (const auto& sizes :
       std::vector<std::array<std::size_t, 4>>{{side, 8, side}, {side, 8, side, 1}, {8, side, side}, {side, side, 8}}) {
    const std::size_t m = sizes[0], n = sizes[1], k = sizes[2];
    const sparse a{m, k, marks_for(m, k), 0, sizes[3]}, b{k, n};
    for (const gb::gemm_params& params : tests::engines_for(gb::precision::f16)) {
      INFO(m << "x" << n << "x" << k << " offset=" << sizes[3] << " " << to_string(params));
      const sparse c = sparse::output(m, n);
      const auto call = [&](const gb::queue& on) { gb::gemm(on, 1, a.matrix(), b.matrix(), 0, c.matrix()); };
      const gb::queue pinned = q.with(gb::make_pin<half>(params));
      call(pinned);
      const std::string choice = gb::explain(pinned, call);
      INFO(choice);
      CHECK(choice.ends_with("(pinned)"));
      check_holds("gemm", c, plus_product({}, a.values, b.values));
    }
  }
}

void check_level3(const gb::queue& q, std::size_t side) {
  for (const auto& [m, n] : {std::array<std::size_t, 2>{side, 8}, {64, side / 64 * side}}) {
    const marks x = marks_for(m, n);
    const sparse a{m, m}, b{m, n, plus_product(x, below(a.values, 1), x)};
    // One engine, or each class of shapes among the products is another build.
    gb::trsm(q.with(gb::make_pin<half>(tests::engines_for(gb::precision::f16).back())), 1, unit(lower(a.matrix())),
             b.matrix());
    check_holds("trsm", b, x);
  }
  const sparse a{side, side}, b{side, 8}, c = sparse::output(side, 8), columns = sparse::output(side, side);
  gb::symm(q, 1, lower(a.matrix()), b.matrix(), 0, c.matrix());
  check_holds("symm", c, plus_product({}, mirrored(a.values), b.values));
  gb::im2col(q, {.channels = side, .height = 64, .width = side / 64}, a.start(), columns.start());
  check_holds("im2col", columns, a.values);
}

/// `side` is a multiple of 64.
void check_all_families(std::size_t side) {
  const gb::queue& q = shared_queue();
  check_vectors(q, side * side + 3);
  check_level2(q, side);
  check_packed_and_band(q, side * side);
  check_engines(q, side);
  check_level3(q, side);
}

/// In pages, or 0 where the system does not say.
std::size_t resident_memory() {
  std::size_t total = 0, resident = 0;
  std::ifstream{"/proc/self/statm"} >> total >> resident;
  return resident;
}

}  // namespace

TEST_CASE("each family is right with more than 2^32 elements", "[.][huge]") {
  constexpr std::size_t side = 65600, bytes = (side + 1) * side * sizeof(half);
  static_assert((side - 2) * side > std::size_t{1} << 32U);
  const gb::device_facts& device = shared_queue().facts();
  if (device.max_buffer_bytes < bytes || device.global_bytes < 3 * bytes)
    return tests::skip("the device has no room for three buffers of 8.6 GB");
  check_all_families(side);
}

TEST_CASE("the checks for huge operands hold for small ones", "[.][size]") { check_all_families(640); }

TEST_CASE("batches of a million members are right", "[.][huge][size]") {
  constexpr std::size_t members = 1'000'003;
  constexpr gb::precision type = gb::precision::f16;
  for (harness::request asked : std::vector<harness::request>{{"axpy_batched", type, {2, members}},
                                                              {"gemm_strided_batched", type, {2, 1, 3, members}},
                                                              {"gemm_batched", type, {2, 1, 3, members}}}) {
    asked.beta = -0.5;
    asked.gaps = tests::guards;
    // Enough effort to compare every element.
    tests::check_job(shared_queue(), make_job(asked), 1e9);
  }
  const harness::job work = harness::make_job({"gemm_strided_batched", type, {8, 2, 8, members}});
  for (const gb::gemm_params& params : tests::engines_for(type)) {
    // A million work-groups with barriers take a CPU a minute.
    if (tests::builds_are_slow() && params.engine == gb::engine::portable) continue;
    const gb::queue q = shared_queue().with(gb::pinned{type, params});
    CHECK(tests::uses(params.engine, q, work));
    tests::check_job(q, work, 4e6);
  }
}

TEST_CASE("a million calls leave memory flat", "[.][endurance]") {
  if (resident_memory() == 0) return tests::skip("the system does not report resident memory");
  const std::array queues{shared_queue(), shared_queue().on(tests::out_of_order_queue().commands())};
  std::vector<harness::job> jobs;
  std::vector<std::vector<cl::Buffer>> buffers;
  // One launch, none, a symmetric product, a general one, and lists that are uploaded in each call.
  for (const char* routine : {"copy", "scal", "symv", "gemm", "axpy_batched"})
    buffers.push_back(upload(queues[0], jobs.emplace_back(harness::make_job({routine, gb::precision::f32, {4}}))));
  const auto call_thousands = [&](std::size_t thousands) {
    for (std::size_t round = 0; round < 10 * thousands; ++round) {
      const gb::queue& q = queues.at(round % 2);
      cl::Event done;
      for (std::size_t call = 0; call < 100; ++call) {
        const harness::job& work = jobs[call % jobs.size()];
        done = work.kind->call(q.after(done), work, buffers[call % jobs.size()]);
      }
      q.finish();
    }
  };
  const auto counts = [&] {
    // A queue lets go of finished uploads at its next one, so each then holds exactly one.
    for (const gb::queue& q : queues) jobs.back().kind->call(q, jobs.back(), buffers.back()).wait();
    return std::array{static_cast<std::size_t>(tests::held_references()), queues[0].usage().programs_built,
                      queues[0].usage().workspace_allocations, queues[1].usage().workspace_allocations};
  };
  call_thousands(50);
  const auto counts_before = counts();
  const std::size_t before = resident_memory();
  call_thousands(1000);
  CHECK(counts() == counts_before);
  // The smallest allocation, lost by only one of the five routines, would be 1,500 pages of 4 KiB.
  CHECK(resident_memory() <= before + 500);
}

TEST_CASE("each limit is the last size that is accepted", "[limits]") {
  const gb::queue& q = shared_queue();
  constexpr std::size_t most = gb::max_dimension;
  const cl::Buffer buffer = tests::buffer_of<float>({1, 1});
  const auto start = gb::element<float>(buffer);
  const auto check_limit = [&](const std::string& phrase, std::size_t limit, const auto& call) {
    INFO(phrase);
    // A rehearsal does no work. Operands that are not empty have an increment of 0.
    CHECK_NOTHROW(gb::explain(q, [&](const gb::queue& rehearsing) { call(rehearsing, limit); }));
    tests::check_error(gb::errc::too_large, {phrase, std::to_string(limit + 1)}, [&] { call(q, limit + 1); });
  };
  const auto none = gb::col_major<float>(buffer, 0, 0);
  check_limit("gemm: a", most, [&](const gb::queue& on, std::size_t k) {
    gb::gemm(on, 1, gb::col_major<float>(buffer, 0, k), gb::col_major<float>(buffer, k, 0), 0, none);
  });
  check_limit("sum: x", gb::max_vector_size,
              [&](const gb::queue& on, std::size_t n) { gb::sum(on, gb::vector<float>(buffer, n, 0), start); });
  check_limit("64-bit index", std::size_t{1} << 32U, [&](const gb::queue& on, std::size_t n) {
    gb::iamax(on, gb::vector<float>(buffer, n, 0), gb::element<std::uint32_t>(buffer));
  });
  check_limit("members", most, [&](const gb::queue& on, std::size_t count) {
    gb::gemm_strided_batched(on, 1, none, 0, none, 0, 0, none, 0, count);
  });
  check_limit("complex columns", most / 2, [&](const gb::queue& on, std::size_t k) {
    using complex = std::complex<float>;
    const std::vector<complex> one{1};
    const std::vector<std::size_t> zero{0};
    gb::gemm_batched(on, one, gb::col_major<complex>(buffer, 0, k), zero, gb::col_major<complex>(buffer, k, 0), zero,
                     one, gb::col_major<complex>(buffer, 0, 0), zero);
  });
  const auto convolve = [&](const gb::queue& on, const gb::convolution& shape, std::size_t images = 0) {
    gb::convgemm(on, shape, 0, images, start, start, start);
  };
  check_limit("images", most, [&](const gb::queue& on, std::size_t images) {
    convolve(on, {.channels = 0, .height = 1, .width = 1}, images);
  });
  check_limit("size of a patch", most, [&](const gb::queue& on, std::size_t channels) {
    convolve(on, {.channels = channels, .height = 1, .width = 1});
  });
  tests::check_error(gb::errc::too_large, {"pixels"}, [&] { convolve(q, {.height = 65536, .width = 32768}); });
  tests::check_error(gb::errc::too_large, {"patches"},
                     [&] { convolve(q, {.height = 2, .width = 2, .pad_height = 32767, .pad_width = 16383}); });
}
