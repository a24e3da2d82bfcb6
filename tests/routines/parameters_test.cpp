// Random calls with the database's rows and with random legal parameters pinned, against the host reference.
//
// GPUBLAS_TEST_CASES sets the length of the run, and GPUBLAS_TEST_SEED its draws and its share of the rows. Runs of one
// length with consecutive seeds take every row that fits the device once they have 100,000 cases between them.

#include <cstdlib>
#include <gpublas/routines/gemm.hpp>
#include <gpublas/tuning/space.hpp>
#include <iostream>
#include <map>
#include <set>

#include "../support/random_calls.hpp"

namespace {

using gb::detail::ceil_div;
using gb::detail::kernel_family;
using gb::detail::raw_params;
using harness::random_source;
using tests::draw;
using tests::draw_from;
using tests::shared_queue;
using routine_list = std::vector<const harness::routine*>;

constexpr std::size_t cases_for_all_rows = 100'000, short_run = 350;

/// The routines that reach each family. Those without parameters are under the empty name.
const std::map<std::string_view, std::vector<std::string_view>>& routines_by_family() {
  static const std::map<std::string_view, std::vector<std::string_view>> all{
      {"gemm",
       {"gemm", "gemm_epilogue", "gemm_strided_batched", "gemm_batched", "symm", "hemm", "syrk", "herk", "syr2k",
        "her2k", "gemmt", "trmm", "convgemm"}},
      {"matvec", {"gemv", "gbmv", "symv", "sbmv", "spmv", "hemv", "hbmv", "hpmv", "trmv", "tbmv", "tpmv"}},
      {"reduce", {"dot", "dotu", "dotc", "dsdot", "sdsdot", "sum", "asum", "nrm2", "iamax", "iamin", "imax", "imin"}},
      {"map", {"scal", "copy", "axpy", "axpby", "had", "axpy_batched", "swap", "rot",  "rotm", "omatcopy", "geam",
               "ger",  "geru", "gerc", "syr",   "spr", "her",          "hpr",  "syr2", "spr2", "her2",     "hpr2"}},
      {"transpose", {"omatcopy", "geam"}},
      {"solve", {"trsv", "tbsv", "tpsv"}},
      {"trsm", {"trsm"}},
      {"", {"rotg", "rotmg", "im2col", "col2im"}}};
  return all;
}

struct parameter_set {
  const kernel_family* family;  ///< null for the routines without parameters
  gb::precision type;
  raw_params params{};
  bool is_row = false;

  [[nodiscard]] std::string_view name() const { return family != nullptr ? family->name : ""; }
  [[nodiscard]] bool is_level3() const { return name() == "gemm" || name() == "trsm"; }
  [[nodiscard]] bool splits_floats() const {
    return name() == "gemm" && gb::detail::splits_floats(gb::detail::from_raw<gb::gemm_params>(params), type);
  }

  /// These unroll into kernels that take a CPU's compiler up to a quarter of a minute each.
  [[nodiscard]] bool is_slow_to_build() const {
    if (name() == "trsm") return gb::detail::from_raw<gb::trsm_params>(params).run > 4;
    const auto p = gb::detail::from_raw<gb::gemm_params>(params);
    return name() == "gemm" && p.engine == gb::engine::portable && p.block_m * p.block_n * p.tile_k > 256;
  }

  /// As the benchmark's --pin takes it.
  [[nodiscard]] std::string text() const {
    if (family == nullptr) return "no parameters";
    const gb::detail::raw_variant& variant = family->variant_of(params);
    std::string words{name()};
    if (!variant.name.empty()) words += gb::detail::text(" ", family->variant_key, "=", variant.name);
    for (const auto& knob : variant.knobs) words += gb::detail::text(" ", knob.name, "=", params.at(knob.field));
    return words;
  }

  [[nodiscard]] gb::queue pinned_on(const gb::queue& q) const {
    return family == nullptr ? q : gb::queue::internals::with_pin(q, {gb::origin::pin, name(), type, {}, params});
  }

