#include "defaults.hpp"

#include <gpublas/tuning_file.hpp>
#include <map>
#include <set>

namespace tuner {
namespace {

using gb::db::scope;
using gb::detail::kernel_family;
using gb::detail::raw_params;

/// One device's results for one kernel, precision and class.
struct device_results {
  gb::device_facts device;
  raw_params chosen;
  std::map<raw_params, double> speeds{};  ///< of the sets that were right, with the chosen one at 1
};

using group = std::vector<const device_results*>;

device_results results_of(const kernel_family& kernel, const gb::tuning_record& choice,
                          std::span<const gb::tuning_record> records) {
  device_results found{choice.device, to_params(kernel, choice.parameters)};
  std::map<raw_params, double> seconds{{found.chosen, choice.seconds}};
  std::set<raw_params> harmful;
  for (const gb::tuning_record& each : records) {
    if (!gb::detail::is_for_same_kernel(each, choice)) continue;
    if (is_harmful(each.outcome)) harmful.insert(to_params(kernel, each.parameters));
    if (each.outcome == gb::outcome::timed && each.workload == choice.workload && each.driver == choice.driver)
      seconds[to_params(kernel, each.parameters)] = each.seconds;
  }
  // A set that seemed faster than the chosen one lost to it in the final.
  for (const auto& [params, time] : seconds)
    if (!harmful.contains(params)) found.speeds[params] = std::min(0.99, seconds[found.chosen] / time);
  found.speeds[found.chosen] = 1;
  return found;
}

/// Of the sets that were right on every device and fit them all, that with the best geometric mean of the speeds.
std::optional<raw_params> best_for_all(const kernel_family& kernel, gb::precision type, const group& members) {
  std::optional<raw_params> best;
  double best_product = 0;
  for (const auto& entry : members[0]->speeds) {
    double product = 1;
    for (const device_results* each : members) {
      const auto found = each->speeds.find(entry.first);
      const bool counts = found != each->speeds.end() && kernel.misfit(entry.first, type, each->device).empty();
      product *= counts ? found->second : 0;
    }
    if (product > best_product) best = entry.first, best_product = product;
  }
  return best;
}

std::string key_of(scope where, const gb::device_facts& device) {
  const std::string& key = where == scope::architecture ? device.architecture
                           : where == scope::vendor     ? device.vendor
                                                        : device.type;
  const gb::db::row<raw_params> row{where, key, {}, gb::db::shape::any, {}};
  return applies(row, device, gb::db::shape::any) ? key : "";
}

/// One architecture says too little about its vendor's others, and one vendor too little about all GPUs. Those keep
/// the careful rows of the tables.
bool is_varied_enough(scope where, const group& members) {
  std::set<std::string> architectures, vendors;
  for (const device_results* each : members) {
    architectures.insert(each->device.architecture.empty() ? each->device.name : each->device.architecture);
    vendors.insert(each->device.vendor);
  }
  return where == scope::architecture || (architectures.size() > 1 && (where == scope::vendor || vendors.size() > 1));
}

void add_rows(std::vector<measured_row>& rows, const kernel_family& kernel, gb::precision type, gb::db::shape shape,
              const std::map<std::string, device_results>& devices) {
  std::map<std::string, raw_params> by_architecture;
  for (const scope where : {scope::architecture, scope::vendor, scope::type}) {
    std::map<std::string, group> groups;
    for (const auto& entry : devices) groups[key_of(where, entry.second.device)].push_back(&entry.second);
    for (const auto& [key, members] : groups) {
      const auto best =
          key.empty() || !is_varied_enough(where, members) ? std::nullopt : best_for_all(kernel, type, members);
      if (best) rows.push_back({where, key, type, shape, *best});
      if (best && where == scope::architecture) by_architecture[key] = *best;
    }
  }
  // Each row costs every user compile time, so a device has none that only repeats its architecture's.
  for (const auto& [name, each] : devices) {
    const auto shared = by_architecture.find(each.device.architecture);
    if (shared == by_architecture.end() || shared->second != each.chosen)
      rows.push_back({scope::device, name, type, shape, each.chosen});
  }
}

}  // namespace

std::vector<measured_row> measured_rows(const kernel_family& kernel, std::span<const gb::tuning_record> records) {
  std::map<std::pair<gb::precision, gb::db::shape>, std::map<std::string, device_results>> all;
  for (const gb::tuning_record& each : gb::chosen_records(records))
    if (each.kernel == kernel.name) all[{each.type, each.shape}][each.device.name] = results_of(kernel, each, records);
  std::vector<measured_row> rows;
  for (const auto& [key, devices] : all) add_rows(rows, kernel, key.first, key.second, devices);
  // A row for any shape would hide those after it.
  const auto order = [](const measured_row& row) {
    return std::tuple{row.scope, row.key, row.type, row.shape == gb::db::shape::any, row.shape};
  };
  std::sort(rows.begin(), rows.end(), [&](const auto& a, const auto& b) { return order(a) < order(b); });
  return rows;
}

}  // namespace tuner
