#include "random_calls.hpp"

#include <algorithm>
#include <gpublas/db/lookup.hpp>
#include <gpublas/db/tables/map.hpp>
#include <gpublas/db/tables/matvec.hpp>
#include <gpublas/db/tables/reduce.hpp>
#include <gpublas/db/tables/solve.hpp>
#include <gpublas/db/tables/transpose.hpp>

namespace tests {
namespace {

std::vector<std::size_t> draw_sizes(harness::random_source& random, const harness::routine& kind) {
  const std::size_t most = kind.has_only_vectors() ? draw_from(random, std::array{3000, 150000})
                                                   : draw_from(random, std::array{150, 150, 1200});
  std::vector<std::size_t> sizes;
  for (const char letter : kind.sizes) {
    const bool is_bandwidth = letter == 'k' || letter == 'l' || letter == 'u';
    sizes.push_back(draw_size(random, is_bandwidth ? draw_from(random, std::array{20, 400}) : most));
  }
  // Tall and wide matrices take other paths.
  if (kind.sizes == "mn" && draw(random, 0, 3) == 0) sizes = {draw_size(random, 40000), draw(random, 1, 20)};
  if (kind.sizes == "mn" && draw(random, 0, 1) == 0) std::swap(sizes[0], sizes[1]);
  return sizes;
}

/// Pins the first row for a device of the other kind that fits this one.
template <class Params>
gb::queue with_other_shape(const gb::queue& q, gb::precision type) {
  const gb::db::scope wanted = q.facts().type == "cpu" ? gb::db::scope::any : gb::db::scope::type;
  for (const auto& row : gb::db::table<Params>::rows)
    if (row.scope == wanted && row.shape == gb::db::shape::any && row.precision == type &&
        gb::detail::family<Params>::misfit(row.params, type, q.facts()).empty())
      return q.with(gb::pinned{type, row.params});
  return q;
}

}  // namespace

std::size_t draw_size(harness::random_source& random, std::size_t most) {
  switch (draw(random, 0, 3)) {
    case 0: return draw(random, 0, 9);
    case 1: return std::bit_floor(draw(random, 1, most) >> draw(random, 0, 4) | 1U) + draw(random, 0, 2) - 1;
    case 2: return draw(random, 1, most) / 8 * 8;
    default: return draw(random, 1, most);
  }
}

harness::request draw_request(harness::random_source& random, const harness::routine& kind, gb::precision type) {
  harness::request asked{std::string{kind.name}, type, draw_sizes(random, kind)};
  for (const std::string_view letters : kind.options) asked.form += draw_from(random, letters);
  const auto scalar = [&] {
    return draw_from(random, std::array{number{0}, number{1}, number{-0.5}, harness::random_number(random),
                                        harness::random_number(random)});
  };
  asked.alpha = scalar();
  asked.beta = scalar();
  asked.float_result = draw(random, 0, 1) == 0;
  asked.gaps = guards;
  if (draw(random, 0, 2) != 0) asked.gaps = {512 + draw(random, 0, 9), draw(random, 0, 3), draw(random, 0, 1) * 512};
  asked.stagger = draw(random, 0, 1) * draw(random, 1, 3);
  if (draw(random, 0, 1) == 0)
    for (std::ptrdiff_t& increment : asked.increments) increment = draw_from(random, std::array{1, -1, 2, -3});
  for (bool& conjugate : asked.conjugates) conjugate = draw(random, 0, 3) == 0;
  asked.seed = random();
  return asked;
}

void draw_convolution(harness::request& asked, harness::random_source& random, std::size_t call, std::size_t most) {
  asked.sizes.assign(11, 0);
  asked.sizes[0] = draw(random, call == 0 ? 0 : 1, 2 * most / 3);
  for (const std::size_t axis : {0, 1}) {
    const bool is_pointwise = call == 1;
    const std::size_t taps = is_pointwise ? 1 : draw(random, 1, 5), pad = is_pointwise ? 0 : draw(random, 0, 3),
                      dilation = draw(random, 1, 3);
    const std::size_t reach = dilation * (taps - 1) + 1;
    asked.sizes[1 + axis] = reach - std::min(reach, 2 * pad) + draw(random, 0, most);
    asked.sizes[3 + axis] = taps;
    asked.sizes[5 + axis] = pad;
    asked.sizes[7 + axis] = call % 2 == 1 ? 1 : draw(random, 1, 3);
    asked.sizes[9 + axis] = dilation;
  }
  if (asked.routine == "convgemm")
    asked.sizes.insert(asked.sizes.end(), {draw_size(random, 3 * most), draw(random, 1, 5)});
}

void check_random_calls(const gb::queue& q, gb::precision type, std::initializer_list<const char*> routines,
                        std::uint64_t seed) {
  harness::random_source random{seed * gb::all_precisions.size() + static_cast<std::uint64_t>(type)};
  const int calls = 16;
  for (const char* name : routines) {
    const harness::routine& kind = harness::find_routine(name);
    if (!kind.runs_on(q.facts(), type)) continue;
    for (int call = 0; call < calls; ++call) check_request(q, draw_request(random, kind, type));
  }
}

std::vector<gb::queue> both_shapes(gb::precision type) {
  if (!device_has(type)) return {};
  const gb::queue& q = shared_queue();
  // A CPU's compiler takes seconds for each kernel with barriers.
  if (q.facts().type == "cpu" && type != gb::precision::f16 && type != gb::precision::f32 &&
      type != gb::precision::cf32)
    return {q};
  gb::queue other = with_other_shape<gb::reduce_params>(with_other_shape<gb::map_params>(q, type), type);
  other = with_other_shape<gb::transpose_params>(with_other_shape<gb::matvec_params>(other, type), type);
  return {q, with_other_shape<gb::solve_params>(other, type)};
}

}  // namespace tests
