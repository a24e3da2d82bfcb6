#pragma once
// Pins fix a kernel's parameters. They are values on a queue, so they change no definition.

#include <algorithm>
#include <cstddef>
#include <string_view>

#include "../core/scalar.hpp"
#include "../kernels/description.hpp"

namespace gpublas {

/// Parameters that obey their rules. Make one with `pin` or `make_pin`.
template <class Params>
class pinned {
 public:
  constexpr pinned(precision type, const Params& params)
      : type_{type}, given_{params}, params_{detail::family<Params>::completed(params, type)} {
    const std::string_view broken = detail::family<Params>::broken_rule(params_, type);
    if (!broken.empty())
      detail::fail(errc::invalid_parameters, detail::family<Params>::name, " parameters ", to_string(params_), " in ",
                   name(type), ": ", broken);
  }

  [[nodiscard]] constexpr precision type() const { return type_; }
  [[nodiscard]] constexpr const Params& given() const { return given_; }
  /// With the kernel's defaults for the fields that were left at zero.
  [[nodiscard]] constexpr const Params& params() const { return params_; }

 private:
  precision type_;
  Params given_, params_;
};

namespace detail {

/// A sentence as a template argument, which is how it gets into the compiler's message.
template <std::size_t Letters>
struct sentence {
  char text[Letters + 1]{};
  constexpr explicit sentence(std::string_view words) { std::copy(words.begin(), words.end(), text); }
};

template <sentence BrokenRule>
constexpr bool no_rule_is_broken() {
  static_assert(BrokenRule.text[0] == '\0', "gpublas: this pin breaks the rule shown as BrokenRule");
  return true;
}

/// Clang spells a template argument's letters as numbers, but shows the arguments of a call that is not constant.
constexpr bool is_no_rule(const char* broken_rule) {
  if (broken_rule != nullptr) fail(errc::invalid_parameters);
  return true;
}

template <precision Type, auto Params>
consteval auto checked_pin() {
  using described = family<std::remove_const_t<decltype(Params)>>;
  constexpr std::string_view broken = described::broken_rule(described::completed(Params, Type), Type);
  static_assert(no_rule_is_broken<sentence<broken.size()>{broken}>());
  static_assert(is_no_rule(broken.data()));  // NOLINT(bugprone-suspicious-stringview-data-usage): a literal
  return pinned{Type, Params};
}

}  // namespace detail

/// Parameters for calls whose inputs are of type T. If they break a rule, this does not compile.
template <scalar T, auto Params>
inline constexpr auto pin = detail::checked_pin<precision_of<T>, Params>();

/// The same for parameters known only at run time. Throws errc::invalid_parameters.
template <scalar T, class Params>
constexpr pinned<Params> make_pin(const Params& params) {
  return {precision_of<T>, params};
}

struct plain_float_t {};
/// A pin that keeps float and complex float off the matrix units, and leaves all other choices to the database.
inline constexpr plain_float_t plain_float;

}  // namespace gpublas
