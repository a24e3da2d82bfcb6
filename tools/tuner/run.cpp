#include "run.hpp"

#include <fmt/core.h>

#include <gpublas/tuning_file.hpp>

#include "report.hpp"

namespace tuner {
namespace {

using gb::detail::json;

class supervisor {
 public:
  explicit supervisor(const run_options& options)
      : options_{options},
        state_{std::chrono::steady_clock::now() + std::chrono::milliseconds{std::llround(options.minutes * 60000)}},
        progress_{options.minutes * 60} {}

  /// Returns whether another worker should follow.
  bool watch_one(const worker_function& worker) {
    fault_.clear();
    suspects_.clear();
    const child_ending ending = run_in_child(
        [&](const line_handler& send) { worker(options_, state_, send); },
        {[&](const std::string& line) { take(json::parse(line)); }, [&](double quiet) { return tick(quiet); }});
    if (is_interrupted() || (ending.kind == child_ending::finished && fault_.empty())) return false;
    if (ending.kind == child_ending::stopped) {
      blame(gb::outcome::hung, fmt::format("no answer for {} s", patience()));
    } else {
      blame(gb::outcome::crashed, fault_.empty() ? ending.how : fault_);
    }
    return true;
  }

  int finish() {
    progress_.clear();
    if (!summaries_.empty()) print_summary(summaries_, options_.results);
    const auto has_failed = [](const task_summary& each) { return !each.failure.empty(); };
    return is_interrupted() ? 130 : std::any_of(summaries_.begin(), summaries_.end(), has_failed) ? 1 : 0;
  }

 private:
  [[nodiscard]] double seconds_left() const { return -gb::detail::seconds_since(state_.deadline); }

  /// Making data and starting a driver take long on some machines, and no candidate is to blame.
  [[nodiscard]] double patience() const { return options_.timeout_seconds + (suspects_.empty() ? 300 : 0); }

  bool tick(double quiet_seconds) {
    progress_.show(seconds_left(), task_ == nullptr ? "" : fmt::format("{}: {} tried", task_->name, task_->tried));
    return !is_interrupted() && quiet_seconds < patience();
  }

  void take(const json& message) {
    const std::string& key = message.begin().key();
    const json& value = message.front();
    if (key == "error") throw std::runtime_error{value.get<std::string>()};
    if (key == "fault") return void(fault_ = value);
    suspects_.clear();
    if (key == "suspects") suspects_ = value.get<std::vector<std::string>>();
    if (key == "plan" && summaries_.empty()) begin(message);
    if (key == "start") start(value);
    if (key == "record") note(gb::detail::parse_record(value));
    if (key == "failed") close(value);
    if (key == "done") {
      task_->tried = value;
      task_->before = message.at("before");
      close("");
    }
  }

  void begin(const json& message) {
    for (const json& name : message.at("plan")) summaries_.push_back({name});
    progress_.say(seconds_left(),
                  fmt::format("tuning {} on {}",
                              summaries_.size() == 1 ? summaries_[0].name
                                                     : fmt::format("{} sets of parameters", summaries_.size()),
                              message.at("device").get<std::string>()));
  }

  void start(const std::string& name) {
    for (task_summary& each : summaries_)
      if (each.name == name) task_ = &each;
  }

  void note(const gb::tuning_record& record) {
    if (record.outcome == gb::outcome::chosen) return void(task_->chosen = record);
    ++task_->tried;
    if (is_harmful(record.outcome))
      progress_.say(seconds_left(), fmt::format("{}: passed over {}: {}: {}", task_->name, to_string(record.parameters),
                                                name(record.outcome), record.note));
  }

  void close(const std::string& failure) {
    task_->failure = failure;
    state_.closed_tasks.insert(task_->name);
    progress_.say(seconds_left(), fmt::format("{}: {}", task_->name, outcome_text(*task_)));
    task_ = nullptr;
  }

  /// Each case leaves the next worker less to do, so the run ends.
  void blame(gb::outcome result, const std::string& how) {
    const std::string what = fmt::format("the worker {} ({})", name(result), how);
    if (task_ == nullptr) throw std::runtime_error{what + " outside any task"};
    if (suspects_.empty()) return close(what + " with no candidate to blame");
    if (suspects_.size() > 1) {
      state_.task_to_build_singly = task_->name;
      progress_.say(seconds_left(), fmt::format("{}: {}; building one candidate at a time", task_->name, what));
    } else {
      gb::tuning_record record = gb::detail::parse_record(suspects_[0]);
      record.outcome = result;
      record.note = how;
      gb::append_tuning(options_.results, record);
      note(record);
    }
    task_ = nullptr;
  }

  const run_options& options_;
  run_state state_;
  progress progress_;
  std::vector<task_summary> summaries_;
  task_summary* task_ = nullptr;
  std::vector<std::string> suspects_;
  std::string fault_;
};

}  // namespace

int run_tuning(const run_options& options, const worker_function& worker) {
  // Bad lines are reported once, and a file that holds something else is refused before it is written to.
  if (std::filesystem::exists(options.results)) gb::read_tuning(options.results);
  supervisor watch{options};
  while (watch.watch_one(worker)) {
  }
  return watch.finish();
}

}  // namespace tuner
