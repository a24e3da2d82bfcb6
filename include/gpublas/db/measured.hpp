#pragma once
// Written by `gpublas-tuner emit` from tuning results. Do not edit.

#include "row.hpp"

namespace gpublas::db {

// clang-format off
template <class Params>
inline constexpr std::array<row<Params>, 0> measured{};
// clang-format on

}  // namespace gpublas::db
