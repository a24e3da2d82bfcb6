#pragma once
// Chooses a call's parameters: the pin, then the database's rows, until one builds and fits.

#include <cstdio>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "../db/lookup.hpp"
#include "queue.hpp"

namespace gpublas {

/// Parameters and where they come from.
template <class Params>
struct candidate {
  Params params{};
  bool is_pin = false;
  db::scope scope = db::scope::any;  ///< of the database row, if it is not a pin
  std::string_view key{};
};

template <class Params>
struct refusal : candidate<Params> {
  std::string reason;
};

/// What a call gets, and the candidates that came first but could not run it.
template <class Params>
struct choice : candidate<Params> {
  std::vector<refusal<Params>> passed_over{};
};

template <class Params>
std::string to_string(const candidate<Params>& each) {
  const std::string origin = each.is_pin ? "pinned"
                             : each.scope == db::scope::any
                                 ? "database default"
                                 : detail::text("database row for ", name(each.scope), " ", each.key);
  return detail::text(to_string(each.params), " (", origin, ")");
}

namespace detail {

template <class Params>
std::string refusals_text(const std::vector<refusal<Params>>& refusals) {
  std::string result;
  for (const refusal<Params>& each : refusals) result += text("; passed over ", to_string(each), ": ", each.reason);
  return result;
}

}  // namespace detail

template <class Params>
std::string to_string(const choice<Params>& made) {
  return to_string(static_cast<const candidate<Params>&>(made)) + detail::refusals_text(made.passed_over);
}

namespace detail {

/// Offers the candidates in order to `attempt`, which returns nothing to accept one, or else the reason why not.
/// It may also throw errc::no_kernel, as long as it has not changed the call's output.
template <class Params, class Attempt>
choice<Params> choose(const queue& q, std::string_view routine, precision type, std::span<const db::row<Params>> rows,
                      db::shape shape, const Attempt& attempt) {
  std::vector<refusal<Params>> refusals;
  const auto accepts = [&](const candidate<Params>& offered) {
    try {
      std::string_view reason = family<Params>::misfit(offered.params, type, q.facts());
      if (reason.empty()) reason = attempt(offered.params);
      if (reason.empty()) return true;
      refusals.push_back({offered, std::string{reason}});
    } catch (const error& failure) {
      if (failure.code() != errc::no_kernel)
        throw error{failure.code(), text(routine, ": ", failure.what()), failure.opencl_status()};
      refusals.push_back({offered, failure.what()});
    }
    return false;
  };

  if (const pinned<Params>* pin = queue::internals::pin<Params>(q, type)) {
    // What a pin leaves open comes from a row that agrees with it, if there is one.
    for (const db::row<Params>& each : rows) {
      if (!db::applies(each, q.facts(), shape)) continue;
      if (each.params == pin->params()) break;
      if (filled_from(pin->given(), each.params) == each.params && accepts({each.params, true}))
        return {{each.params, true}, std::move(refusals)};
    }
    if (accepts({pin->params(), true})) return {{pin->params(), true}, std::move(refusals)};
  }
  for (const db::row<Params>& each : rows) {
    const candidate<Params> offered{each.params, false, each.scope, each.key};
    if (db::applies(each, q.facts(), shape) && accepts(offered)) return {offered, std::move(refusals)};
  }
  fail(errc::no_kernel, routine, ": no kernel can run on ", q.facts().name, refusals_text(refusals));
}

/// With GPUBLAS_LOG set, prints one line for a call. The texts are made only if they are wanted.
template <class Sizes, class Outcome>
void log_call(const queue& q, std::string_view routine, precision type, const Sizes& sizes, const Outcome& outcome) {
  if (std::string* choices = queue::internals::rehearsal(q)) {
    *choices += text(choices->empty() ? "" : "\n", outcome());
  } else if (queue::internals::state(q).logs) {
    std::fputs(text("gpublas: ", routine, " ", name(type), " ", sizes(), " on ", q.facts().name, ": ", outcome(), "\n")
                   .c_str(),
               stderr);
  }
}

}  // namespace detail

/// Runs `calls(queue)` without enqueuing anything, and returns a line for each call: its parameters, and why it gets
/// them. The kernels are built, and the events that the calls return are null.
template <std::invocable<const queue&> Calls>
std::string explain(const queue& q, const Calls& calls) {
  std::string choices;
  calls(queue::internals::rehearsing(q, choices));
  return choices;
}

}  // namespace gpublas