  friend bool operator==(const parameter_set&, const parameter_set&) = default;
};

std::size_t setting(const char* name, std::size_t otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? std::stoull(value) : otherwise;
}

std::vector<gb::precision> device_precisions() {
  std::vector<gb::precision> types;
  for (const gb::precision type : gb::all_precisions)
    if (tests::device_has(type)) types.push_back(type);
  return types;
}

/// Those of other devices too. They are shuffled, so that each share costs about the same.
std::vector<parameter_set> fitting_rows() {
  std::vector<parameter_set> rows;
  random_source random{0};
  for (const gb::precision type : device_precisions()) {
    // A share keeps to one or two precisions, whose passes it then builds only once.
    const std::size_t first = rows.size();
    for (const kernel_family& family : gb::detail::kernel_families()) {
      for (const auto& row : family.rows(type)) {
        const parameter_set set{&family, type, row.params, true};
        if (is_usable(family, row.params, type, shared_queue().facts()) &&
            std::count(rows.begin(), rows.end(), set) == 0)
          rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(draw(random, first, rows.size())), set);
      }
    }
  }
  return rows;
}

/// Each engine or solver is as likely as another, however many combinations it has.
parameter_set draw_set(random_source& random, const kernel_family& family, gb::precision type, bool is_short_run) {
  std::map<std::string_view, std::vector<raw_params>> by_variant;
  for (const raw_params& params : search_space(family, type, shared_queue().facts()))
    if (!is_short_run || !parameter_set{&family, type, params}.is_slow_to_build())
      by_variant[family.variant_of(params).name].push_back(params);
  if (by_variant.empty()) return {&family, type, family.first_fit(shared_queue(), type, gb::db::shape::any).params};
  const auto variant =
      std::next(by_variant.begin(), static_cast<std::ptrdiff_t>(draw(random, 0, by_variant.size() - 1)));
  return {&family, type, draw_from(random, variant->second)};
}

/// A row of levels 1 and 2 is tried in all its kernels. Other sets get one routine, which leaves builds for more sets.
routine_list draw_routines(random_source& random, const parameter_set& set) {
  routine_list routines;
  for (const std::string_view name : routines_by_family().at(set.name())) {
    const harness::routine& kind = harness::find_routine(name);
    if (kind.runs_on(shared_queue().facts(), set.type)) routines.push_back(&kind);
  }
  return set.is_row && !set.is_level3() ? routines : routine_list{draw_from(random, routines)};
}

