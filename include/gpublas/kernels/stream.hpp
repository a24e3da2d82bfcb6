#pragma once
// The parameters of the families that stream through memory once: map, reduce and matrix-vector.

#include <array>
#include <string>

#include "../core/arithmetic.hpp"
#include "description.hpp"

namespace gpublas {

/// On a GPU, many items with short runs. On a CPU, one item with long runs, repeated many times.
template <class Family>
struct stream_params {
  int items = 0;    ///< work-items in a work-group
  int run = 0;      ///< reals in a vector
  int runs = 0;     ///< runs that a work-item loads at once
  int repeats = 0;  ///< how often it does so; the least number in a reduction, and the most in a matrix-vector product

  friend constexpr bool operator==(const stream_params&, const stream_params&) = default;
};

namespace detail {

/// `Family` has a `name`, and `local_bytes(params, precision)`.
template <class Family>
struct family<stream_params<Family>> {
  using params = stream_params<Family>;
  static constexpr std::string_view name = Family::name;

  static constexpr std::array<knob<params>, 4> all_knobs{{
      {"items", &params::items, {1, 32, 64, 128, 256}},
      {"run", &params::run, {2, 4, 8, 16}},
      {"runs", &params::runs, {1, 2, 4, 8}},
      {"repeats", &params::repeats, {1, 2, 4, 8, 64, 256, 512}},
  }};
  static constexpr slice<knob<params>> knobs(const params& /*unused*/) { return all_knobs; }

  static constexpr params completed(const params& p, precision type) {
    return filled_from(p, {.items = 256, .run = 16 / stored_real_bytes(type), .runs = 4, .repeats = 1});
  }

  static constexpr std::string_view broken_rule(const params& p, precision /*unused*/) {
    if (const std::string_view broken = broken_range(p, {}); !broken.empty()) return broken;
    return first_broken({
        {is_power_of_two(p.items) && p.items <= 1024, "items must be a power of two up to 1024"},
        run_rule(p.run),
        {is_power_of_two(p.runs) && p.runs <= 16, "runs must be a power of two up to 16"},
        {p.repeats <= 512, "repeats must be at most 512"},
    });
  }

  static std::string_view misfit(const params& p, precision type, const device_facts& device) {
    return exceeded_limit(p.items, Family::local_bytes(p, type), device);
  }
};

template <class Family>
constexpr std::size_t run_elements(const stream_params<Family>& p, precision type) {
  return static_cast<std::size_t>(p.run / parts(type));
}

template <class Family>
kernel_spec stream_kernel(std::string_view name, slice<source> sources, const stream_params<Family>& p, precision type,
                          const device_facts& device) {
  kernel_spec spec = common_kernel(name, sources, p.items, type, device);
  define_knobs(spec, p);
  return spec;
}

}  // namespace detail

template <class Family>
std::string to_string(const stream_params<Family>& p) {
  return detail::knobs_text(p);
}

}  // namespace gpublas
