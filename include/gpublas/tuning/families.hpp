#pragma once
// The kernel families as run-time values, for all that finds a family or a parameter by its name.

#include <span>
#include <string_view>
#include <vector>

#include "../db/tables/gemm.hpp"
#include "../db/tables/map.hpp"
#include "../db/tables/matvec.hpp"
#include "../db/tables/reduce.hpp"
#include "../db/tables/solve.hpp"
#include "../db/tables/transpose.hpp"
#include "../db/tables/trsm.hpp"
#include "../runtime/choice.hpp"

namespace gpublas::detail {

struct raw_knob {
  std::string_view name;
  std::size_t field;  ///< its place in raw_params
  std::span<const int> candidates;
};

/// An engine or a solver. A family with only one kind of kernel has one variant, without a name.
struct raw_variant {
  std::string_view name;
  raw_params blank;
  std::vector<raw_knob> knobs;
};

/// Results files hold these names, so they never change.
struct shape_class {
  std::string_view name;
  db::shape shape;
};

struct kernel_family {
  std::string_view name;
  std::string_view variant_key;  ///< "engine", "solver", or empty. It is the struct's first field.
  std::vector<raw_variant> variants;
  std::vector<shape_class> shapes;  ///< the most used first
  std::vector<db::row<raw_params>> (*rows)(precision);
  raw_params (*completed)(const raw_params&, precision);
  std::string_view (*broken_rule)(const raw_params&, precision);
  std::string_view (*misfit)(const raw_params&, precision, const device_facts&);
  /// The first candidate that fits the device. Nothing is built.
  candidate<raw_params> (*first_fit)(const queue&, precision, db::shape);

  [[nodiscard]] const raw_variant& variant_of(const raw_params& params) const {
    return variants.at(variant_key.empty() ? 0 : static_cast<std::size_t>(params[0]));
  }
};

template <class Params>
slice<db::row<Params>> chain_for(precision type) {
  return with_scalar_type(
      type, []<class T>(T /*unused*/) { return slice<db::row<Params>>{db::chain<Params, precision_of<T>>}; });
}

template <class Params>
raw_variant variant_from(std::string_view name, const Params& blank) {
  raw_variant variant{name, to_raw(blank), {}};
  for (const knob<Params>& each : family<Params>::knobs(blank)) {
    Params marked{};
    marked.*each.member = -1;
    const raw_params raw = to_raw(marked);
    const auto field = static_cast<std::size_t>(std::find(raw.begin(), raw.end(), -1) - raw.begin());
    variant.knobs.push_back({each.name, field, each.candidates()});
  }
  return variant;
}

template <class Params>
kernel_family family_from(std::vector<shape_class> shapes, std::string_view variant_key = {},
                          std::vector<raw_variant> variants = {variant_from("", Params{})}) {
  using typed = family<Params>;
  return {typed::name,
          variant_key,
          std::move(variants),
          std::move(shapes),
          [](precision type) {
            std::vector<db::row<raw_params>> rows;
            for (const db::row<Params>& each : chain_for<Params>(type))
              rows.push_back({each.scope, each.key, type, each.shape, to_raw(each.params)});
            return rows;
          },
          [](const raw_params& raw, precision type) { return to_raw(typed::completed(from_raw<Params>(raw), type)); },
          [](const raw_params& raw, precision type) { return typed::broken_rule(from_raw<Params>(raw), type); },
          [](const raw_params& raw, precision type, const device_facts& device) {
            return typed::misfit(from_raw<Params>(raw), type, device);
          },
          [](const queue& q, precision type, db::shape shape) {
            const auto made =
                choose<Params>(q, typed::name, type, chain_for<Params>(type), shape,
                               [](const Params& /*unused*/, origin /*unused*/) { return std::string_view{}; });
            return candidate<raw_params>{to_raw(made.params), made.origin, made.scope, made.key};
          }};
}

/// `kinds` are all values of the struct's first field, in order.
template <class Params, class Kinds>
std::vector<raw_variant> variants_from(const Kinds& kinds) {
  std::vector<raw_variant> variants;
  variants.reserve(kinds.size());
  for (const auto kind : kinds) variants.push_back(variant_from(name(kind), Params{kind}));
  return variants;
}

/// The one list of families, the most used first.
inline const std::vector<kernel_family>& kernel_families() {
  using enum db::shape;
  static const std::vector<kernel_family> all{
      family_from<gemm_params>({{"large", large},
                                {"medium", medium},
                                {"small", small},
                                {"thin", thin},
                                {"shallow", shallow},
                                {"tall", tall},
                                {"wide", wide},
                                {"tiny", tiny},
                                {"gathered", gathered}},
                               "engine", variants_from<gemm_params>(all_engines)),
      family_from<matvec_params>({{"any", any}, {"symmetric", symmetric}}),
      family_from<reduce_params>({{"any", any}}),
      family_from<map_params>({{"any", any}, {"matrix", matrix}}),
      family_from<transpose_params>({{"any", any}}),
      family_from<solve_params>({{"any", any}}, "solver", variants_from<solve_params>(all_solvers)),
      family_from<trsm_params>({{"any", any}, {"small", small}}),
  };
  return all;
}

}  // namespace gpublas::detail
