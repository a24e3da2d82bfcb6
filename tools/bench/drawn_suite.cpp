// Every routine in every precision, at sizes that nothing was tuned to.

#include <cmath>

#include "suites.hpp"

namespace bench {
namespace {

namespace gb = gpublas;
using harness::random_source;
using sizes = std::vector<std::size_t>;

struct range {
  double least, most;
};

/// What a small, a medium or a large call is.
struct scale {
  range vector_length, matrix_side, product_side, image_side;
};

std::array<scale, 3> scales_for(const gb::device_facts& device) {
  constexpr scale small{{100, 4000}, {16, 160}, {12, 100}, {7, 20}};
  if (device.type == "cpu")
    return {small, {{5e4, 5e5}, {300, 900}, {150, 400}, {24, 48}}, {{3e6, 1.2e7}, {1800, 3600}, {600, 1200}, {56, 96}}};
  return {
      small, {{5e4, 1e6}, {300, 1500}, {200, 800}, {24, 56}}, {{6e6, 2.4e7}, {2500, 6000}, {1400, 3600}, {80, 160}}};
}

class call_drawer {
 public:
  explicit call_drawer(std::uint64_t seed) : random_{seed} {}

  /// Half of all calls have round sizes and aligned operands.
  harness::request draw(const harness::routine& kind, gb::precision type, const scale& size) {
    is_round_ = below(2) == 0;
    harness::request asked{.routine = std::string{kind.name}, .type = type, .sizes = draw_sizes(kind, size)};
    asked.float_result = kind.options.empty();
    asked.beta = below(2) == 0 ? 0 : -1;
    if (!is_round_) asked.gaps = {.before = below(8), .between = below(4)};
    for (std::size_t i = 0; i < kind.options.size(); ++i) asked.form += draw_letter(kind, type, i);
    return asked;
  }

 private:
  // The standard's distributions differ between libraries, and a seed must give the same calls everywhere.
  std::size_t below(std::size_t count) { return random_() % count; }
  std::size_t within(range wanted) {
    const double share = static_cast<double>(below(10000)) / 10000;
    const auto size = static_cast<std::size_t>(wanted.least * std::pow(wanted.most / wanted.least, share));
    return is_round_ ? size / (size < 256 ? 4 : 64) * (size < 256 ? 4 : 64) : size;
  }

  sizes draw_sizes(const harness::routine& kind, const scale& size) {
    const auto side = [&] { return within(size.matrix_side); };
    const auto factor = [&] { return within(size.product_side); };
    const auto member = [&] { return within({8, 2 * std::sqrt(size.product_side.most)}); };
    const auto diagonals = [&] { return 1 + below(static_cast<std::size_t>(size.matrix_side.least) / 8); };
    const std::string_view name = kind.name, letters = kind.sizes;
    if (letters.empty()) return {};
    if (letters == "n") return {kind.has_only_vectors() ? within(size.vector_length) : side()};
    if (letters == "nb") return {side(), side()};
    if (letters == "mnlu") {
      const std::size_t length = 8 * side();
      return {length, length, diagonals(), diagonals()};
    }
    if (name.ends_with('v') && letters == "nk") return {8 * side(), diagonals()};
    if (letters == "mnk") return {factor(), factor(), factor()};
    if (letters == "mnkb") return {member(), member(), member(), factor() / 2};
    if (letters == "nk" || (letters == "mn" && name.ends_with("mm")) || name == "trsm") return {factor(), factor()};
    if (letters == "mn") return {side(), side()};

    const std::size_t pixels = within(size.image_side), taps = 1 + 2 * below(3), stride = 1 + below(2);
    sizes shape{within(size.image_side), pixels, pixels, taps, taps, taps / 2, taps / 2, stride, stride, 1, 1};
    if (name == "convgemm") shape.insert(shape.end(), {within(size.image_side), 1 + below(8)});
    return shape;
  }

  /// Only what BLAS can ask too, so that the peers have the same call. A row-major call is one of these transposed.
  char draw_letter(const harness::routine& kind, gb::precision type, std::size_t option) {
    const std::string_view name = kind.name, letters = kind.options[option];
    const auto is_blas = [&](std::string_view routines, std::size_t count) {
      return name.starts_with(routines) && option < count;
    };
    if (letters == "UL" || letters == "LR" || letters == "NU" || letters == "XF" || letters == "SE")
      return letters[below(2)];
    if (name == "gemm_epilogue" && option >= 3) return letters[below(letters.size())];
    const bool transposes = is_blas("gemmt", 3) || is_blas("gemm", 2) || is_blas("geam", 2) || is_blas("gemv", 1) ||
                            is_blas("gbmv", 1) || is_blas("omatcopy", 1) || (name.ends_with('k') && option == 1) ||
                            is_blas("t", name.ends_with('m') ? 3 : 2);
    if (!transposes || below(2) == 0) return letters[0];
    return is_complex(type) && !name.starts_with("sy") ? 'C' : 'T';
  }

  random_source random_;
  bool is_round_ = false;
};

}  // namespace

std::vector<harness::request> drawn_suite(const gb::device_facts& device, std::uint64_t seed) {
  call_drawer drawer{seed};
  std::vector<harness::request> calls;
  for (const harness::routine& kind : harness::all_routines())
    for (const gb::precision type : gb::all_precisions)
      for (const scale& size : scales_for(device)) {
        if (!kind.runs_on(device, type)) continue;
        calls.push_back(drawer.draw(kind, type, size));
        if (kind.sizes.empty()) break;
      }
  return calls;
}

}  // namespace bench
