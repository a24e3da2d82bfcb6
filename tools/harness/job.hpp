#pragma once
// A job is one call of a routine with all its data. A request says which job to make.

#include <any>
#include <array>
#include <cstdint>
#include <gpublas/runtime/queue.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "operand.hpp"

namespace harness {

struct request {
  std::string routine;
  gb::precision type = gb::precision::f32;
  std::vector<std::size_t> sizes{};
  std::string form{};         ///< a letter for each of the routine's options; missing ones get their first choice
  bool float_result = false;  ///< for 16-bit inputs
  number alpha = 1, beta = 0;
  spacing gaps{};
  std::uint64_t seed = 1;
  std::array<std::ptrdiff_t, 3> increments{1, 1, 1};  ///< of the vectors, in order
  std::array<bool, 3> conjugates{};                   ///< likewise
  std::size_t stagger = 0;   ///< each vector or term starts this much later than the one before
  bool is_repeated = false;  ///< the output will be the next call's input
};

/// As in "gemm float 64x64x8 NTN".
std::string to_string(const request& asked);

struct routine;

struct job {
  request asked;  ///< with every size and letter filled in, and alpha and beta rounded
  const routine* kind = nullptr;
  std::vector<operand> operands{};
  mutable std::any lists{};  ///< of a batch, once they are made
};

/// The right value of an output element, and how far each of its parts may be off.
struct expectation {
  std::size_t row, column;
  std::complex<long double> value;
  double tolerance;
};

using buffers = std::span<const cl::Buffer>;

enum class precisions { all, real, complex, only_float };

constexpr bool includes(precisions set, gb::precision type) {
  return set == precisions::only_float ? type == gb::precision::f32
                                       : set == precisions::all || is_complex(type) == (set == precisions::complex);
}

struct typed_call {
  precisions types;
  cl::Event (*function)(const gb::queue&, const job&, buffers);

  cl::Event operator()(const gb::queue& q, const job& work, buffers on_device) const {
    return function(q, work, on_device);
  }
};

/// A multiplication and an addition for each stored element of the largest operand.
double flops_of_one_pass(const job& work);
/// The same for each combination of the sizes.
double flops_of_sizes(const job& work);

struct routine {
  std::string_view name;
  std::string_view sizes;                 ///< a letter for each, as in "mnk"
  std::vector<std::string_view> options;  ///< the letters that each option allows
  std::vector<operand> (*make_operands)(const request&, random_source&);
  typed_call call;
  /// For all of an output, or for an even sample if that would take more than `effort` multiplications.
  std::vector<expectation> (*expect)(const job&, std::size_t output, double effort);
  double (*flops)(const job&) = flops_of_one_pass;
  /// In place of `expect` for a solve: what the output must have held before, given the solution.
  std::vector<expectation> (*expect_input)(const job&, const operand& solution, double effort) = nullptr;
  std::string_view group{};  ///< the heading that a chart has it under

  [[nodiscard]] bool has_only_vectors() const { return sizes == "n" && (options.empty() || name.starts_with("rot")); }
  [[nodiscard]] bool runs_on(const gb::device_facts& device, gb::precision type) const {
    return includes(call.types, type) && (device.has_double || !(is_double(type) || name.ends_with("sdot")));
  }
};

const routine& find_routine(std::string_view name);
std::span<const routine> all_routines();

/// Throws std::invalid_argument for a routine, size count or letter that does not exist.
request completed(request asked);
job make_job(const request& asked);

/// The least that a call must read and write.
double bytes_moved(const job& work);

/// The parameters that the call gets, and why.
std::string explain(const gb::queue& q, const job& work, buffers on_device);

std::vector<cl::Buffer> upload(const gb::queue& q, const job& work);
/// An array for each operand, empty unless it is an output.
std::vector<host_array> blank_results(const job& work);
/// Waits for `done`, and reads the outputs.
std::vector<host_array> download(const gb::queue& q, const job& work, buffers from, const cl::Event& done = {});

}  // namespace harness
