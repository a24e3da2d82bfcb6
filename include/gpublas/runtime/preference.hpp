#pragma once
// Parameters that come before the database's: pins, overrides and loaded tuning results.

#include <array>
#include <cstring>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "../db/row.hpp"
#include "function_ref.hpp"

namespace gpublas {

/// Where a call's parameters come from, in the order that they are tried.
enum class origin { pin, override, tuning_file, database };

namespace detail {

/// The fields of any parameter struct, so that code which only passes them on is compiled once.
using raw_params = std::array<int, 16>;

template <class Params>
raw_params to_raw(const Params& params) {
  static_assert(std::has_unique_object_representations_v<Params> && sizeof(Params) <= sizeof(raw_params));
  raw_params raw{};
  std::memcpy(raw.data(), &params, sizeof params);
  return raw;
}

template <class Params>
Params from_raw(const raw_params& raw) {
  Params params;
  std::memcpy(static_cast<void*>(&params), raw.data(), sizeof params);
  return params;
}

struct preference {
  gpublas::origin origin;
  std::string_view kernel;
  precision type;
  std::optional<db::shape> shape;  ///< or else all classes
  raw_params params;               ///< a pin may leave some at zero

  [[nodiscard]] bool covers(gpublas::origin from, std::string_view family, precision input,
                            std::optional<db::shape> calls) const {
    return origin == from && type == input && (!shape || shape == calls) && kernel == family;
  }
};

/// A list that never changes, so threads read it freely. The newest is first.
struct preference_list {
  preference first;
  std::shared_ptr<const preference_list> rest;
};

using preferences = std::shared_ptr<const preference_list>;

inline preferences without_those_covered(const preferences& list, const preference& by) {
  if (!list) return list;
  const preference& old = list->first;
  preferences rest = without_those_covered(list->rest, by);
  if (by.covers(old.origin, old.kernel, old.type, old.shape)) return rest;
  return rest == list->rest ? list : preferences{new preference_list{old, std::move(rest)}};
}

inline preferences with_preference(const preferences& list, const preference& added) {
  return preferences{new preference_list{added, without_those_covered(list, added)}};
}

inline const preference* find_preference(const preferences& list, origin from, std::string_view kernel, precision type,
                                         db::shape shape) {
  for (const preference_list* at = list.get(); at != nullptr; at = at->rest.get())
    if (at->first.covers(from, kernel, type, shape)) return &at->first;
  return nullptr;
}

/// The overrides and tuning results of a device, which any thread may change.
class shared_preferences {
 public:
  [[nodiscard]] preferences now() const {
    const std::lock_guard lock{mutex_};
    return list_;
  }
  void add(const preference& added) {
    const std::lock_guard lock{mutex_};
    list_ = with_preference(list_, added);
  }
  void clear() {
    const std::lock_guard lock{mutex_};
    list_.reset();
  }

 private:
  mutable std::mutex mutex_;
  preferences list_;
};

/// What one choice came to, for the tuner.
struct decision {
  std::string_view kernel;
  precision type;
  db::shape shape;
  gpublas::origin origin;
  raw_params params;
  std::size_t passed_over;  ///< candidates that came first
  std::string pin_refusal;  ///< why the pin was passed over, if it was
};

using decision_observer = function_ref<void(const decision&)>;

}  // namespace detail
}  // namespace gpublas
