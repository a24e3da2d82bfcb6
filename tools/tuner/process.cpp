#include "process.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>
#include <thread>

namespace tuner {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void must(bool worked, const char* call) {
  if (!worked) throw std::system_error{errno, std::generic_category(), call};
}

[[noreturn]] void be_child(int socket, const std::function<void(const line_handler&)>& work) noexcept {
  // Ctrl-C then reaches only the parent, and is not taken for a crash.
  setpgid(0, 0);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // The parent never writes, so the read returns when it is gone.
  std::thread{[socket] {
    for (char byte = 0; read(socket, &byte, 1) < 0 && errno == EINTR;) {
    }
    _exit(1);
  }}.detach();
  work([socket](const std::string& line) {
    const std::string whole = line + '\n';
    for (std::size_t sent = 0; sent < whole.size();) {
      const ssize_t count = write(socket, whole.data() + sent, whole.size() - sent);
      if (count < 0 && errno != EINTR) _exit(1);
      if (count > 0) sent += static_cast<std::size_t>(count);
    }
  });
  _exit(0);
}

/// Ends and reaps the child on every way out.
class child_process {
 public:
  explicit child_process(const std::function<void(const line_handler&)>& work) {
    std::array<int, 2> ends{};
    must(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "socketpair");
    std::fflush(nullptr);
    id_ = fork();
    must(id_ >= 0, "fork");
    close(ends[id_ == 0 ? 0 : 1]);
    if (id_ == 0) be_child(ends[1], work);
    socket_ = ends[0];
  }
  child_process(const child_process&) = delete;
  ~child_process() {
    if (!is_reaped_) {
      kill(id_, SIGKILL);
      while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
      }
    }
    close(socket_);
  }

  /// What arrives within the time.
  [[nodiscard]] std::string receive(int milliseconds) const {
    pollfd ready{socket_, POLLIN, 0};
    std::string bytes(65536, '\0');
    const ssize_t count = poll(&ready, 1, milliseconds) > 0 ? read(socket_, bytes.data(), bytes.size()) : -1;
    // The end of the stream comes a moment before the end of the process, or long before if a driver holds it up.
    if (count == 0) poll(nullptr, 0, milliseconds);
    bytes.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return bytes;
  }

  bool has_ended(int& status) { return is_reaped_ = waitpid(id_, &status, WNOHANG) == id_; }

 private:
  pid_t id_ = 0;
  int socket_ = -1;
  bool is_reaped_ = false;
};

child_ending ending_of(int status) {
  if (WIFSIGNALED(status)) return {child_ending::died, strsignal(WTERMSIG(status))};
  if (WEXITSTATUS(status) != 0) return {child_ending::died, "exit status " + std::to_string(WEXITSTATUS(status))};
  return {child_ending::finished};
}

}  // namespace

child_ending run_in_child(const std::function<void(const line_handler&)>& work, const watcher& watch) {
  constexpr int tick_milliseconds = 100;
  child_process child{work};
  std::string pending;
  const auto deliver = [&](const std::string& bytes) {
    pending += bytes;
    for (std::size_t end = 0; (end = pending.find('\n')) != std::string::npos; pending.erase(0, end + 1))
      watch.on_line(pending.substr(0, end));
    return !bytes.empty();
  };
  // Ticks are counted, and not the clock, so that a machine that was asleep is not taken for a hang.
  for (int quiet_ticks = 0;;) {
    quiet_ticks = deliver(child.receive(tick_milliseconds)) ? 0 : quiet_ticks + 1;
    if (int status = 0; child.has_ended(status)) {
      while (deliver(child.receive(0))) {
      }
      return ending_of(status);
    }
    if (!watch.on_tick(quiet_ticks * tick_milliseconds / 1000.0)) return {child_ending::stopped};
  }
}

void catch_interrupts() {
  for (const int each : {SIGINT, SIGTERM}) std::signal(each, [](int /*unused*/) { interrupted = 1; });
}

bool is_interrupted() { return interrupted != 0; }

}  // namespace tuner
