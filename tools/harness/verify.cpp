#include "verify.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

namespace harness {
namespace {

using gb::detail::text;

operand with_data(operand x, const host_array& data) {
  x.data = data;
  return x;
}

bool agrees(double got, long double right, double tolerance, gb::precision type) {
  if (std::isnan(right)) return std::isnan(got);
  if (std::isinf(right)) return got == right;
  constexpr double half_overflow = 65520;
  if (type == gb::precision::f16 && std::isinf(got))
    return std::copysign(1.0, got) * right + tolerance >= half_overflow;
  return std::isfinite(got) && !(std::abs(got - right) > tolerance);
}

std::string describe(const expectation& wanted, number got) {
  std::ostringstream message;
  message.precision(17);
  message << "element (" << wanted.row << ", " << wanted.column << ") is " << got << ", not " << wanted.value << " +- "
          << wanted.tolerance;
  return message.str();
}

std::string stray_write(const operand& output, const host_array& result) {
  std::string fault;
  std::size_t gap_start = 0;
  const auto check_gap_until = [&](std::size_t end) {
    const unsigned char* differs = std::mismatch(result.at(gap_start), result.at(end), output.data.at(gap_start)).first;
    if (differs != result.at(end) && fault.empty())
      fault = text("array index ", static_cast<std::size_t>(differs - result.at(0)) / result.element_bytes(),
                   " is outside the output, and was written");
  };
  output.for_each_stretch([&](std::size_t first, std::size_t count) {
    check_gap_until(first);
    gap_start = first + count;
  });
  check_gap_until(result.size());
  return fault;
}

bool has_nan(const operand& output, const host_array& result) {
  bool found = false;
  output.for_each_stretch([&](std::size_t first, std::size_t count) { found = found || result.has_nan(first, count); });
  return found;
}

}  // namespace

judge::judge(const job& work, double effort) : work_{work}, effort_{effort}, expected_(work.operands.size()) {
  for (std::size_t i = 0; i < expected_.size(); ++i)
    if (work.operands[i].is_output && work.kind->expect != nullptr) expected_[i] = work.kind->expect(work, i, effort);
}

verdict judge::operator()(std::span<const host_array> results) const {
  verdict found;
  const auto note = [&](const std::string& fault) {
    if (found.fault.empty()) found.fault = fault;
  };
  long double error_squares = 0, right_squares = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    const operand& output = work_.operands[i];
    if (!output.is_output) continue;
    bool all_finite = true;
    const bool is_solve = work_.kind->expect_input != nullptr;
    for (const expectation& wanted :
         is_solve ? work_.kind->expect_input(work_, with_data(output, results[i]), effort_) : expected_[i]) {
      const number got = output.stored(is_solve ? output.data : results[i], wanted.row, wanted.column);
      const bool right = agrees(got.real(), wanted.value.real(), wanted.tolerance, output.data.type()) &&
                         (!is_complex(output.data.type()) ||
                          agrees(got.imag(), wanted.value.imag(), wanted.tolerance, output.data.type()));
      if (!right && found.fault.empty()) note(describe(wanted, got));
      if (std::isfinite(std::norm(wanted.value))) {
        error_squares += std::norm(std::complex<long double>{got} - wanted.value);
        right_squares += std::norm(wanted.value);
      } else {
        all_finite = false;
      }
    }
    // This covers the elements outside the sample too: outputs that are not read start as NaN.
    if ((all_finite || is_solve) && has_nan(output, results[i])) note("an element is NaN");
    note(stray_write(output, results[i]));
  }
  found.error = right_squares > 0 ? static_cast<double>(std::sqrt(error_squares / right_squares)) : 0;
  return found;
}

std::vector<host_array> run(const gb::queue& q, const job& work) {
  const std::vector<cl::Buffer> on_device = upload(q, work);
  return download(q, work, on_device, work.kind->call(q, work, on_device));
}

}  // namespace harness
