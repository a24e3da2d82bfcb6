#pragma once
// The path that every routine takes from checked arguments to an event.

#include <string_view>

#include "../runtime/choice.hpp"
#include "../runtime/sequence.hpp"

namespace gpublas::detail {

inline kernel_ref kernel_for(const queue& q, const kernel_spec& spec) {
  return queue::internals::state(q).programs.get(spec);
}

inline std::size_t scratch_limit(const queue& q) { return queue::internals::state(q).scratch.limit(); }

template <class Sizes>
cl::Event nothing_to_do(const queue& q, std::string_view routine, precision type, const Sizes& sizes) {
  log_call(q, routine, type, sizes, [] { return "nothing to do"; });
  return sequence{q}.done();
}

template <class Params, scalar T, class Attempt>
selection<Params> choose_for(const queue& q, std::string_view routine, const Attempt& attempt,
                             db::shape shape = db::shape::any) {
  return choose<Params>(q, routine, precision_of<T>, db::chain<Params, precision_of<T>>, shape,
                        [&](const Params& params, origin /*unused*/) { return attempt(params); });
}

/// Calls `enqueue(params, steps)` for each candidate until one is not refused. It refuses by returning a reason, before
/// it enqueues anything.
template <class Params, scalar T, class Sizes, class Enqueue>
cl::Event dispatch(const queue& q, std::string_view routine, const Sizes& sizes, const Enqueue& enqueue,
                   db::shape shape = db::shape::any) {
  cl::Event done;
  const selection<Params> made = choose_for<Params, T>(
      q, routine,
      [&](const Params& params) {
        sequence steps{q};
        const std::string_view refusal = enqueue(params, steps);
        if (refusal.empty()) done = steps.done();
        return refusal;
      },
      shape);
  log_call(q, routine, precision_of<T>, sizes, [&] { return to_string(made); });
  return done;
}

inline constexpr std::string_view accepted{};

inline auto vector_sizes(std::size_t n) {
  return [n] { return text("n=", n); };
}
inline auto matrix_sizes(std::size_t m, std::size_t n) {
  return [m, n] { return text("m=", m, " n=", n); };
}

/// `option` if it is wanted, for building a kernel's bit mask.
constexpr int bit_if(bool wanted, int option) { return wanted ? option : 0; }

}  // namespace gpublas::detail
