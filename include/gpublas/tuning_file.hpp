#pragma once
// Reads, writes and loads the tuner's results files. Needs nlohmann-json.

#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "tuning/record.hpp"

namespace gpublas {

/// A reader ignores fields that it does not know, so the version rises only when one changes its meaning.
inline constexpr int tuning_format = 1;
inline constexpr std::size_t max_tuning_file_bytes = std::size_t{256} << 20U, max_tuning_line_bytes = 65536;

/// Is told of each line that is passed over, as in "tuning.jsonl:12: why". It may throw.
using problem_handler = std::function<void(const std::string&)>;

inline void print_problem(const std::string& message) { std::fprintf(stderr, "gpublas: %s\n", message.c_str()); }

namespace detail {

using json = nlohmann::ordered_json;

/// A driver's text need not be UTF-8.
inline std::string dumped(const json& value) { return value.dump(-1, ' ', false, json::error_handler_t::replace); }

template <class Facts, class Visit>
void for_each_stored_fact(Facts& device, const Visit& visit) {
  visit("name", device.name);
  visit("vendor", device.vendor);
  visit("architecture", device.architecture);
  visit("type", device.type);
  visit("compute_units", device.compute_units);
  visit("max_group_items", device.max_group_items);
  visit("local_bytes", device.local_bytes);
  visit("nvidia_sm", device.nvidia_sm);
}

inline const json& field(const json& object, const char* key, bool (json::*is_of_kind)() const noexcept) {
  const auto found = object.find(key);
  if (found == object.end() || !((*found).*is_of_kind)())
    fail(errc::invalid_parameters, "\"", key, "\" is missing or of the wrong type");
  return *found;
}

inline std::string word(const json& object, const char* key) { return field(object, key, &json::is_string); }

inline double seconds_in(const json& object, const char* key) {
  const double seconds = object.contains(key) ? field(object, key, &json::is_number).get<double>() : 0;
  if (seconds < 0) fail(errc::invalid_parameters, "\"", key, "\" is negative");
  return seconds;
}

inline outcome find_outcome(const std::string& wanted) {
  for (std::size_t i = 0; i < outcome_names.size(); ++i)
    if (equal_ignoring_case(outcome_names[i], wanted)) return static_cast<outcome>(i);
  fail(errc::invalid_parameters, "there is no outcome \"", wanted, "\"");
}

inline device_facts device_in(const json& stored) {
  device_facts device;
  for_each_stored_fact(device, [&]<class Fact>(const char* key, Fact& fact) {
    fact = field(stored, key, std::is_integral_v<Fact> ? &json::is_number_unsigned : &json::is_string)
               .template get<Fact>();
  });
  return device;
}

/// Parameters that were added to a kernel after the line was written get the kernel's defaults.
inline settings parameters_in(const json& stored, const kernel_family& kernel, precision type) {
  settings given;
  for (const auto& each : stored.items()) {
    if (each.value().is_structured()) fail(errc::invalid_parameters, each.key(), " must be a number or a name");
    given.emplace_back(each.key(), each.value().is_string() ? each.value().get<std::string>() : each.value().dump());
  }
  return to_settings(kernel, checked(kernel, to_params(kernel, given), type));
}

/// Throws errc::invalid_parameters.
inline tuning_record parse_record(const std::string& line) {
  if (line.size() > max_tuning_line_bytes)
    fail(errc::invalid_parameters, "the line is longer than ", max_tuning_line_bytes, " bytes");
  // Copying a value recurses, so what lies deeper than any field is dropped.
  const auto is_shallow = [](int depth, json::parse_event_t /*unused*/, json& /*unused*/) { return depth < 8; };
  const json stored = json::parse(line, is_shallow, false);
  if (!stored.is_object()) fail(errc::invalid_parameters, "the line is damaged: it is not a JSON object");
  if (const json& format = field(stored, "format", &json::is_number_unsigned); format > tuning_format)
    fail(errc::invalid_parameters, "format ", format.dump(), " is newer than this release, which reads up to ",
         tuning_format);

  const kernel_family& kernel = find_family(word(stored, "kernel"));
  const precision type = find_precision(word(stored, "precision"));
  const json& device = field(stored, "device", &json::is_object);
  tuning_record record{device_in(device), word(device, "driver"), std::string{kernel.name}, type};
  record.shape = find_named(kernel.shapes, word(stored, "shape"), "class of shapes").shape;
  record.workload = word(stored, "workload");
  record.parameters = parameters_in(field(stored, "parameters", &json::is_object), kernel, type);
  record.outcome = find_outcome(word(stored, "outcome"));
  record.seconds = seconds_in(stored, "seconds");
  record.seconds_before = seconds_in(stored, "seconds_before");
  if (stored.contains("note")) record.note = word(stored, "note");
  if (record.outcome == outcome::timed && record.seconds == 0) fail(errc::invalid_parameters, "there is no time");
  return record;
}

/// Without the line's end.
inline std::string record_line(const tuning_record& record) {
  const kernel_family& kernel = find_family(record.kernel);
  json stored{{"format", tuning_format},
              {"kernel", kernel.name},
              {"precision", name(record.type)},
              {"shape", class_of(kernel, record.shape).name},
              {"outcome", name(record.outcome)}};
  for (const setting& each : record.parameters)
    stored["parameters"][each.name] = names_variant(kernel, each) ? json(each.value) : json(value_of(each));
  if (record.seconds != 0) stored["seconds"] = record.seconds;
  if (record.seconds_before != 0) stored["seconds_before"] = record.seconds_before;
  if (!record.note.empty()) stored["note"] = record.note.substr(0, 1000);
  stored["workload"] = record.workload;
  for_each_stored_fact(record.device, [&](const char* key, const auto& fact) { stored["device"][key] = fact; });
  stored["device"]["driver"] = record.driver;
  return dumped(stored);
}

[[noreturn]] inline void fail_on_file(const std::filesystem::path& path, std::string_view reason) {
  fail(errc::invalid_parameters, path.string(), ": ", reason);
}

inline std::string tuning_text(const std::filesystem::path& path) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(path, failure);
  if (failure) fail_on_file(path, failure.message());
  if (size > max_tuning_file_bytes)
    fail_on_file(path, text("it is larger than ", max_tuning_file_bytes >> 20U, " MiB"));
  std::string whole(size, '\0');
  std::ifstream file{path, std::ios::binary};
  if (!file.read(whole.data(), static_cast<std::streamsize>(size))) fail_on_file(path, std::strerror(errno));
  if (whole.starts_with("\xff\xfe") || whole.starts_with("\xfe\xff"))
    fail_on_file(path, "it is in UTF-16; save it as UTF-8");
  return whole;
}

/// Whether what follows a file's last line end is the start of a record whose writer was killed.
inline bool is_cut_short(std::string_view tail) {
  constexpr std::string_view start = "{\"format\":";
  return !tail.empty() && (tail.starts_with(start) || start.starts_with(tail)) && !json::accept(tail);
}

/// Text as it is after a trip through a file.
inline std::string as_read_back(const std::string& words) { return json::parse(dumped(words)); }

inline bool is_for_same_kernel(const tuning_record& a, const tuning_record& b) {
  return a.type == b.type && a.kernel == b.kernel && a.device.name == b.device.name;
}

}  // namespace detail

