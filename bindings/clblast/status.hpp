#pragma once

#include <string_view>

#include "entry.hpp"

namespace bindings::clblast_api {

/// Call this in a handler. With GPUBLAS_LOG set, it prints the message.
CLBlastStatusCode status_of_current_exception() noexcept;

/// Prints a line if GPUBLAS_LOG is set.
void log(std::string_view message) noexcept;

}  // namespace bindings::clblast_api
