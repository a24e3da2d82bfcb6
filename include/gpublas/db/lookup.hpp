#pragma once
// The fallback chain through a table.

#include <array>
#include <cstddef>

#include "../kernels/description.hpp"
#include "measured.hpp"
#include "row.hpp"

namespace gpublas::db {

/// A family's rows for one precision, in the order that they are tried: by scope, and within a scope the measured ones
/// before the table's. A row that breaks a rule does not compile.
template <class Params, precision Type>
inline constexpr auto chain = [] {
  constexpr auto for_each_row = [](const auto& visit) {
    for (const scope where : all_scopes)
      for (const detail::slice<row<Params>> part :
           {detail::slice<row<Params>>{measured<Params>}, {table<Params>::rows}})
        for (const row<Params>& each : part)
          if (each.scope == where && each.precision == Type) visit(each);
  };
  constexpr std::size_t size = [=] {
    std::size_t count = 0;
    for_each_row([&](const row<Params>& /*unused*/) { ++count; });
    return count;
  }();
  std::array<row<Params>, size> rows{};
  std::size_t count = 0;
  for_each_row([&](const row<Params>& each) {
    if (!detail::family<Params>::broken_rule(each.params, Type).empty()) detail::fail(errc::invalid_parameters);
    rows[count++] = each;
  });
  return rows;
}();

template <class Params>
bool is_for(const row<Params>& each, shape call) {
  return each.shape == shape::any || each.shape == call;
}

template <class Params>
bool applies(const row<Params>& each, const device_facts& device, shape call) {
  if (!is_for(each, call)) return false;
  switch (each.scope) {
    case scope::device: return each.key == device.name;
    case scope::architecture: return each.key == device.architecture;
    // AMD, Intel and Apple make CPUs too, and what suits their GPUs would be slow there.
    case scope::vendor: return each.key == device.vendor && device.type != "cpu";
    case scope::type: return each.key == device.type;
    default: return true;
  }
}

}  // namespace gpublas::db
