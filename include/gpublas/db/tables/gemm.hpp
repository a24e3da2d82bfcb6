#pragma once
// Within a scope, earlier rows are tried first. The last row of each precision runs on any device.

#include "../../kernels/gemm/family.hpp"
#include "../row.hpp"

namespace gpublas::db {

template <>
struct table<gemm_params> {
  // clang-format off
  static constexpr row<gemm_params> rows[] = {
      {scope::architecture, "sm_90", precision::f16, shape::large, {.engine = engine::hopper, .tile_m = 256, .tile_n = 128, .tile_k = 64, .stages = 4}},
      {scope::architecture, "sm_90", precision::bf16, shape::large, {.engine = engine::hopper, .tile_m = 256, .tile_n = 128, .tile_k = 64, .stages = 4}},
      {scope::architecture, "sm_90", precision::f32, shape::large, {.engine = engine::hopper, .tile_m = 128, .tile_n = 128, .tile_k = 64, .stages = 2}},
      {scope::architecture, "sm_90", precision::cf32, shape::large, {.engine = engine::hopper, .tile_m = 64, .tile_n = 128, .tile_k = 32, .stages = 2}},
      {scope::architecture, "sm_90", precision::f32, shape::large, {.engine = engine::portable, .tile_m = 128, .tile_n = 128, .tile_k = 16, .block_m = 8, .block_n = 16, .run = 4}},
      {scope::architecture, "sm_90", precision::f64, shape::large, {.engine = engine::warp, .tile_m = 128, .tile_n = 128, .tile_k = 32, .block_m = 32, .block_n = 64, .stages = 3}},
      {scope::architecture, "sm_90", precision::cf64, shape::large, {.engine = engine::warp, .tile_m = 64, .tile_n = 128, .tile_k = 8, .block_m = 16, .block_n = 64, .stages = 4}},
      {scope::architecture, "sm_90", precision::f64, shape::any, {.engine = engine::warp, .tile_m = 64, .tile_n = 64, .tile_k = 16, .block_m = 32, .block_n = 32, .stages = 2}},
      {scope::architecture, "sm_90", precision::cf64, shape::any, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 8, .block_m = 16, .block_n = 32, .stages = 2}},
      {scope::architecture, "sm_80", precision::f64, shape::any, {.engine = engine::warp, .tile_m = 64, .tile_n = 64, .tile_k = 16, .block_m = 32, .block_n = 32, .stages = 2}},
      {scope::architecture, "sm_80", precision::cf64, shape::any, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 8, .block_m = 16, .block_n = 32, .stages = 2}},
      {scope::architecture, "simd512", precision::f16, shape::any, {.engine = engine::cpu, .tile_m = 256, .tile_n = 528, .tile_k = 192, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::bf16, shape::any, {.engine = engine::cpu, .tile_m = 256, .tile_n = 528, .tile_k = 192, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::f32, shape::any, {.engine = engine::cpu, .tile_m = 256, .tile_n = 528, .tile_k = 192, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::f64, shape::any, {.engine = engine::cpu, .tile_m = 192, .tile_n = 264, .tile_k = 192, .block_m = 32, .block_n = 6, .run = 8}},
      {scope::architecture, "simd512", precision::cf32, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 384, .tile_k = 128, .block_m = 32, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::cf64, shape::any, {.engine = engine::cpu, .tile_m = 96, .tile_n = 264, .tile_k = 96, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::architecture, "simd512", precision::f16, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 128, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::bf16, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 128, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::f32, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 128, .block_m = 64, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::f64, shape::any, {.engine = engine::cpu, .tile_m = 96, .tile_n = 144, .tile_k = 128, .block_m = 32, .block_n = 6, .run = 8}},
      {scope::architecture, "simd512", precision::cf32, shape::any, {.engine = engine::cpu, .tile_m = 64, .tile_n = 192, .tile_k = 64, .block_m = 32, .block_n = 6, .run = 16}},
      {scope::architecture, "simd512", precision::cf64, shape::any, {.engine = engine::cpu, .tile_m = 48, .tile_n = 144, .tile_k = 64, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::vendor, "nvidia", precision::f16, shape::large, {.engine = engine::warp, .tile_m = 128, .tile_n = 128, .tile_k = 32, .block_m = 64, .block_n = 64, .stages = 2}},
      {scope::vendor, "nvidia", precision::bf16, shape::large, {.engine = engine::warp, .tile_m = 128, .tile_n = 128, .tile_k = 32, .block_m = 64, .block_n = 64, .stages = 2}},
      {scope::vendor, "nvidia", precision::f16, shape::small, {.engine = engine::warp, .tile_m = 64, .tile_n = 64, .tile_k = 32, .block_m = 32, .block_n = 32, .stages = 4}},
      {scope::vendor, "nvidia", precision::bf16, shape::small, {.engine = engine::warp, .tile_m = 64, .tile_n = 64, .tile_k = 32, .block_m = 32, .block_n = 32, .stages = 4}},
      {scope::type, "cpu", precision::f16, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::bf16, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::f32, shape::any, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::f64, shape::any, {.engine = engine::cpu, .tile_m = 96, .tile_n = 144, .tile_k = 128, .block_m = 8, .block_n = 6, .run = 4}},
      {scope::type, "cpu", precision::cf32, shape::any, {.engine = engine::cpu, .tile_m = 64, .tile_n = 192, .tile_k = 96, .block_m = 8, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::cf64, shape::any, {.engine = engine::cpu, .tile_m = 48, .tile_n = 144, .tile_k = 64, .block_m = 4, .block_n = 6, .run = 4}},
      {scope::type, "cpu", precision::f16, shape::any, {.engine = engine::cpu, .tile_m = 48, .tile_n = 48, .tile_k = 48, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::bf16, shape::any, {.engine = engine::cpu, .tile_m = 48, .tile_n = 48, .tile_k = 48, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::f32, shape::any, {.engine = engine::cpu, .tile_m = 48, .tile_n = 48, .tile_k = 48, .block_m = 16, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::f64, shape::any, {.engine = engine::cpu, .tile_m = 24, .tile_n = 48, .tile_k = 48, .block_m = 8, .block_n = 6, .run = 4}},
      {scope::type, "cpu", precision::cf32, shape::any, {.engine = engine::cpu, .tile_m = 24, .tile_n = 48, .tile_k = 24, .block_m = 8, .block_n = 6, .run = 8}},
      {scope::type, "cpu", precision::cf64, shape::any, {.engine = engine::cpu, .tile_m = 12, .tile_n = 48, .tile_k = 24, .block_m = 4, .block_n = 6, .run = 4}},
      {scope::any, "", precision::f16, shape::large, {.engine = engine::portable, .tile_m = 128, .tile_n = 64, .tile_k = 16, .block_m = 8, .block_n = 8, .run = 4}},
      {scope::any, "", precision::bf16, shape::large, {.engine = engine::portable, .tile_m = 128, .tile_n = 64, .tile_k = 16, .block_m = 8, .block_n = 8, .run = 4}},
      {scope::any, "", precision::f32, shape::large, {.engine = engine::portable, .tile_m = 128, .tile_n = 64, .tile_k = 16, .block_m = 8, .block_n = 8, .run = 4}},
      {scope::any, "", precision::f64, shape::large, {.engine = engine::portable, .tile_m = 64, .tile_n = 64, .tile_k = 8, .block_m = 4, .block_n = 4, .run = 2}},
      {scope::any, "", precision::cf32, shape::large, {.engine = engine::portable, .tile_m = 64, .tile_n = 64, .tile_k = 8, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::cf64, shape::large, {.engine = engine::portable, .tile_m = 64, .tile_n = 32, .tile_k = 8, .block_m = 4, .block_n = 2, .run = 2}},
      {scope::any, "", precision::f16, shape::any, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::bf16, shape::any, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::f32, shape::any, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::cf32, shape::any, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::f64, shape::any, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 4, .block_n = 4, .run = 2}},
      {scope::any, "", precision::cf64, shape::any, {.engine = engine::portable, .tile_m = 16, .tile_n = 16, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2}},
      {scope::any, "", precision::f16, shape::any, {.engine = engine::portable, .tile_m = 4, .tile_n = 4, .tile_k = 4, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::bf16, shape::any, {.engine = engine::portable, .tile_m = 4, .tile_n = 4, .tile_k = 4, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::f32, shape::any, {.engine = engine::portable, .tile_m = 4, .tile_n = 4, .tile_k = 4, .block_m = 4, .block_n = 4, .run = 4}},
      {scope::any, "", precision::f64, shape::any, {.engine = engine::portable, .tile_m = 2, .tile_n = 2, .tile_k = 2, .block_m = 2, .block_n = 2, .run = 2}},
      {scope::any, "", precision::cf32, shape::any, {.engine = engine::portable, .tile_m = 2, .tile_n = 2, .tile_k = 2, .block_m = 2, .block_n = 2, .run = 2}},
      {scope::any, "", precision::cf64, shape::any, {.engine = engine::portable, .tile_m = 2, .tile_n = 2, .tile_k = 2, .block_m = 2, .block_n = 2, .run = 2}},
  };
  // clang-format on
};

}  // namespace gpublas::db