/// The sound lines of a file. Throws errc::invalid_parameters if it cannot be read, or is no results file at all.
inline std::vector<tuning_record> read_tuning(const std::filesystem::path& path,
                                              const problem_handler& on_problem = print_problem) {
  const std::string whole = detail::tuning_text(path);
  const bool is_foreign = whole.find("\"format\"") == std::string::npos;
  std::vector<tuning_record> records;
  std::size_t number = 0;
  for (std::size_t at = whole.starts_with("\xef\xbb\xbf") ? 3 : 0, end = 0; at < whole.size(); at = end + 1) {
    end = std::min(whole.find('\n', at), whole.size());
    const std::string line = detail::trimmed(std::string_view{whole}.substr(at, end - at));
    const std::string place = detail::text(path.string(), ":", ++number, ": ");
    if (line.empty()) continue;
    try {
      records.push_back(detail::parse_record(line));
    } catch (const error& failure) {
      const bool is_cut = end == whole.size() && detail::is_cut_short(line);
      if (!is_cut && is_foreign)
        detail::fail(errc::invalid_parameters, place, "this is not a results file of gpublas-tuner");
      on_problem(place + (is_cut ? "the last line is cut short" : failure.what()));
    }
  }
  return records;
}

/// Adds a line to a file, which it creates if need be. A last line that was cut short is replaced.
inline void append_tuning(const std::filesystem::path& path, const tuning_record& record) {
  std::string line = detail::record_line(record) + '\n';
  if (std::ifstream old{path, std::ios::binary}; old.seekg(-1, std::ios::end) && old.get() != '\n') {
    const std::string whole = detail::tuning_text(path);
    const std::size_t tail = whole.rfind('\n') + 1;
    if (detail::is_cut_short(std::string_view{whole}.substr(tail))) {
      std::filesystem::resize_file(path, tail);
    } else {
      line.insert(0, "\n");
    }
  }
  // One write, so that the lines of two processes do not mix.
  std::ofstream file{path, std::ios::binary | std::ios::app};
  if (!file.write(line.data(), static_cast<std::streamsize>(line.size())).flush())
    detail::fail_on_file(path, std::strerror(errno));
}

/// The records that count: for each device, kernel, precision and class the last that was chosen, unless its
/// parameters were found harmful since.
inline std::vector<tuning_record> chosen_records(std::span<const tuning_record> records) {
  std::vector<tuning_record> chosen;
  for (const tuning_record& each : records) {
    const bool is_chosen = each.outcome == outcome::chosen;
    if (!is_chosen && !is_harmful(each.outcome)) continue;
    std::erase_if(chosen, [&](const tuning_record& old) {
      return detail::is_for_same_kernel(old, each) &&
             (is_chosen ? old.shape == each.shape : old.parameters == each.parameters);
    });
    if (is_chosen) chosen.push_back(each);
  }
  return chosen;
}

/// Gives `q`, and all queues that share its programs, the parameters that were chosen for a device of its name.
/// Returns how many sets that is. They come after pins and overrides, and before the database.
inline std::size_t load_tuning(const queue& q, std::span<const tuning_record> records) {
  const std::string device = detail::as_read_back(q.facts().name);
  std::vector<detail::preference> found;
  for (const tuning_record& each : chosen_records(records)) {
    if (each.device.name != device && each.device.name != q.facts().name) continue;
    const detail::kernel_family& kernel = detail::find_family(each.kernel);
    found.push_back({origin::tuning_file, kernel.name, each.type, each.shape,
                     checked(kernel, to_params(kernel, each.parameters), each.type)});
  }
  for (const detail::preference& each : found) queue::internals::state(q).shared->preferred.add(each);
  return found.size();
}

/// The same from a file. If `on_problem` throws, nothing is loaded.
inline std::size_t load_tuning(const queue& q, const std::filesystem::path& path,
                               const problem_handler& on_problem = print_problem) {
  return load_tuning(q, read_tuning(path, on_problem));
}

}  // namespace gpublas
