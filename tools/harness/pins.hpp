#pragma once

#include <gpublas/runtime/queue.hpp>
#include <string>

#include "host_array.hpp"

namespace harness {

/// Pins parameters given as the log prints them: "engine=warp tile_m=64", with blanks or commas between.
/// A family other than gemm is named first, as in "matvec items=128". "plain_float" is that pin.
/// Throws gb::error for an unknown name or a broken rule.
gb::queue with_pin(const gb::queue& q, gb::precision type, const std::string& words);

/// A queue of its own on the same commands, which takes the device for one that the library has never heard of. So it
/// runs only portable kernels.
gpublas::queue as_unknown_device(const gpublas::queue& q);

}  // namespace harness
