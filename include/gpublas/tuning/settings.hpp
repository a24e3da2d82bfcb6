#pragma once
// Parameters as names and values, and the one way between them and the structs.

#include <algorithm>
#include <charconv>
#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "families.hpp"

namespace gpublas {

/// A parameter as the log prints it: {"tile_m", 64} or {"engine", "portable"}.
struct setting {
  std::string name, value;

  setting(std::string parameter, std::string word) : name{std::move(parameter)}, value{std::move(word)} {}
  setting(std::string parameter, std::integral auto number) : setting{std::move(parameter), std::to_string(number)} {}

  friend bool operator==(const setting&, const setting&) = default;
};

using settings = std::vector<setting>;

/// As in "engine=portable tile_m=64".
inline std::string to_string(const settings& given) {
  std::string result;
  for (const setting& each : given) result += detail::text(result.empty() ? "" : " ", each.name, "=", each.value);
  return result;
}

/// Reads "engine=portable tile_m=64", with blanks or commas between. A word without "=" has an empty value.
inline settings parse_settings(std::string_view words) {
  constexpr std::string_view gaps = ", \t\r\n";
  settings given;
  for (std::size_t at = words.find_first_not_of(gaps); at != std::string_view::npos;) {
    const std::string_view word = words.substr(at, words.find_first_of(gaps, at) - at);
    const std::size_t equals = std::min(word.find('='), word.size());
    given.emplace_back(std::string{word.substr(0, equals)},
                       std::string{word.substr(std::min(equals + 1, word.size()))});
    at = words.find_first_not_of(gaps, at + word.size());
  }
  return given;
}

namespace detail {

/// The one of `all` with this name in any letter case. If there is none, the error lists them.
template <class All>
const auto& find_named(const All& all, std::string_view wanted, std::string_view what) {
  std::string names;
  for (const auto& each : all) {
    if (equal_ignoring_case(each.name, trimmed(wanted))) return each;
    names += text(" ", each.name);
  }
  fail(errc::invalid_parameters, "there is no ", what, " \"", wanted, "\". The choices are", names);
}

inline const kernel_family& find_family(std::string_view kernel) {
  return find_named(kernel_families(), kernel, "kernel");
}

inline precision find_precision(std::string_view wanted) {
  struct named {
    std::string_view name;
    precision type;
  };
  std::array<named, all_precisions.size()> all{};
  for (std::size_t i = 0; i < all.size(); ++i) all[i] = {name(all_precisions[i]), all_precisions[i]};
  return find_named(all, wanted, "precision").type;
}

inline const shape_class& class_of(const kernel_family& kernel, db::shape shape) {
  for (const shape_class& each : kernel.shapes)
    if (each.shape == shape) return each;
  fail(errc::invalid_parameters, kernel.name, " has no such class of shapes");
}

/// Zero stands for a parameter that is not given, so it is no value.
inline int value_of(const setting& given) {
  const std::string digits = trimmed(given.value);
  int value = 0;
  const auto [end, status] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (status != std::errc{} || end != digits.data() + digits.size() || value < 1)
    fail(errc::invalid_parameters, given.name, " must be a whole number from 1 to 16384, not \"", given.value, "\"");
  return value;
}

inline bool names_variant(const kernel_family& kernel, const setting& given) {
  return !kernel.variant_key.empty() && equal_ignoring_case(trimmed(given.name), kernel.variant_key);
}

/// The engine or solver that is given, by name or by the number of its enumerator, or else `otherwise`.
inline const raw_variant& given_variant(const kernel_family& kernel, const settings& given,
                                        const raw_variant& otherwise) {
  for (const setting& each : given) {
    if (!names_variant(kernel, each)) continue;
    for (std::size_t i = 0; i < kernel.variants.size(); ++i)
      if (each.value == std::to_string(i)) return kernel.variants[i];
    return find_named(kernel.variants, each.value, kernel.variant_key);
  }
  return otherwise;  // NOLINT(bugprone-return-const-ref-from-parameter): variants are static
}

/// `params` with the given values in place of its own. The rules are not checked.
inline raw_params with_settings(const kernel_family& kernel, raw_params params, const settings& given) {
  for (auto each = given.begin(); each != given.end(); ++each) {
    if (std::any_of(given.begin(), each, [&](const setting& old) { return equal_ignoring_case(old.name, each->name); }))
      fail(errc::invalid_parameters, each->name, " is given twice");
    if (names_variant(kernel, *each)) continue;
    const std::size_t field = find_named(kernel.variant_of(params).knobs, each->name, "parameter").field;
    params[field] = value_of(*each);
  }
  return params;
}

/// With zeros for what is not given.
inline raw_params to_params(const kernel_family& kernel, const settings& given) {
  return with_settings(kernel, given_variant(kernel, given, kernel.variants[0]).blank, given);
}

inline settings to_settings(const kernel_family& kernel, const raw_params& params) {
  const raw_variant& variant = kernel.variant_of(params);
  settings all;
  if (!kernel.variant_key.empty()) all.emplace_back(std::string{kernel.variant_key}, std::string{variant.name});
  for (const raw_knob& each : variant.knobs) all.emplace_back(std::string{each.name}, params[each.field]);
  return all;
}

/// `params` with the kernel's defaults for its zeros. Throws if that breaks a rule, or does not fit `device`.
inline raw_params checked(const kernel_family& kernel, const raw_params& params, precision type,
                          const device_facts* device = nullptr) {
  const raw_params whole = kernel.completed(params, type);
  std::string_view reason = kernel.broken_rule(whole, type);
  if (reason.empty() && device != nullptr) reason = kernel.misfit(whole, type, *device);
  if (!reason.empty())
    fail(errc::invalid_parameters, kernel.name, " parameters ", to_string(to_settings(kernel, whole)), " in ",
         name(type), ": ", reason);
  return whole;
}

}  // namespace detail
}  // namespace gpublas
