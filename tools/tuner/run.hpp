#pragma once
// `tune`: starts a worker, blames a crash or a hang on its candidate, and starts the next worker.

#include "worker.hpp"

namespace tuner {

using worker_function = std::function<void(const run_options&, const run_state&, const line_handler&)>;

/// Returns the exit status: 1 if a task failed, and 130 if the run was interrupted.
int run_tuning(const run_options& options, const worker_function& worker = work);

}  // namespace tuner
