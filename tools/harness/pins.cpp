#include "pins.hpp"

#include <algorithm>
#include <charconv>
#include <gpublas/kernels/gemm/family.hpp>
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

gb::engine engine_named(const std::string& wanted) {
  for (const gb::engine each : gb::all_engines)
    if (name(each) == wanted) return each;
  throw std::invalid_argument{
      text("there is no engine \"", wanted, "\". The engines are portable, cpu, warp and hopper")};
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
  gb::gemm_params params;
  if (const auto named = values.extract("engine")) params.engine = engine_named(named.mapped());
  set_knobs(params, values);
  return q.with(gb::pinned{type, params});
}

}  // namespace harness
