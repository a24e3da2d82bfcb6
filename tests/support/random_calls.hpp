#pragma once
// Seeded random calls of the level 1 and 2 routines.

#include <initializer_list>

#include "support.hpp"

namespace tests {

/// Tiny, near a power of two, or anything up to `most`.
std::size_t draw_size(harness::random_source& random, std::size_t most);

/// Its sizes suit levels 1 and 2.
harness::request draw_request(harness::random_source& random, const harness::routine& kind, gb::precision type);

/// Sets the sizes of a convolution. Call 0 may have no channels, call 1 is pointwise, and odd calls have strides of 1.
void draw_convolution(harness::request& asked, harness::random_source& random, std::size_t call, std::size_t most);

/// Checks calls of each routine that has this precision, with random sizes, letters, offsets, strides and scalars.
void check_random_calls(const gb::queue& q, gb::precision type, std::initializer_list<const char*> routines,
                        std::uint64_t seed);

/// The shared queue, and where it is cheap enough, one with the kernel shapes of the other kind of device pinned.
std::vector<gb::queue> both_shapes(gb::precision type);

}  // namespace tests
