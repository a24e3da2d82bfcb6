#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/matvec/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<matvec_params> {
  // clang-format off
  static constexpr row<matvec_params> rows[] = {
      {scope::architecture, "simd512", precision::f16, shape::any, {.items = 1, .run = 16, .runs = 8, .repeats = 512}},
      {scope::architecture, "simd512", precision::bf16, shape::any, {.items = 1, .run = 16, .runs = 8, .repeats = 512}},
      {scope::architecture, "simd512", precision::f32, shape::any, {.items = 1, .run = 16, .runs = 8, .repeats = 512}},
      {scope::architecture, "simd512", precision::f64, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::architecture, "simd512", precision::cf32, shape::any, {.items = 1, .run = 16, .runs = 8, .repeats = 512}},
      {scope::architecture, "simd512", precision::cf64, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::f16, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::bf16, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::f32, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::f64, shape::any, {.items = 1, .run = 4, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::cf32, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
      {scope::type, "cpu", precision::cf64, shape::any, {.items = 1, .run = 4, .runs = 8, .repeats = 512}},
      {scope::any, "", precision::f16, shape::any, {.items = 128, .run = 8, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::bf16, shape::any, {.items = 128, .run = 8, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::f32, shape::any, {.items = 128, .run = 4, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::f64, shape::any, {.items = 128, .run = 2, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::cf32, shape::any, {.items = 128, .run = 4, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::cf64, shape::any, {.items = 128, .run = 2, .runs = 4, .repeats = 1}},
      {scope::any, "", precision::f16, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 16}},
      {scope::any, "", precision::bf16, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 16}},
      {scope::any, "", precision::f32, shape::any, {.items = 1, .run = 4, .runs = 4, .repeats = 16}},
      {scope::any, "", precision::f64, shape::any, {.items = 1, .run = 2, .runs = 4, .repeats = 16}},
      {scope::any, "", precision::cf32, shape::any, {.items = 1, .run = 4, .runs = 4, .repeats = 16}},
      {scope::any, "", precision::cf64, shape::any, {.items = 1, .run = 2, .runs = 4, .repeats = 16}},
  };
  // clang-format on
};

}  // namespace gpublas::db
