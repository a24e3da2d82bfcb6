#pragma once
// A row of the database: parameters for some devices, one precision and one class of shapes.

#include <array>
#include <string_view>

#include "../core/device.hpp"
#include "../core/precision.hpp"

namespace gpublas::db {

/// Which fact of a device a row's key is compared with. Narrower scopes are tried first.
enum class scope { device, architecture, vendor, type, any };

inline constexpr std::array all_scopes{scope::device, scope::architecture, scope::vendor, scope::type, scope::any};

/// Each family says which of its calls fall in which class.
enum class shape { any, gathered, tiny, shallow, small, wide, tall, thin, medium, large, matrix, symmetric };

template <class Params>
struct row {
  db::scope scope;
  std::string_view key;
  gpublas::precision precision;
  db::shape shape;
  Params params;
};

/// Specialised in tables/ for each parameter struct, with an array `rows`.
template <class Params>
struct table;

constexpr std::string_view name(scope where) {
  constexpr std::array names{"device", "architecture", "vendor", "type", "any"};
  return names[static_cast<std::size_t>(where)];
}

}  // namespace gpublas::db
