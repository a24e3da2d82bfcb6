#pragma once
// The fallback chain through a table.

#include <algorithm>
#include <array>
#include <cstddef>

#include "../kernels/description.hpp"
#include "row.hpp"

namespace gpublas::db {

/// A table's rows for one precision, in the order that they are tried. A row that breaks a rule does not compile.
template <class Params, precision Type>
inline constexpr auto chain = [] {
  constexpr auto is_wanted = [](const row<Params>& each) { return each.precision == Type; };
  constexpr auto& all = table<Params>::rows;
  std::array<row<Params>, std::count_if(std::begin(all), std::end(all), is_wanted)> rows{};
  std::size_t count = 0;
  for (const scope where : all_scopes) {
    for (const row<Params>& each : all) {
      if (each.scope != where || !is_wanted(each)) continue;
      if (!detail::family<Params>::broken_rule(each.params, Type).empty()) detail::fail(errc::invalid_parameters);
      rows[count++] = each;
    }
  }
  return rows;
}();

template <class Params>
bool applies(const row<Params>& each, const device_facts& device, shape call) {
  if (each.shape != shape::any && each.shape != call) return false;
  switch (each.scope) {
    case scope::device: return each.key == device.name;
    case scope::architecture: return each.key == device.architecture;
    case scope::vendor: return each.key == device.vendor;
    case scope::type: return each.key == device.type;
    default: return true;
  }
}

}  // namespace gpublas::db
