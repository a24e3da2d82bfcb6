#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/reduce/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<reduce_params> {
  // clang-format off
  static constexpr row<reduce_params> rows[] = {
      {scope::type, "cpu", precision::f16, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
      {scope::type, "cpu", precision::bf16, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
      {scope::type, "cpu", precision::f32, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
      {scope::type, "cpu", precision::f64, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 512}},
      {scope::type, "cpu", precision::cf32, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
      {scope::type, "cpu", precision::cf64, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 512}},
      {scope::any, "", precision::f16, shape::any, {.items = 256, .run = 8, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::bf16, shape::any, {.items = 256, .run = 8, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::f32, shape::any, {.items = 256, .run = 4, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::f64, shape::any, {.items = 256, .run = 2, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::cf32, shape::any, {.items = 256, .run = 4, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::cf64, shape::any, {.items = 256, .run = 2, .runs = 8, .repeats = 4}},
      {scope::any, "", precision::f16, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 256}},
      {scope::any, "", precision::bf16, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 256}},
      {scope::any, "", precision::f32, shape::any, {.items = 1, .run = 4, .runs = 4, .repeats = 256}},
      {scope::any, "", precision::f64, shape::any, {.items = 1, .run = 2, .runs = 4, .repeats = 256}},
      {scope::any, "", precision::cf32, shape::any, {.items = 1, .run = 4, .runs = 4, .repeats = 256}},
      {scope::any, "", precision::cf64, shape::any, {.items = 1, .run = 2, .runs = 4, .repeats = 256}},
  };
  // clang-format on
};

}  // namespace gpublas::db
