#include "plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <harness/shape.hpp>

namespace tuner {
namespace {

using gb::detail::kernel_family;

bool selects(const std::vector<std::string>& names, std::string_view name) {
  return names.empty() || std::any_of(names.begin(), names.end(), [&](const std::string& each) {
           return gb::detail::equal_ignoring_case(each, name);
         });
}

/// How much use each gets is a judgement. The lists of families and of classes have the most used first.
double weight_of(const task& each) {
  using enum gb::precision;
  const double by_type = each.type == f32 ? 4 : each.type == f16 ? 3 : each.type == f64 ? 2 : 1;
  const bool is_gemm = each.kernel->name == "gemm";
  return by_type * (!is_gemm ? 1 : each.shape == each.kernel->shapes[0].shape ? 5 : 1.5);
}

std::vector<task> standard_tasks(const gb::queue& q, const selection& wanted) {
  std::vector<task> tasks;
  for (const kernel_family* kernel : wanted.families())
    for (const gb::detail::shape_class& each : kernel->shapes)
      for (const gb::precision type : wanted.types(q.facts()))
        if (selects(wanted.classes, each.name))
          tasks.push_back({kernel, type, each.shape, standard_calls(kernel->name, each.shape, type, q.facts())});
  return tasks;
}

/// The library says which kernel and class a call falls to. Calls that share both are tuned together.
void add_own_call(std::vector<task>& tasks, const gb::queue& q, const selection& wanted,
                  const harness::request& asked) {
  const gb::workload alone = make_workload(q, {{asked}});
  const std::vector<gb::detail::decision> made = gb::detail::decisions_of(q, alone.timed[0].enqueue);
  const auto found = std::find_if(made.rbegin(), made.rend(), [&](const gb::detail::decision& each) {
    return selects(wanted.kernels, each.kernel);
  });
  if (found == made.rend())
    throw std::invalid_argument{
        fmt::format("{} uses {}", to_string(asked),
                    made.empty() ? "no kernel that has parameters"
                                 : fmt::format("the kernel {}, which is not selected", made.back().kernel))};
  for (task& each : tasks)
    if (each.kernel->name == found->kernel && each.type == asked.type && each.shape == found->shape)
      return each.calls.timed.push_back(asked);
  tasks.push_back(
      {&gb::detail::find_family(found->kernel), asked.type, found->shape, calls_around({asked}, found->kernel)});
}

std::vector<task> own_tasks(const gb::queue& q, const selection& wanted) {
  std::vector<harness::request> all;
  for (const gb::precision type : wanted.precisions.empty() ? std::vector{gb::precision::f32} : wanted.types(q.facts()))
    for (const std::string& shape : wanted.shapes)
      for (const std::string& form : wanted.forms)
        all.push_back(for_timing({wanted.routine, type, harness::parse_shape(shape), form}, q.facts()));
  std::vector<task> tasks;
  for (const harness::request& asked : all) add_own_call(tasks, q, wanted, asked);
  return tasks;
}

}  // namespace

std::vector<gb::precision> selection::types(const gb::device_facts& facts) const {
  for (const std::string& each : precisions)
    if (is_double(gb::detail::find_precision(each)) && !facts.has_double)
      throw std::invalid_argument{fmt::format("{} has no {}", facts.name, each)};
  std::vector<gb::precision> all;
  for (const gb::precision type : gb::all_precisions)
    if (selects(precisions, name(type)) && (facts.has_double || !is_double(type))) all.push_back(type);
  return all;
}

std::vector<const kernel_family*> selection::families() const {
  for (const std::string& each : kernels) gb::detail::find_family(each);
  std::vector<const kernel_family*> all;
  std::vector<gb::detail::shape_class> shapes_of_all;
  for (const kernel_family& each : gb::detail::kernel_families()) {
    if (!selects(kernels, each.name)) continue;
    all.push_back(&each);
    for (const gb::detail::shape_class& one : each.shapes)
      if (std::none_of(shapes_of_all.begin(), shapes_of_all.end(), [&](auto old) { return old.name == one.name; }))
        shapes_of_all.push_back(one);
  }
  for (const std::string& each : classes) find_named(shapes_of_all, each, "class of shapes");
  return all;
}

std::string task::name() const {
  return fmt::format("{} {} {}", kernel->name, gb::name(type), class_of(*kernel, shape).name);
}

std::vector<task> make_plan(const gb::queue& q, const selection& wanted, std::span<const gb::tuning_record> earlier) {
  (void)wanted.families();
  std::vector<task> tasks = wanted.shapes.empty() ? standard_tasks(q, wanted) : own_tasks(q, wanted);
  for (task& each : tasks) each.weight = wanted.shapes.empty() ? weight_of(each) : 1;
  std::stable_sort(tasks.begin(), tasks.end(), [](const task& a, const task& b) { return a.weight > b.weight; });
  const std::string driver = gb::detail::driver_of(q);
  std::stable_partition(tasks.begin(), tasks.end(), [&](const task& each) {
    return std::none_of(
        earlier.begin(), earlier.end(), [&, workload = each.calls.name()](const gb::tuning_record& old) {
          return old.outcome == gb::outcome::chosen && old.workload == workload && old.kernel == each.kernel->name &&
                 old.device.name == q.facts().name && old.driver == driver;
        });
  });
  return tasks;
}

double share_of(std::span<const task> left, double seconds) {
  // Each task takes a few seconds to make its data and time the current choice, however little it is used.
  const auto count = static_cast<double>(left.size());
  const double fixed = std::min(6.0, seconds / count / 2);
  double weights = 0;
  for (const task& each : left) weights += each.weight;
  return fixed + (seconds - fixed * count) * left[0].weight / weights;
}

}  // namespace tuner
