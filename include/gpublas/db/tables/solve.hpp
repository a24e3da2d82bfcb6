#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/solve/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<solve_params> {
  // clang-format off
  static constexpr row<solve_params> rows[] = {
      {scope::vendor, "nvidia", precision::f16, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
      {scope::vendor, "nvidia", precision::bf16, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
      {scope::vendor, "nvidia", precision::f32, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
      {scope::vendor, "nvidia", precision::f64, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
      {scope::vendor, "nvidia", precision::cf32, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
      {scope::vendor, "nvidia", precision::cf64, shape::any, {.solver = solver::chained, .block = 32, .items = 256}},
      {scope::type, "cpu", precision::f16, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::bf16, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::f32, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::f64, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 8}},
      {scope::type, "cpu", precision::cf32, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::cf64, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 8}},
      {scope::type, "cpu", precision::f16, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::bf16, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::f32, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::f64, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 8}},
      {scope::type, "cpu", precision::cf32, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 16}},
      {scope::type, "cpu", precision::cf64, shape::any, {.solver = solver::serial, .block = 1024, .panel = 512, .run = 8}},
      {scope::any, "", precision::f16, shape::any, {.solver = solver::blocks, .block = 64, .items = 256, .panel = 256}},
      {scope::any, "", precision::bf16, shape::any, {.solver = solver::blocks, .block = 64, .items = 256, .panel = 256}},
      {scope::any, "", precision::f32, shape::any, {.solver = solver::blocks, .block = 64, .items = 256, .panel = 256}},
      {scope::any, "", precision::f16, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::bf16, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::f32, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::f64, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::cf32, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::cf64, shape::any, {.solver = solver::blocks, .block = 32, .items = 128, .panel = 256}},
      {scope::any, "", precision::f16, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
      {scope::any, "", precision::bf16, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
      {scope::any, "", precision::f32, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
      {scope::any, "", precision::f64, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
      {scope::any, "", precision::cf32, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
      {scope::any, "", precision::cf64, shape::any, {.solver = solver::blocks, .block = 1, .items = 1, .panel = 64}},
  };
  // clang-format on
};

}  // namespace gpublas::db
