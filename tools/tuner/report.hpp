#pragma once
// All that the tuner prints.

#include <optional>
#include <span>
#include <string>

#include "plan.hpp"

namespace tuner {

/// A bar on a terminal, and elsewhere a plain line now and then.
class progress {
 public:
  explicit progress(double seconds);
  progress(const progress&) = delete;
  ~progress() { clear(); }

  void show(double seconds_left, const std::string& doing);
  void say(double seconds_left, const std::string& line);
  void clear();

 private:
  double seconds_, last_line_at_ = seconds_;
  bool is_on_terminal_;
  std::string shown_;
};

struct task_summary {
  std::string name;
  std::size_t tried = 0;
  std::optional<gb::tuning_record> chosen{};
  std::string before{}, failure{};
};

std::string outcome_text(const task_summary& task);

/// The table of before and after, and the next command.
void print_summary(std::span<const task_summary> tasks, const std::string& results);

/// `devices`. With a results file, shows what loading it gives.
void print_devices(const selection& wanted, const std::string& results);

}  // namespace tuner
