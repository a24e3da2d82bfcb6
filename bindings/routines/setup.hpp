#pragma once
// What both libraries do to a new queue, and to all routines at once.

#include <gpublas/runtime/queue.hpp>

namespace bindings {

/// Gives `q` the results in the file that GPUBLAS_TUNING names. If that cannot be read, it says so once, and `q` keeps
/// the database's parameters.
gpublas::queue tuned(gpublas::queue q);

/// Builds the kernels of the five precisions that CLBlast has.
void build_all_kernels(const gpublas::queue& q);

}  // namespace bindings
