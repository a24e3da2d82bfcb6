#pragma once
// What the tuner finds out, as it is kept in a results file.

#include <array>
#include <string>
#include <string_view>

#include "settings.hpp"

namespace gpublas {

enum class outcome {
  timed,    ///< right, and timed
  chosen,   ///< the parameters to use: the winner, or the choice from before if none beat it
  refused,  ///< did not build, or does not suit the calls
  wrong,    ///< gave a wrong result
  crashed,  ///< ended the process, or left the device unusable
  hung,     ///< did not finish in time
};

/// Results files hold these names, so they never change.
inline constexpr std::array<std::string_view, 6> outcome_names{"timed", "chosen",  "refused",
                                                               "wrong", "crashed", "hung"};

constexpr std::string_view name(outcome result) { return outcome_names[static_cast<std::size_t>(result)]; }

/// Whether parameters with this outcome must not be used for any shape.
constexpr bool is_harmful(outcome result) {
  return result == outcome::wrong || result == outcome::crashed || result == outcome::hung;
}

/// One set of parameters on one device, and how it did.
struct tuning_record {
  device_facts device{};
  std::string driver{};
  std::string kernel{};
  precision type = precision::f32;
  db::shape shape = db::shape::any;
  std::string workload{};  ///< names the calls that were timed; times compare only within one
  settings parameters{};
  gpublas::outcome outcome = gpublas::outcome::timed;
  double seconds = 0;         ///< for one call; the geometric mean if there are several
  double seconds_before = 0;  ///< of the choice from before, beside a chosen one; 0 if that failed
  std::string note{};         ///< why it failed
};

}  // namespace gpublas
