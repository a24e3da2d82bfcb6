#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/trsm/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<trsm_params> {
  // clang-format off
  static constexpr row<trsm_params> rows[] = {
      {scope::type, "cpu", precision::f16, shape::any, {.block = 128, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::bf16, shape::any, {.block = 128, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::f32, shape::any, {.block = 128, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::cf32, shape::any, {.block = 64, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::f64, shape::any, {.block = 128, .items = 1, .team = 1, .run = 4}},
      {scope::type, "cpu", precision::cf64, shape::any, {.block = 64, .items = 1, .team = 1, .run = 4}},
      {scope::type, "cpu", precision::f16, shape::any, {.block = 64, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::bf16, shape::any, {.block = 64, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::f32, shape::any, {.block = 64, .items = 1, .team = 1, .run = 8}},
      {scope::type, "cpu", precision::f64, shape::any, {.block = 32, .items = 1, .team = 1, .run = 4}},
      {scope::type, "cpu", precision::cf64, shape::any, {.block = 32, .items = 1, .team = 1, .run = 4}},
      {scope::any, "", precision::f16, shape::any, {.block = 64, .items = 128, .team = 8, .run = 2}},
      {scope::any, "", precision::bf16, shape::any, {.block = 64, .items = 128, .team = 8, .run = 2}},
      {scope::any, "", precision::f32, shape::any, {.block = 64, .items = 128, .team = 8, .run = 2}},
      {scope::any, "", precision::f64, shape::any, {.block = 64, .items = 128, .team = 8, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.block = 64, .items = 128, .team = 8, .run = 2}},
      {scope::any, "", precision::f64, shape::any, {.block = 32, .items = 64, .team = 4, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.block = 32, .items = 64, .team = 4, .run = 2}},
      {scope::any, "", precision::cf64, shape::any, {.block = 32, .items = 64, .team = 4, .run = 2}},
      {scope::any, "", precision::f16, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
      {scope::any, "", precision::bf16, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
      {scope::any, "", precision::f32, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
      {scope::any, "", precision::f64, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
      {scope::any, "", precision::cf64, shape::any, {.block = 2, .items = 1, .team = 1, .run = 2}},
  };
  // clang-format on
};

}  // namespace gpublas::db
