#pragma once
// Sets and reads kernel parameters at run time, as names and values. Names may be in any letter case.
// Each function throws errc::invalid_parameters for an unknown name or a broken rule, and then changes nothing.

#include <optional>
#include <string_view>
#include <vector>

#include "tuning/settings.hpp"

namespace gpublas {
namespace detail {

/// What an override starts from: the current choice, or for another engine the device's first row with that engine.
inline raw_params override_base(const queue& q, const kernel_family& kernel, precision type, db::shape shape,
                                const settings& given) {
  const raw_params current = kernel.first_fit(q, type, shape).params;
  const raw_variant& wanted = given_variant(kernel, given, kernel.variant_of(current));
  if (&wanted == &kernel.variant_of(current)) return current;
  for (const db::row<raw_params>& each : kernel.rows(type))
    if (&kernel.variant_of(each.params) == &wanted && db::applies(each, q.facts(), shape) &&
        kernel.misfit(each.params, type, q.facts()).empty())
      return each.params;
  return wanted.blank;
}

inline db::shape given_or_first(const kernel_family& kernel, std::optional<db::shape> shape) {
  return shape ? class_of(kernel, *shape).shape : kernel.shapes[0].shape;
}

}  // namespace detail

/// "gemm", "matvec" and so on.
inline std::vector<std::string_view> kernel_names() {
  std::vector<std::string_view> names;
  for (const detail::kernel_family& each : detail::kernel_families()) names.push_back(each.name);
  return names;
}

/// The first parameters that fit the device, for a class of shapes or else the kernel's first class. Nothing is built;
/// `explain` tells what a certain call gets.
inline settings retrieve_parameters(const queue& q, std::string_view kernel, precision type,
                                    std::optional<db::shape> shape = {}) {
  const detail::kernel_family& family = detail::find_family(kernel);
  return to_settings(family, family.first_fit(q, type, given_or_first(family, shape)).params);
}

/// From the next call on, `q` and all queues that share its programs try these parameters after a pin and before all
/// else: for one class of shapes, or for all. Those left out keep the values that retrieve_parameters gives.
/// Parameters that do not fit the device are an error too.
inline void override_parameters(const queue& q, std::string_view kernel, precision type, const settings& given,
                                std::optional<db::shape> shape = {}) {
  const detail::kernel_family& family = detail::find_family(kernel);
  const detail::raw_params base = override_base(q, family, type, given_or_first(family, shape), given);
  const detail::raw_params params = checked(family, with_settings(family, base, given), type, &q.facts());
  queue::internals::state(q).shared->preferred.add({origin::override, family.name, type, shape, params});
}

/// Forgets all overrides and loaded tuning files.
inline void reset_parameters(const queue& q) { queue::internals::state(q).shared->preferred.clear(); }

/// A copy of `q` with a pin that is given by names.
[[nodiscard]] inline queue with_pin(const queue& q, std::string_view kernel, precision type, const settings& given,
                                    std::optional<db::shape> shape = {}) {
  const detail::kernel_family& family = detail::find_family(kernel);
  const detail::raw_params params = to_params(family, given);
  checked(family, params, type);
  return queue::internals::with_pin(q, {origin::pin, family.name, type, shape, params});
}

/// The same settings for an interface that has only numbers: an engine or a solver is the number of its enumerator.
inline settings as_numbers(std::string_view kernel, settings given) {
  const detail::kernel_family& family = detail::find_family(kernel);
  const auto number = &given_variant(family, given, family.variants[0]) - family.variants.data();
  for (setting& each : given)
    if (names_variant(family, each)) each.value = std::to_string(number);
  return given;
}

}  // namespace gpublas
