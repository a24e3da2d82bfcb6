#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/transpose/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<transpose_params> {
  // clang-format off
  static constexpr row<transpose_params> rows[] = {
      {scope::type, "cpu", precision::f16, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::type, "cpu", precision::bf16, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::type, "cpu", precision::f32, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::type, "cpu", precision::f64, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::type, "cpu", precision::cf32, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::type, "cpu", precision::cf64, shape::any, {.items = 1, .tile = 32, .run = 8}},
      {scope::any, "", precision::f16, shape::any, {.items = 128, .tile = 64, .run = 4}},
      {scope::any, "", precision::bf16, shape::any, {.items = 128, .tile = 64, .run = 4}},
      {scope::any, "", precision::f32, shape::any, {.items = 128, .tile = 64, .run = 4}},
      {scope::any, "", precision::f64, shape::any, {.items = 256, .tile = 32, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.items = 256, .tile = 32, .run = 4}},
      {scope::any, "", precision::cf64, shape::any, {.items = 256, .tile = 32, .run = 2}},
      {scope::any, "", precision::f16, shape::any, {.items = 1, .tile = 2, .run = 2}},
      {scope::any, "", precision::bf16, shape::any, {.items = 1, .tile = 2, .run = 2}},
      {scope::any, "", precision::f32, shape::any, {.items = 1, .tile = 2, .run = 2}},
      {scope::any, "", precision::f64, shape::any, {.items = 1, .tile = 2, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.items = 1, .tile = 2, .run = 2}},
      {scope::any, "", precision::cf64, shape::any, {.items = 1, .tile = 2, .run = 2}},
  };
  // clang-format on
};

}  // namespace gpublas::db
