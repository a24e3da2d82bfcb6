#pragma once
// Runs work in a child process, because a kernel or a driver's compiler can crash or never return.

#include <functional>
#include <string>

namespace tuner {

using line_handler = std::function<void(const std::string&)>;

struct watcher {
  line_handler on_line;
  /// Called several times a second with the time since the last line. Returning false ends the child.
  std::function<bool(double quiet_seconds)> on_tick;
};

struct child_ending {
  enum { finished, died, stopped } kind;
  std::string how{};  ///< for one that died
};

/// `work` sends lines through the function that it is given. The child ends when this process does, however it does.
/// Drivers do not survive a fork, so the caller must not have used OpenCL if `work` does.
child_ending run_in_child(const std::function<void(const line_handler&)>& work, const watcher& watch);

/// From here on, Ctrl-C and a request to terminate only make `is_interrupted` true.
void catch_interrupts();
bool is_interrupted();

}  // namespace tuner
