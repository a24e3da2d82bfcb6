#include "job.hpp"

#include <algorithm>
#include <cctype>
#include <gpublas/routines/checks.hpp>
#include <gpublas/runtime/choice.hpp>
#include <stdexcept>

namespace harness {
namespace {

using gb::detail::text;

number rounded(number value, gb::precision type) {
  host_array one{computed(type), 1};
  one.set(0, value);
  return one.get(0);
}

}  // namespace

const routine& find_routine(std::string_view name) {
  std::string names;
  for (const routine& each : all_routines()) {
    if (gb::detail::equal_ignoring_case(each.name, name)) return each;
    names += text(" ", each.name);
  }
  throw std::invalid_argument{text("there is no routine \"", name, "\". The routines are", names)};
}

std::string to_string(const request& asked) {
  std::string result = text(asked.routine, " ", name(asked.type), asked.float_result ? "-to-float" : "");
  for (std::size_t i = 0; i < asked.sizes.size(); ++i) result += text(i == 0 ? " " : "x", asked.sizes[i]);
  return asked.form.empty() ? result : text(result, " ", asked.form);
}

request completed(request asked) {
  const routine& kind = find_routine(asked.routine);
  asked.routine = kind.name;
  if (!includes(kind.call.types, asked.type))
    throw std::invalid_argument{text("there is no ", kind.name, " in ", name(asked.type))};
  if (asked.sizes.size() == 1) asked.sizes.assign(kind.sizes.size(), std::size_t{asked.sizes[0]});
  if (asked.sizes.size() != kind.sizes.size())
    throw std::invalid_argument{
        text(kind.name, " takes one size or ", kind.sizes.size(), " (", kind.sizes, "), not ", asked.sizes.size())};
  for (const std::size_t size : asked.sizes)
    if (size > gb::max_dimension)
      throw std::invalid_argument{text("size ", size, " is past the limit of ", gb::max_dimension)};
  if (asked.form.size() > kind.options.size())
    throw std::invalid_argument{
        text(kind.name, " has ", kind.options.size(), " options, but \"", asked.form, "\" has more letters")};
  for (std::size_t i = 0; i < kind.options.size(); ++i) {
    if (i == asked.form.size()) asked.form += kind.options[i][0];
    asked.form[i] = static_cast<char>(std::toupper(static_cast<unsigned char>(asked.form[i])));
    if (kind.options[i].find(asked.form[i]) == std::string_view::npos)
      throw std::invalid_argument{
          text("letter ", i + 1, " of \"", asked.form, "\" must be one of ", kind.options[i], " for ", kind.name)};
  }
  asked.float_result = asked.float_result && is_16_bit(asked.type);
  asked.alpha = rounded(asked.alpha, asked.type);
  asked.beta = rounded(asked.beta, asked.type);
  return asked;
}

job make_job(const request& asked) {
  job work{completed(asked), &find_routine(asked.routine)};
  random_source random{asked.seed};
  work.operands = work.kind->make_operands(work.asked, random);
  return work;
}

double bytes_moved(const job& work) {
  std::size_t bytes = 0;
  for (const operand& each : work.operands)
    bytes += each.stored_elements() * each.data.element_bytes() * ((each.is_input ? 1 : 0) + (each.is_output ? 1 : 0));
  return static_cast<double>(bytes);
}

std::string explain(const gb::queue& q, const job& work, buffers on_device) {
  return gb::explain(q, [&](const gb::queue& rehearsing) { work.kind->call(rehearsing, work, on_device); });
}

std::vector<cl::Buffer> upload(const gb::queue& q, const job& work) {
  std::vector<cl::Buffer> result;
  result.reserve(work.operands.size());
  for (const operand& each : work.operands)
    result.emplace_back(gb::detail::create("clCreateBuffer", clCreateBuffer, q.context().get(),
                                           cl_mem_flags{CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR}, each.data.bytes(),
                                           const_cast<unsigned char*>(each.data.at(0))));
  return result;
}

std::vector<host_array> blank_results(const job& work) {
  std::vector<host_array> results;
  results.reserve(work.operands.size());
  for (const operand& each : work.operands)
    results.emplace_back(each.data.type(), each.is_output ? each.data.size() : 0);
  return results;
}

std::vector<host_array> download(const gb::queue& q, const job& work, buffers from, const cl::Event& done) {
  if (done.get() != nullptr) gb::detail::check(done.wait(), "waiting for the call");
  std::vector<host_array> results = blank_results(work);
  for (std::size_t i = 0; i < from.size(); ++i)
    if (results[i].size() != 0)
      gb::detail::check(q.commands().enqueueReadBuffer(from[i], CL_TRUE, 0, results[i].bytes(), results[i].at(0)),
                        "reading a result");
  return results;
}

}  // namespace harness
