#include "emit.hpp"

#include <fmt/core.h>

#include <gpublas/tuning_file.hpp>
#include <map>
#include <set>

#include "defaults.hpp"
#include "quoting.hpp"

namespace tuner {
namespace {

namespace fs = std::filesystem;
using gb::detail::kernel_family;

constexpr std::string_view heading =
    "#pragma once\n// Written by `gpublas-tuner emit` from tuning results. Do not edit.\n\n";

struct spelling {
  std::string_view enumerator, type;
};

spelling spelling_of(gb::precision type) {
  constexpr std::array<spelling, gb::all_precisions.size()> all{{{"f16", "half"},
                                                                 {"bf16", "bfloat16"},
                                                                 {"f32", "float"},
                                                                 {"f64", "double"},
                                                                 {"cf32", "std::complex<float>"},
                                                                 {"cf64", "std::complex<double>"}}};
  return all.at(static_cast<std::size_t>(type));
}

/// As in "{.engine = engine::cpu, .tile_m = 64}", in the order of the struct's fields.
std::string initializer(const kernel_family& kernel, const gb::detail::raw_params& params) {
  const gb::detail::raw_variant& variant = kernel.variant_of(params);
  std::map<std::size_t, std::string> fields;
  if (!kernel.variant_key.empty()) fields[0] = fmt::format(".{0} = {0}::{1}", kernel.variant_key, variant.name);
  for (const gb::detail::raw_knob& each : variant.knobs)
    fields[each.field] = fmt::format(".{} = {}", each.name, params[each.field]);
  std::string list;
  for (const auto& each : fields) list += (list.empty() ? "{" : ", ") + each.second;
  return list + '}';
}

std::vector<gb::tuning_record> read_all(const std::vector<std::string>& places) {
  std::vector<gb::tuning_record> records;
  for (const fs::path place : places) {
    std::vector<fs::path> files{place};
    if (fs::is_directory(place)) {
      files.assign(fs::directory_iterator{place}, {});
      std::erase_if(files, [](const fs::path& each) {
        return !gb::detail::equal_ignoring_case(each.extension().string(), ".jsonl");
      });
      std::sort(files.begin(), files.end());
    }
    for (const fs::path& file : files)
      for (gb::tuning_record& each : gb::read_tuning(file)) records.push_back(std::move(each));
  }
  return records;
}

void write_header(const fs::path& path, const std::string& code) {
  std::ofstream file{path, std::ios::binary};
  if (!(file << code).flush()) gb::detail::fail_on_file(path, std::strerror(errno));
  fmt::print("Wrote {}.\n", printable(path.string()));
}

}  // namespace

std::string database_header(std::span<const gb::tuning_record> records) {
  std::map<std::string_view, std::string> tables;
  for (const kernel_family& kernel : gb::detail::kernel_families()) {
    const std::vector<measured_row> rows = measured_rows(kernel, records);
    if (rows.empty()) continue;
    std::string& table = tables[kernel.name];
    table = fmt::format("\ntemplate <>\ninline constexpr std::array<row<{0}_params>, {1}> measured<{0}_params>{{{{\n",
                        kernel.name, rows.size());
    for (const measured_row& each : rows)
      table += fmt::format("    {{scope::{}, {}, precision::{}, shape::{}, {}}},\n", name(each.scope),
                           cpp_literal(each.key), spelling_of(each.type).enumerator, class_of(kernel, each.shape).name,
                           initializer(kernel, each.params));
    table += "}};\n";
  }
  std::string code{heading};
  for (const auto& each : tables) code += fmt::format("#include \"../kernels/{}/family.hpp\"\n", each.first);
  code += "#include \"row.hpp\"\n\nnamespace gpublas::db {\n\n// clang-format off\n";
  code += "template <class Params>\ninline constexpr std::array<row<Params>, 0> measured{};\n";
  for (const auto& each : tables) code += each.second;
  return code + "// clang-format on\n\n}  // namespace gpublas::db\n";
}

std::string pins_header(std::span<const gb::tuning_record> records) {
  std::map<std::string, std::set<std::string>> pins_by_device;
  for (const gb::tuning_record& each : gb::chosen_records(records)) {
    const kernel_family& kernel = gb::detail::find_family(each.kernel);
    pins_by_device[each.device.name].insert(
        fmt::format("    q = q.with(pin<{}, {}_params{}>, db::shape::{});\n", spelling_of(each.type).type, kernel.name,
                    initializer(kernel, to_params(kernel, each.parameters)), class_of(kernel, each.shape).name));
  }
  if (pins_by_device.empty())
    throw std::invalid_argument{"the results hold no chosen parameters, so there is nothing to pin"};
  std::string code{heading};
  code +=
      "#include <gpublas/gpublas.hpp>\n\nnamespace gpublas_pins {\n\n"
      "/// A copy of `q` with the pins for its device, if that was tuned.\n"
      "inline gpublas::queue pinned(gpublas::queue q) {\n  using namespace gpublas;\n  // clang-format off\n";
  for (const auto& [device, pins] : pins_by_device) {
    code += fmt::format("  if (q.facts().name == {}) {{\n", cpp_literal(device));
    for (const std::string& each : pins) code += each;
    code += "  }\n";
  }
  return code + "  // clang-format on\n  return q;\n}\n\n}  // namespace gpublas_pins\n";
}

void emit(const emit_options& options) {
  const std::vector<gb::tuning_record> records = read_all(options.results);
  if (!options.pins.empty()) write_header(options.pins, pins_header(records));
  if (options.out.empty()) return;
  fs::create_directories(options.out);
  write_header(fs::path{options.out} / "measured.hpp", database_header(records));
}

}  // namespace tuner
