#include "report.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <gpublas/runtime/default_queue.hpp>
#include <gpublas/tuning_file.hpp>

#include "quoting.hpp"

namespace tuner {
namespace {

std::string time_left(double seconds) {
  if (seconds <= 0) return "finishing";
  const auto whole = static_cast<long>(std::ceil(seconds));
  return fmt::format("{}:{:02} left", whole / 60, whole % 60);
}

std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1 ? size.ws_col : 80;
}

std::string duration(double seconds) {
  if (seconds == 0) return "failed";
  return seconds < 1e-3 ? fmt::format("{:.1f} us", seconds * 1e6) : fmt::format("{:.2f} ms", seconds * 1e3);
}

std::string gain(const gb::tuning_record& chosen, const std::string& before) {
  if (to_string(chosen.parameters) == before) return "kept";
  return chosen.seconds_before == 0 ? "replaced" : fmt::format("{:.2f}x", chosen.seconds_before / chosen.seconds);
}

void print_device(const gb::queue& q, const selection& wanted) {
  const gb::device_facts& facts = q.facts();
  const std::vector<gb::precision> types = wanted.types(facts);
  fmt::print("{}\n  {}, vendor {}, architecture {}, driver {}\n", printable(facts.name), facts.type,
             printable(facts.vendor), facts.architecture.empty() ? "unknown" : printable(facts.architecture),
             printable(gb::detail::driver_of(q)));
  fmt::print("  {} compute units, work-groups of {}, {} KiB local memory, {} MiB memory, buffers of {} MiB, {}\n",
             facts.compute_units, facts.max_group_items, facts.local_bytes >> 10U, facts.global_bytes >> 20U,
             facts.max_buffer_bytes >> 20U, facts.has_double ? "double" : "no double");
  for (const gb::detail::kernel_family* kernel : wanted.families()) {
    for (const gb::precision type : types) {
      for (const gb::detail::shape_class& each : kernel->shapes) {
        const auto got = kernel->first_fit(q, type, each.shape);
        fmt::print("  {:<30} {} ({})\n", task{kernel, type, each.shape, {}}.name(),
                   to_string(to_settings(*kernel, got.params)),
                   printable(gb::detail::origin_text(got.origin, got.scope, got.key)));
      }
    }
  }
}

}  // namespace

progress::progress(double seconds)
    : seconds_{seconds}, is_on_terminal_{isatty(STDERR_FILENO) != 0 && gb::detail::environment("TERM") != "dumb"} {}

void progress::show(double seconds_left, const std::string& doing) {
  if (!is_on_terminal_) {
    constexpr double seconds_between_lines = 20;
    if (!doing.empty() && last_line_at_ - seconds_left > seconds_between_lines) say(seconds_left, doing);
    return;
  }
  constexpr int cells = 24;
  const auto filled = static_cast<std::size_t>(cells * std::clamp(1 - seconds_left / seconds_, 0.0, 1.0));
  const std::string bar =
      fmt::format("[{:-<{}}] {}  {}", std::string(filled, '#'), cells, time_left(seconds_left), doing);
  if (bar != shown_) fmt::print(stderr, "\r\x1b[K{}", bar.substr(0, terminal_width() - 1));
  shown_ = bar;
}

void progress::say(double seconds_left, const std::string& line) {
  clear();
  last_line_at_ = seconds_left;
  fmt::print(stderr, "[{}] {}\n", time_left(seconds_left), printable(line));
}

void progress::clear() {
  if (!shown_.empty()) std::fputs("\r\x1b[K", stderr);
  shown_.clear();
}

std::string outcome_text(const task_summary& task) {
  if (!task.failure.empty()) return task.failure;
  if (!task.chosen) return task.tried == 0 ? "not reached" : fmt::format("unfinished, {} tried", task.tried);
  return fmt::format("{}, {} tried", gain(*task.chosen, task.before), task.tried);
}

void print_summary(std::span<const task_summary> tasks, const std::string& results) {
  constexpr const char* row = "{:<30} {:>10} {:>10} {:>8} {:>6}  {}\n";
  fmt::print("\n");
  fmt::print(row, "kernel, precision, shapes", "before", "after", "gain", "tried", "parameters");
  std::size_t open = 0;
  for (const task_summary& each : tasks) {
    if (each.chosen) {
      fmt::print(row, each.name, duration(each.chosen->seconds_before), duration(each.chosen->seconds),
                 gain(*each.chosen, each.before), each.tried, to_string(each.chosen->parameters));
    } else if (each.tried != 0 || !each.failure.empty()) {
      fmt::print("{:<30} {}\n", each.name, printable(outcome_text(each)));
    }
    if (!each.chosen && each.failure.empty()) ++open;
  }
  fmt::print("\nThe results are in {}.\n", printable(results));
  if (open != 0) fmt::print("{} of {} are not done. The same command goes on with them.\n", open, tasks.size());
  fmt::print(
      "A program can load them with gpublas::load_tuning. To compile them in instead:\n"
      "  gpublas-tuner emit --results {} --pins gpublas_pins.hpp\n",
      shell_word(results));
}

void print_devices(const selection& wanted, const std::string& results) {
  (void)wanted.families();
  const cl::Device best = gb::find_device(wanted.device);
  const auto records = results.empty() ? std::vector<gb::tuning_record>{} : gb::read_tuning(results);
  std::vector<cl::Device> devices{best};
  if (wanted.device.empty())
    for (const cl::Device& each : gb::all_devices())
      if (each.get() != best.get()) devices.push_back(each);
  for (const cl::Device& each : devices) {
    const gb::queue q = gb::make_queue(each);
    gb::load_tuning(q, records);
    if (each.get() != best.get()) fmt::print("\n");
    print_device(q, wanted);
  }
}

}  // namespace tuner