/// Mostly small, since the host's reference takes longer than the call.
void draw_sizes(random_source& random, const parameter_set& set, harness::request& asked) {
  const harness::routine& kind = harness::find_routine(asked.routine);
  const std::size_t luck = draw(random, 0, 15), scale = luck < 11 ? 0 : luck < 15 ? 1 : 2;
  const auto up_to = [&](std::size_t most) { return std::max<std::size_t>(1, tests::draw_size(random, most)); };
  const auto scaled = [&](const std::array<std::size_t, 3>& most) { return up_to(most.at(scale)); };
  if (kind.sizes.starts_with("chw")) {
    tests::draw_convolution(asked, random, draw(random, 1, 8), 5 + 7 * scale);
  } else if (set.is_level3()) {
    for (std::size_t& size : asked.sizes) size = up_to(24);
    // One, two or all sides reach past the second tile, or the last stage of a pipeline.
    const auto widest = static_cast<std::size_t>(*std::max_element(set.params.begin(), set.params.end()));
    const std::size_t sides = std::min<std::size_t>(asked.sizes.size(), 3), first = draw(random, 0, sides - 1);
    for (std::size_t i = 0; i <= scale; ++i)
      asked.sizes[(first + i) % sides] = up_to(std::clamp<std::size_t>(5 * widest / 2, 150, 700));
    if (kind.sizes.back() == 'b') asked.sizes.back() = draw(random, 1, 4);
    // Reading in place needs aligned lines, which random sizes seldom give.
    if (draw(random, 0, 3) == 0) {
      for (std::size_t i = 0; i < sides; ++i) asked.sizes[i] = gb::detail::round_up(asked.sizes[i], 8);
      asked.gaps = tests::guards;
      asked.stagger *= 8;
    }
  } else if (kind.sizes == "n" && (kind.options.empty() || kind.name.starts_with("rot"))) {
    asked.sizes = {scaled({600, 9000, 300'000})};
  } else if (kind.sizes == "mn" && scale != 0 && draw(random, 0, 1) == 0) {
    asked.sizes = {scaled({0, 3000, 40'000}), up_to(6)};
    if (draw(random, 0, 1) == 0) std::swap(asked.sizes[0], asked.sizes[1]);
  } else {
    for (std::size_t i = 0; i < asked.sizes.size(); ++i)
      asked.sizes[i] = std::string_view{"klu"}.contains(kind.sizes[i])
                           ? tests::draw_size(random, std::array{8, 70, 300}.at(scale))
                           : scaled({70, 200, set.name() == "solve" ? 1400U : 700U});
  }
  if (asked.routine == "convgemm") asked.sizes[11] = std::max<std::size_t>(asked.sizes[11], 1);
  if (!set.splits_floats()) return;
  const std::size_t depth = kind.sizes == "mn"            ? (asked.form[0] == 'L' ? 0 : 1)
                            : asked.routine == "convgemm" ? 0
                                                          : kind.sizes.find('k');
  asked.sizes[depth] += gb::detail::hopper_engine::min_split_k;
}

bool is_by_rows(char letter) { return letter == 'T' || letter == 'C'; }

/// Keeps the letter's conjugation.
void set_order(char& letter, bool by_rows) {
  const bool conjugates = letter == 'C' || letter == 'R';
  letter = by_rows ? (conjugates ? 'C' : 'T') : (conjugates ? 'R' : 'N');
}

/// In level 3, all that selects a build is taken from `model`.
harness::job draw_job(random_source& random, const parameter_set& set, const harness::routine& kind,
                      const harness::request& model) {
  harness::request asked = tests::draw_request(random, kind, set.type);
  std::string& form = asked.form;
  if (set.is_level3()) {
    asked.float_result = model.float_result;
    for (std::size_t i = 0; i < form.size(); ++i) {
      const std::string_view letters = kind.options[i];
      if (letters.ends_with("NTCR") && model.form[i] != 'S') {
        set_order(form[i], is_by_rows(model.form[i]));
      } else if (letters == "NRCB") {
        form[i] = model.form[i] == 'N' ? 'N' : draw_from(random, letters.substr(1));
      } else if (letters == "LR" || letters == "NRG" || letters == "SNTCR") {
        form[i] = model.form[i];
      }
    }
  } else if (kind.name == "omatcopy" || kind.name == "geam") {
    // The orders decide between the two families.
    set_order(form[0], is_by_rows(form.back()) == (set.name() == "map"));
    if (set.name() == "map") set_order(form[1], is_by_rows(form.back()));
  }
  // Without a product, most routines go to another kernel.
  if (asked.alpha == 0.0 && set.name() != "map") asked.alpha = 2;
  draw_sizes(random, set, asked);
  return make_job(asked);
}

/// The error bound of a long sum would hide a lost element, so those get small integers. Says whether this is one.
bool make_exact(harness::job& work) {
  const std::string& name = work.asked.routine;
  const bool is_rounded = is_16_bit(work.operands.back().data.type());
  if (!(name.starts_with("dot") || name.ends_with("sum")) || work.asked.sizes[0] < 1000 || is_rounded) return false;
  for (std::size_t i = 0; i + 1 < work.operands.size(); ++i)
    work.operands[i].fill(
        [](std::size_t at, std::size_t) { return tests::number{1.0 + static_cast<double>(at % 3), 1}; });
  return true;
}

/// Only the driver knows whether a kernel's registers fit.
bool is_beyond_device(const std::string& refusal) {
  return refusal.contains("allows work-groups of only") ||
         refusal.contains(gb::detail::text("clEnqueueNDRangeKernel failed with OpenCL status ", CL_OUT_OF_RESOURCES));
}

/// Checks calls until `cases` of them have run with the set's parameters. Returns false if the device refuses those.
bool check_set(random_source& random, const parameter_set& set, std::size_t cases, std::set<std::string_view>& called) {
  INFO(set.text());
  bool was_used = false;
  std::string refusal;
  const auto note = [&](const gb::detail::decision& made) {
    if (made.kernel != set.name()) return;
    // The stand-in for split floats is chosen first, so the last choice counts.
    was_used = made.origin == gb::origin::pin && made.params == set.params;
    refusal = made.pin_refusal;
  };
  const gb::detail::decision_observer observer{note};
  gb::queue q = set.pinned_on(shared_queue());
  // Or else each class of shapes among a solve's products is another build.
  if (const kernel_family& gemm = gb::detail::kernel_families().front(); set.name() == "trsm")
    q = parameter_set{&gemm, set.type, gemm.first_fit(q, set.type, gb::db::shape::small).params}.pinned_on(q);
  const gb::queue observed = gb::queue::internals::observed(q, observer);

  const routine_list routines = draw_routines(random, set);
  harness::request model = tests::draw_request(random, *routines[0], set.type);
  // Half of all batches have neither bias nor activation.
  if (routines[0]->sizes == "mnkb" && draw(random, 0, 1) == 0) model.form.replace(3, 2, "NN");
  // A call with nothing to do chooses no parameters, and does not count.
  for (std::size_t done = 0, call = 0; done < cases; ++call) {
    REQUIRE(call < 2 * cases + 20);
    const harness::routine& kind = *routines[call % routines.size()];
    harness::job work = draw_job(random, set, kind, model);
    const bool is_exact = make_exact(work);
    INFO(to_string(work.asked));
    was_used = set.family == nullptr;
    const harness::verdict found = tests::check_results(q, work, run(observed, work), 2e6);
    if (is_exact) CHECK(found.error == 0);
    if (is_beyond_device(refusal)) {
      tests::skip(gb::detail::text(set.text(), " in ", name(set.type), ": ", refusal));
      return false;
    }
    CHECK(refusal == "");  // NOLINT(readability-container-size-empty): this form prints the reason
    if (!refusal.empty() || !found.fault.empty()) return false;
    done += was_used ? 1 : 0;
    called.insert(kind.name);
  }
  return true;
}

}  // namespace

TEST_CASE("each routine and each family is among the draws", "[parameters]") {
  std::set<std::string_view> listed, known;
  for (const auto& [family, routines] : routines_by_family()) listed.insert(routines.begin(), routines.end());
  for (const harness::routine& kind : harness::all_routines()) known.insert(kind.name);
  CHECK(listed == known);
  for (const kernel_family& family : gb::detail::kernel_families()) CHECK(routines_by_family().contains(family.name));
}

TEST_CASE("every parameter set is right", "[parameters]") {
  const std::size_t seed = setting("GPUBLAS_TEST_SEED", 0), cases = setting("GPUBLAS_TEST_CASES", short_run);
  INFO("GPUBLAS_TEST_SEED=" << seed << " GPUBLAS_TEST_CASES=" << cases);
  REQUIRE(cases > 0);
  const std::vector<parameter_set> rows = fitting_rows();
  const std::size_t share = std::min(rows.size(), ceil_div(rows.size() * cases, cases_for_all_rows));
  const std::size_t first_row = seed % rows.size() * share % rows.size();
  const auto& families = gb::detail::kernel_families();
  const std::vector<gb::precision> types = device_precisions();

  // The rows, one set without parameters, and random sets. GEMM has the most parameters, so it comes up more often.
  const std::size_t sets = share + 1 + std::max(families.size(), cases / 700), cases_each = ceil_div(cases, sets);
  const std::size_t built_before = shared_queue().usage().programs_built;
  std::size_t passed = 0, rows_passed = 0, tried = 0;
  std::set<std::string_view> called;
  // A set that the device refuses is made up for by a random one.
  for (; passed < sets && tried < 2 * sets; ++tried) {
    // What a set draws must not depend on how those before it fared.
    random_source random{seed * 1'000'003 + tried};
    const gb::precision type = draw_from(random, types);
    const std::size_t turn = (tried - share - 1) % (families.size() + 3);
    const parameter_set set =
        tried < share    ? rows[(first_row + tried) % rows.size()]
        : tried == share ? parameter_set{nullptr, type}
                         : draw_set(random, families[turn < families.size() ? turn : 0], type, cases <= short_run);
    if (!check_set(random, set, cases_each, called)) continue;
    ++passed;
    rows_passed += set.is_row ? 1 : 0;
  }
  CHECK(passed == sets);
  std::cout << "Seed " << seed << ": " << passed * cases_each << " cases of " << called.size()
            << " routines passed with " << passed << " parameter sets, " << rows_passed << " of them rows (" << share
            << " from row " << first_row << " of " << rows.size() << "). " << tried - passed
            << " sets were refused or failed. " << shared_queue().usage().programs_built - built_before
            << " kernels were built.\n";
}
