#pragma once
// Chooses a call's parameters: the pin, the override, the tuning file's row, then the database's rows,
// until one builds and fits.

#include <cstdio>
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
  gpublas::origin origin = gpublas::origin::database;
  db::scope scope = db::scope::any;  ///< of a database row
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

namespace detail {

inline std::string origin_text(origin from, db::scope scope, std::string_view key) {
  if (from == origin::pin) return "pinned";
  if (from == origin::override) return "override";
  if (from == origin::tuning_file) return "tuning file";
  return scope == db::scope::any ? "database default" : text("database row for ", name(scope), " ", key);
}

template <class Refusals, class Describe>
std::string refusals_text(const Refusals& refusals, const Describe& describe) {
  std::string result;
  for (const auto& each : refusals) result += text("; passed over ", describe(each), ": ", each.reason);
  return result;
}

}  // namespace detail

template <class Params>
std::string to_string(const candidate<Params>& each) {
  return detail::text(to_string(each.params), " (", detail::origin_text(each.origin, each.scope, each.key), ")");
}

template <class Params>
std::string to_string(const choice<Params>& made) {
  const auto describe = [](const candidate<Params>& each) { return to_string(each); };
  return describe(made) + detail::refusals_text(made.passed_over, describe);
}

namespace detail {

using raw_refusals = std::vector<refusal<raw_params>>;

/// A choice as the routines hold it. The refusals have one type for all families, so their code is compiled once.
template <class Params>
struct selection : candidate<Params> {
  raw_refusals passed_over{};
};

template <class Params>
candidate<raw_params> to_raw(const candidate<Params>& each) {
  return {to_raw(each.params), each.origin, each.scope, each.key};
}

template <class Params>
candidate<Params> from_raw(const candidate<raw_params>& each) {
  return {from_raw<Params>(each.params), each.origin, each.scope, each.key};
}

template <class Params>
choice<Params> as_choice(const selection<Params>& made) {
  choice<Params> result{made};
  for (const refusal<raw_params>& each : made.passed_over)
    result.passed_over.push_back({from_raw<Params>(each), each.reason});
  return result;
}

template <class Params>
std::string refusals_text(const raw_refusals& refusals) {
  return refusals_text(refusals, [](const candidate<raw_params>& each) { return to_string(from_raw<Params>(each)); });
}

template <class Params>
std::string to_string(const selection<Params>& made) {
  return text(to_string(static_cast<const candidate<Params>&>(made)), refusals_text<Params>(made.passed_over));
}

/// Offers a call's candidates in order until `accepts` takes one, and says whether it did.
template <class Params, class Accepts>
bool offer_candidates(const queue& q, precision type, slice<db::row<Params>> rows, db::shape shape,
                      const Accepts& accepts) {
  constexpr std::string_view kernel = family<Params>::name;
  if (const preference* pin = find_preference(queue::internals::pins(q), origin::pin, kernel, type, shape)) {
    const auto given = from_raw<Params>(pin->params), completed = family<Params>::completed(given, type);
    // What a pin leaves open comes from a row that agrees with it, if there is one.
    for (const db::row<Params>& each : rows) {
      if (!db::applies(each, q.facts(), shape)) continue;
      if (each.params == completed) break;
      if (filled_from(given, each.params) == each.params && accepts({each.params, origin::pin})) return true;
    }
    if (accepts({completed, origin::pin})) return true;
  }
  const preferences preferred = queue::internals::state(q).shared->preferred.now();
  for (const origin from : {origin::override, origin::tuning_file}) {
    const preference* found = find_preference(preferred, from, kernel, type, shape);
    if (found != nullptr && accepts({from_raw<Params>(found->params), from})) return true;
  }
  for (const db::row<Params>& each : rows)
    if (db::applies(each, q.facts(), shape) && accepts({each.params, origin::database, each.scope, each.key}))
      return true;
  return false;
}

/// The reason to pass over a candidate whose attempt threw. Other errors than errc::no_kernel end the call.
inline std::string_view reason_in(const error& failure, std::string_view routine) {
  if (failure.code() != errc::no_kernel)
    throw_error(failure.code(), {routine, ": ", failure.what()}, failure.opencl_status());
  return failure.what();
}

inline void pass_over(raw_refusals& refusals, const candidate<raw_params>& offered, std::string_view reason) {
  refusals.push_back({offered, std::string{reason}});
}

inline std::string pin_refusal(const raw_refusals& refusals) {
  return !refusals.empty() && refusals[0].origin == origin::pin ? refusals[0].reason : "";
}

/// Offers the candidates in order to `attempt`, which returns nothing to accept one, or else the reason why not.
/// It may also throw errc::no_kernel, as long as it has not changed the call's output.
template <class Params>
selection<Params> choose(const queue& q, std::string_view routine, precision type, slice<db::row<Params>> rows,
                         db::shape shape,
                         std::type_identity_t<function_ref<std::string_view(const Params&, origin)>> attempt) {
  selection<Params> made;
  const auto accepts = [&](const candidate<Params>& offered) {
    static_cast<candidate<Params>&>(made) = offered;
    try {
      std::string_view reason = family<Params>::misfit(offered.params, type, q.facts());
      if (reason.empty()) reason = attempt(offered.params, offered.origin);
      if (reason.empty()) return true;
      pass_over(made.passed_over, to_raw(offered), reason);
    } catch (const error& failure) {
      pass_over(made.passed_over, to_raw(offered), reason_in(failure, routine));
    }
    return false;
  };
  if (!offer_candidates(q, type, rows, shape, accepts))
    fail(errc::no_kernel, routine, ": no kernel can run on ", q.facts().name, refusals_text<Params>(made.passed_over));

  if (const decision_observer* observer = queue::internals::observer(q))
    (*observer)({family<Params>::name, type, shape, made.origin, to_raw(made.params), made.passed_over.size(),
                 pin_refusal(made.passed_over)});
  return made;
}

inline void write_log(const queue& q, std::string_view routine, precision type, std::string_view sizes,
                      std::string_view outcome) {
  if (std::string* choices = queue::internals::rehearsal(q)) {
    *choices += text(choices->empty() ? "" : "\n", outcome);
  } else {
    std::fputs(
        text("gpublas: ", routine, " ", name(type), " ", sizes, " on ", q.facts().name, ": ", outcome, "\n").c_str(),
        stderr);
  }
}

/// With GPUBLAS_LOG set, prints one line for a call. The texts are made only if they are wanted.
template <class Sizes, class Outcome>
void log_call(const queue& q, std::string_view routine, precision type, const Sizes& sizes, const Outcome& outcome) {
  if (queue::internals::rehearsal(q) != nullptr || queue::internals::state(q).shared->logs)
    write_log(q, routine, type, sizes(), outcome());
}

}  // namespace detail

/// Runs `calls(queue)` without enqueuing anything, and returns a line for each call: its parameters, and why it gets
/// them. The kernels are built, and the events that the calls return are null.
template <std::invocable<const queue&> Calls>
std::string explain(const queue& q, const Calls& calls) {
  std::string choices;
  const queue rehearsing = queue::internals::rehearsing(q, choices);
  calls(rehearsing);
  return choices;
}

}  // namespace gpublas
