#pragma once
// Written by `gpublas-tuner emit` from tuning results. Do not edit.

#include "../kernels/gemm/family.hpp"
#include "../kernels/map/family.hpp"
#include "../kernels/matvec/family.hpp"
#include "../kernels/reduce/family.hpp"
#include "../kernels/solve/family.hpp"
#include "../kernels/transpose/family.hpp"
#include "../kernels/trsm/family.hpp"
#include "row.hpp"

namespace gpublas::db {

// clang-format off
template <class Params>
inline constexpr std::array<row<Params>, 0> measured{};

template <>
inline constexpr std::array<row<gemm_params>, 92> measured<gemm_params>{{
    {scope::architecture, "simd256", precision::f16, shape::tiny, {.engine = engine::cpu, .tile_m = 256, .tile_n = 48, .tile_k = 256, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::shallow, {.engine = engine::cpu, .tile_m = 384, .tile_n = 96, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::small, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::wide, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::tall, {.engine = engine::cpu, .tile_m = 256, .tile_n = 48, .tile_k = 256, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::thin, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::medium, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f16, shape::large, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::tiny, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 256, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::shallow, {.engine = engine::cpu, .tile_m = 192, .tile_n = 384, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::small, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::wide, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::tall, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::thin, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::medium, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::bf16, shape::large, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::tiny, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 256, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::shallow, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 16}},
    {scope::architecture, "simd256", precision::f32, shape::small, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::wide, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::tall, {.engine = engine::cpu, .tile_m = 256, .tile_n = 192, .tile_k = 192, .block_m = 16, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::thin, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::medium, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::large, {.engine = engine::cpu, .tile_m = 256, .tile_n = 264, .tile_k = 192, .block_m = 16, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::f64, shape::tiny, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 192, .block_m = 8, .block_n = 4, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::shallow, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 64, .block_m = 8, .block_n = 4, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::small, {.engine = engine::cpu, .tile_m = 160, .tile_n = 192, .tile_k = 160, .block_m = 8, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::wide, {.engine = engine::cpu, .tile_m = 160, .tile_n = 192, .tile_k = 160, .block_m = 8, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::tall, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 256, .block_m = 8, .block_n = 4, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::thin, {.engine = engine::cpu, .tile_m = 160, .tile_n = 192, .tile_k = 160, .block_m = 8, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::medium, {.engine = engine::cpu, .tile_m = 160, .tile_n = 192, .tile_k = 160, .block_m = 8, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::large, {.engine = engine::cpu, .tile_m = 160, .tile_n = 192, .tile_k = 160, .block_m = 8, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf32, shape::tiny, {.engine = engine::cpu, .tile_m = 128, .tile_n = 96, .tile_k = 128, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::shallow, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 64, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::small, {.engine = engine::cpu, .tile_m = 128, .tile_n = 192, .tile_k = 64, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::wide, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 96, .block_m = 8, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::tall, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 64, .block_m = 8, .block_n = 4, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::thin, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 96, .block_m = 8, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::medium, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 96, .block_m = 8, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::cf32, shape::large, {.engine = engine::cpu, .tile_m = 128, .tile_n = 264, .tile_k = 96, .block_m = 8, .block_n = 6, .run = 8}},
    {scope::architecture, "simd256", precision::cf64, shape::tiny, {.engine = engine::cpu, .tile_m = 96, .tile_n = 192, .tile_k = 64, .block_m = 4, .block_n = 4, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::shallow, {.engine = engine::cpu, .tile_m = 96, .tile_n = 264, .tile_k = 32, .block_m = 4, .block_n = 4, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::small, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::wide, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::tall, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::thin, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::medium, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "simd256", precision::cf64, shape::large, {.engine = engine::cpu, .tile_m = 80, .tile_n = 192, .tile_k = 80, .block_m = 4, .block_n = 6, .run = 4}},
    {scope::architecture, "sm_90", precision::f16, shape::tiny, {.engine = engine::portable, .tile_m = 8, .tile_n = 8, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::f16, shape::shallow, {.engine = engine::warp, .tile_m = 32, .tile_n = 32, .tile_k = 32, .block_m = 32, .block_n = 32, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::f16, shape::small, {.engine = engine::warp, .tile_m = 32, .tile_n = 16, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 1}},
    {scope::architecture, "sm_90", precision::f16, shape::wide, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::f16, shape::tall, {.engine = engine::warp, .tile_m = 128, .tile_n = 32, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 1}},
    {scope::architecture, "sm_90", precision::f16, shape::thin, {.engine = engine::hopper, .tile_m = 128, .tile_n = 64, .tile_k = 64, .stages = 4}},
    {scope::architecture, "sm_90", precision::f16, shape::medium, {.engine = engine::hopper, .tile_m = 128, .tile_n = 128, .tile_k = 64, .stages = 5}},
    {scope::architecture, "sm_90", precision::f16, shape::large, {.engine = engine::hopper, .tile_m = 256, .tile_n = 128, .tile_k = 64, .stages = 4}},
    {scope::architecture, "sm_90", precision::bf16, shape::tiny, {.engine = engine::portable, .tile_m = 8, .tile_n = 8, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::bf16, shape::shallow, {.engine = engine::warp, .tile_m = 32, .tile_n = 32, .tile_k = 32, .block_m = 32, .block_n = 32, .stages = 3, .spread = 1}},
    {scope::architecture, "sm_90", precision::bf16, shape::small, {.engine = engine::warp, .tile_m = 32, .tile_n = 16, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 1}},
    {scope::architecture, "sm_90", precision::bf16, shape::wide, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::bf16, shape::tall, {.engine = engine::warp, .tile_m = 128, .tile_n = 32, .tile_k = 64, .block_m = 32, .block_n = 16, .stages = 4, .spread = 1}},
    {scope::architecture, "sm_90", precision::bf16, shape::thin, {.engine = engine::hopper, .tile_m = 128, .tile_n = 64, .tile_k = 64, .stages = 6}},
    {scope::architecture, "sm_90", precision::bf16, shape::large, {.engine = engine::hopper, .tile_m = 256, .tile_n = 128, .tile_k = 64, .stages = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::tiny, {.engine = engine::portable, .tile_m = 8, .tile_n = 8, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::f32, shape::shallow, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 32, .block_m = 4, .block_n = 4, .run = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::f32, shape::small, {.engine = engine::portable, .tile_m = 64, .tile_n = 32, .tile_k = 32, .block_m = 4, .block_n = 4, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::f32, shape::wide, {.engine = engine::portable, .tile_m = 16, .tile_n = 128, .tile_k = 16, .block_m = 8, .block_n = 4, .run = 2, .spread = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::tall, {.engine = engine::portable, .tile_m = 128, .tile_n = 16, .tile_k = 16, .block_m = 4, .block_n = 8, .run = 4, .spread = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::thin, {.engine = engine::portable, .tile_m = 64, .tile_n = 64, .tile_k = 16, .block_m = 4, .block_n = 8, .run = 4, .spread = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::medium, {.engine = engine::hopper, .tile_m = 64, .tile_n = 128, .tile_k = 64, .stages = 3}},
    {scope::architecture, "sm_90", precision::f32, shape::large, {.engine = engine::hopper, .tile_m = 128, .tile_n = 128, .tile_k = 64, .stages = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::tiny, {.engine = engine::portable, .tile_m = 8, .tile_n = 8, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::f64, shape::shallow, {.engine = engine::warp, .tile_m = 32, .tile_n = 32, .tile_k = 16, .block_m = 16, .block_n = 16, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::small, {.engine = engine::warp, .tile_m = 32, .tile_n = 32, .tile_k = 32, .block_m = 16, .block_n = 16, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::wide, {.engine = engine::warp, .tile_m = 16, .tile_n = 64, .tile_k = 32, .block_m = 16, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::tall, {.engine = engine::warp, .tile_m = 64, .tile_n = 16, .tile_k = 32, .block_m = 16, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::thin, {.engine = engine::warp, .tile_m = 64, .tile_n = 64, .tile_k = 16, .block_m = 32, .block_n = 32, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::large, {.engine = engine::warp, .tile_m = 128, .tile_n = 128, .tile_k = 16, .block_m = 32, .block_n = 64, .stages = 3, .spread = 1}},
    {scope::architecture, "sm_90", precision::cf32, shape::tiny, {.engine = engine::portable, .tile_m = 16, .tile_n = 8, .tile_k = 8, .block_m = 2, .block_n = 2, .run = 2, .spread = 8}},
    {scope::architecture, "sm_90", precision::cf32, shape::small, {.engine = engine::portable, .tile_m = 32, .tile_n = 32, .tile_k = 8, .block_m = 4, .block_n = 4, .run = 4, .spread = 8}},
    {scope::architecture, "sm_90", precision::cf32, shape::wide, {.engine = engine::portable, .tile_m = 8, .tile_n = 64, .tile_k = 16, .block_m = 4, .block_n = 2, .run = 2, .spread = 4}},
    {scope::architecture, "sm_90", precision::cf32, shape::tall, {.engine = engine::portable, .tile_m = 64, .tile_n = 16, .tile_k = 16, .block_m = 2, .block_n = 4, .run = 2, .spread = 4}},
    {scope::architecture, "sm_90", precision::cf32, shape::thin, {.engine = engine::hopper, .tile_m = 32, .tile_n = 128, .tile_k = 32, .stages = 3}},
    {scope::architecture, "sm_90", precision::cf32, shape::medium, {.engine = engine::hopper, .tile_m = 64, .tile_n = 128, .tile_k = 32, .stages = 2}},
    {scope::architecture, "sm_90", precision::cf32, shape::large, {.engine = engine::hopper, .tile_m = 64, .tile_n = 128, .tile_k = 32, .stages = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::tiny, {.engine = engine::portable, .tile_m = 8, .tile_n = 8, .tile_k = 4, .block_m = 2, .block_n = 2, .run = 2, .spread = 4}},
    {scope::architecture, "sm_90", precision::cf64, shape::shallow, {.engine = engine::warp, .tile_m = 16, .tile_n = 32, .tile_k = 8, .block_m = 8, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::small, {.engine = engine::warp, .tile_m = 16, .tile_n = 32, .tile_k = 8, .block_m = 8, .block_n = 16, .stages = 4, .spread = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::wide, {.engine = engine::warp, .tile_m = 16, .tile_n = 64, .tile_k = 32, .block_m = 8, .block_n = 16, .stages = 3, .spread = 1}},
    {scope::architecture, "sm_90", precision::cf64, shape::thin, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 8, .block_m = 16, .block_n = 32, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::medium, {.engine = engine::warp, .tile_m = 32, .tile_n = 64, .tile_k = 8, .block_m = 16, .block_n = 32, .stages = 3, .spread = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::large, {.engine = engine::warp, .tile_m = 64, .tile_n = 128, .tile_k = 8, .block_m = 16, .block_n = 64, .stages = 4, .spread = 1}},
}};

template <>
inline constexpr std::array<row<map_params>, 18> measured<map_params>{{
    {scope::architecture, "simd256", precision::f16, shape::matrix, {.items = 1, .run = 8, .runs = 1, .repeats = 256}},
    {scope::architecture, "simd256", precision::f16, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 256}},
    {scope::architecture, "simd256", precision::f32, shape::matrix, {.items = 1, .run = 16, .runs = 4, .repeats = 256}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 256}},
    {scope::architecture, "simd256", precision::f64, shape::matrix, {.items = 1, .run = 8, .runs = 4, .repeats = 256}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 256}},
    {scope::architecture, "sm_90", precision::f16, shape::matrix, {.items = 128, .run = 8, .runs = 2, .repeats = 4}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.items = 128, .run = 8, .runs = 2, .repeats = 1}},
    {scope::architecture, "sm_90", precision::bf16, shape::matrix, {.items = 128, .run = 8, .runs = 2, .repeats = 4}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.items = 128, .run = 8, .runs = 2, .repeats = 1}},
    {scope::architecture, "sm_90", precision::f32, shape::matrix, {.items = 128, .run = 4, .runs = 2, .repeats = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.items = 128, .run = 4, .runs = 2, .repeats = 1}},
    {scope::architecture, "sm_90", precision::f64, shape::matrix, {.items = 128, .run = 2, .runs = 2, .repeats = 4}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.items = 128, .run = 2, .runs = 2, .repeats = 1}},
    {scope::architecture, "sm_90", precision::cf32, shape::matrix, {.items = 64, .run = 4, .runs = 4, .repeats = 4}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.items = 128, .run = 4, .runs = 2, .repeats = 1}},
    {scope::architecture, "sm_90", precision::cf64, shape::matrix, {.items = 64, .run = 2, .runs = 4, .repeats = 4}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.items = 128, .run = 2, .runs = 2, .repeats = 1}},
}};

template <>
inline constexpr std::array<row<matvec_params>, 12> measured<matvec_params>{{
    {scope::architecture, "simd256", precision::f16, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
    {scope::architecture, "simd256", precision::bf16, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.items = 1, .run = 4, .runs = 8, .repeats = 512}},
    {scope::architecture, "simd256", precision::cf32, shape::any, {.items = 1, .run = 8, .runs = 8, .repeats = 512}},
    {scope::architecture, "simd256", precision::cf64, shape::any, {.items = 1, .run = 4, .runs = 8, .repeats = 512}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.items = 128, .run = 8, .runs = 4, .repeats = 1}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.items = 128, .run = 8, .runs = 4, .repeats = 1}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.items = 128, .run = 4, .runs = 4, .repeats = 1}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.items = 128, .run = 2, .runs = 4, .repeats = 1}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.items = 128, .run = 4, .runs = 4, .repeats = 1}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.items = 128, .run = 2, .runs = 4, .repeats = 1}},
}};

template <>
inline constexpr std::array<row<reduce_params>, 12> measured<reduce_params>{{
    {scope::architecture, "simd256", precision::f16, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
    {scope::architecture, "simd256", precision::bf16, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 512}},
    {scope::architecture, "simd256", precision::cf32, shape::any, {.items = 1, .run = 16, .runs = 4, .repeats = 512}},
    {scope::architecture, "simd256", precision::cf64, shape::any, {.items = 1, .run = 8, .runs = 4, .repeats = 512}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.items = 256, .run = 8, .runs = 8, .repeats = 4}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.items = 256, .run = 8, .runs = 8, .repeats = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.items = 256, .run = 4, .runs = 8, .repeats = 4}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.items = 256, .run = 2, .runs = 8, .repeats = 4}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.items = 256, .run = 4, .runs = 8, .repeats = 4}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.items = 256, .run = 2, .runs = 8, .repeats = 4}},
}};

template <>
inline constexpr std::array<row<solve_params>, 9> measured<solve_params>{{
    {scope::architecture, "simd256", precision::f16, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 16}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.solver = solver::serial, .block = 16384, .panel = 512, .run = 8}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.solver = solver::chained, .block = 64, .items = 256}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.solver = solver::chained, .block = 32, .items = 256}},
}};

template <>
inline constexpr std::array<row<transpose_params>, 9> measured<transpose_params>{{
    {scope::architecture, "simd256", precision::f16, shape::any, {.items = 1, .tile = 32, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.items = 1, .tile = 64, .run = 4}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.items = 1, .tile = 64, .run = 8}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.items = 128, .tile = 64, .run = 4}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.items = 128, .tile = 64, .run = 4}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.items = 128, .tile = 64, .run = 4}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.items = 256, .tile = 32, .run = 2}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.items = 256, .tile = 32, .run = 4}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.items = 256, .tile = 32, .run = 2}},
}};

template <>
inline constexpr std::array<row<trsm_params>, 9> measured<trsm_params>{{
    {scope::architecture, "simd256", precision::f16, shape::any, {.block = 128, .items = 1, .team = 1, .run = 8}},
    {scope::architecture, "simd256", precision::f32, shape::any, {.block = 128, .items = 1, .team = 1, .run = 8}},
    {scope::architecture, "simd256", precision::f64, shape::any, {.block = 128, .items = 1, .team = 1, .run = 4}},
    {scope::architecture, "sm_90", precision::f16, shape::any, {.block = 128, .items = 512, .team = 32, .run = 2}},
    {scope::architecture, "sm_90", precision::bf16, shape::any, {.block = 128, .items = 512, .team = 32, .run = 2}},
    {scope::architecture, "sm_90", precision::f32, shape::any, {.block = 128, .items = 256, .team = 16, .run = 2}},
    {scope::architecture, "sm_90", precision::f64, shape::any, {.block = 128, .items = 512, .team = 32, .run = 2}},
    {scope::architecture, "sm_90", precision::cf32, shape::any, {.block = 128, .items = 256, .team = 8, .run = 2}},
    {scope::architecture, "sm_90", precision::cf64, shape::any, {.block = 64, .items = 512, .team = 16, .run = 2}},
}};
// clang-format on

}  // namespace gpublas::db
