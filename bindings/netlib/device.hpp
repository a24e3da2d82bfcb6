#pragma once

#include "../routines/call.hpp"

namespace bindings::netlib {

/// Runs a valid call on the process's device, and waits for it. BLAS cannot report a failure, so that ends the process.
void run_on_device(const call& asked) noexcept;

}  // namespace bindings::netlib
