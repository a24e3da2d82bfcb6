#include "pins.hpp"

#include <algorithm>
#include <charconv>
#include <gpublas/kernels/gemm/family.hpp>
#include <gpublas/kernels/map/family.hpp>
#include <gpublas/kernels/matvec/family.hpp>
#include <gpublas/kernels/reduce/family.hpp>
#include <gpublas/kernels/solve/family.hpp>
#include <gpublas/kernels/transpose/family.hpp>
#include <map>
#include <sstream>
#include <stdexcept>

namespace harness {
namespace {

using gb::detail::text;
using setting_map = std::map<std::string, std::string>;

template <class Params>
void set_knobs(Params& params, const setting_map& settings) {
  const auto knobs = gb::detail::family<Params>::knobs(params);
  for (const auto& setting : settings) {
    const std::string &name = setting.first, &value = setting.second;
    const auto knob = std::find_if(knobs.begin(), knobs.end(), [&](const auto& each) { return each.name == name; });
    if (knob == knobs.end()) {
      std::string names;
      for (const auto& each : knobs) names += text(" ", each.name);
      throw std::invalid_argument{text("there is no parameter \"", name, "\". The parameters are", names)};
    }
    const auto [end, status] = std::from_chars(value.data(), value.data() + value.size(), params.*knob->member);
    if (status != std::errc{} || end != value.data() + value.size())
      throw std::invalid_argument{text(name, " must be a whole number, not \"", value, "\"")};
  }
}

/// Takes the setting `key` out of `settings`. Without it, the first choice holds.
template <class Choices>
auto take_choice(setting_map& settings, const std::string& key, const Choices& choices) {
  const auto setting = settings.extract(key);
  std::string names;
  for (const auto each : choices) {
    if (!setting || name(each) == setting.mapped()) return each;
    names += text(" ", name(each));
  }
  throw std::invalid_argument{text("there is no ", key, " \"", setting.mapped(), "\". The choices are", names)};
}

}  // namespace

gb::queue with_pin(const gb::queue& q, gb::precision type, std::string settings) {
  for (char& letter : settings)
    letter = letter == ',' ? ' ' : static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  if (settings == "plain_float") return q.with(gb::plain_float);
  setting_map values;
  std::istringstream words{settings};
  for (std::string word; words >> word;) {
    const std::size_t equals = std::min(word.find('='), word.size());
    values[word.substr(0, equals)] = word.substr(std::min(equals + 1, word.size()));
  }
  const auto pinning = [&](auto params) {
    set_knobs(params, values);
    return q.with(gb::pinned{type, params});
  };
  if (values.erase("map") != 0) return pinning(gb::map_params{});
  if (values.erase("reduce") != 0) return pinning(gb::reduce_params{});
  if (values.erase("matvec") != 0) return pinning(gb::matvec_params{});
  if (values.erase("transpose") != 0) return pinning(gb::transpose_params{});
  if (values.erase("solve") != 0) return pinning(gb::solve_params{take_choice(values, "solver", gb::all_solvers)});
  values.erase("gemm");
  return pinning(gb::gemm_params{take_choice(values, "engine", gb::all_engines)});
}

}  // namespace harness
