// The rules that hold for every routine, each over all that the harness describes.

#include <algorithm>
#include <cstring>
#include <gpublas/routines/checks.hpp>
#include <gpublas/runtime/default_queue.hpp>

#include "../support/support.hpp"

namespace {

using harness::job;
using harness::operand;
using harness::request;
using tests::shared_queue;
using buffer_list = std::vector<cl::Buffer>;

bool is_convolution(const harness::routine& kind) { return kind.sizes.starts_with("chw"); }

/// Small sizes that all differ, or with `is_large`, sizes at which a call is several launches if it ever is.
std::vector<std::size_t> sizes_for(const harness::routine& kind, bool is_large) {
  if (is_convolution(kind)) {
    std::vector<std::size_t> sizes{3, 7, 6, 3, 2, 1, 1, 1, 2, 1, 1, 5, 2};
    sizes.resize(kind.sizes.size());
    return sizes;
  }
  const bool is_vector = kind.sizes == "n" && (kind.options.empty() || kind.name.starts_with("rot"));
  const std::array<std::size_t, 4> small{13, 7, 5, 3}, large{is_vector ? 300'000U : 600U, 7, 5, 3},
      deep{13, 7, 9000, 3};
  const auto& sizes = !is_large ? small : kind.sizes.starts_with("mnk") ? deep : large;
  return {sizes.begin(), sizes.begin() + static_cast<std::ptrdiff_t>(kind.sizes.size())};
}

/// A call of each routine in the first of `types` that it has. Each operand ends where its array does.
std::vector<request> each_routine(bool is_large = false, std::initializer_list<gb::precision> types = {
                                                             gb::precision::f32, gb::precision::cf32}) {
  std::vector<request> all;
  for (const harness::routine& kind : harness::all_routines()) {
    const auto* type =
        std::find_if(types.begin(), types.end(), [&](gb::precision each) { return includes(kind.call.types, each); });
    if (type == types.end() || (kind.name.ends_with("sdot") && !tests::device_has(gb::precision::f64))) continue;
    // These letters bring in all operands, and the kernel that transposes.
    const char* form = kind.name == "rot"             ? "D"
                       : kind.name == "gemm_epilogue" ? "NNNB"
                       : kind.name == "geam"          ? "T"
                                                      : "";
    all.push_back({std::string{kind.name}, *type, sizes_for(kind, is_large), form, false, 2, -0.5, {1, 1, 0}});
    all.back().increments = {2, -2, -1};
  }
  return all;
}

/// How the routine's messages start.
std::string prefix_of(const request& asked) {
  return (asked.routine == "gemm_epilogue" ? "gemm" : asked.routine) + ": ";
}

/// A batch's job has room for biases even if it has none.
bool is_passed(const job& work, std::size_t i) { return work.kind->sizes != "mnkb" || i < 3; }

cl::Buffer buffer_with(const harness::host_array& data, std::size_t bytes, const gb::queue& q = shared_queue()) {
  return tests::buffer_of(std::vector<unsigned char>(data.at(0), data.at(0) + bytes), q);
}

bool holds(const cl::Buffer& buffer, const harness::host_array& data, std::size_t at = 0) {
  std::vector<unsigned char> bytes(data.bytes());
  REQUIRE(shared_queue().commands().enqueueReadBuffer(buffer, CL_TRUE, at, bytes.size(), bytes.data()) == CL_SUCCESS);
  return std::memcmp(bytes.data(), data.at(0), bytes.size()) == 0;
}

/// The operands are NaN until a user event is set, so a launch that does not wait for it spoils the result.
/// On an out-of-order queue, the results are read behind nothing but the call's event.
std::vector<harness::host_array> run_behind_gate(const gb::queue& q, const job& work) {
  const buffer_list sources = upload(q, work);
  buffer_list on_device;
  for (const operand& each : work.operands)
    on_device.push_back(buffer_with({each.data.type(), each.data.size()}, each.data.bytes()));
  cl::UserEvent gate{q.context()};
  const std::vector<cl::Event> gates{gate};
  std::vector<cl::Event> copies(sources.size());
  for (std::size_t i = 0; i < sources.size(); ++i)
    CHECK(q.commands().enqueueCopyBuffer(sources[i], on_device[i], 0, 0, work.operands[i].data.bytes(), &gates,
                                         &copies[i]) == CL_SUCCESS);
  const cl::Event done = work.kind->call(q.after(copies), work, on_device);
  work.lists.reset();
  q.commands().flush();
  CHECK(done.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING);
  gate.setStatus(CL_COMPLETE);
  return download(q, work, on_device, done);
}

/// Runs the job with its operands one after another in `shared`, from byte `start` on.
void check_in_one_buffer(const job& work, const cl::Buffer& shared, std::size_t start) {
  const gb::queue& q = shared_queue();
  INFO(to_string(work.asked));
  job placed = work;
  std::vector<std::size_t> starts;
  for (operand& each : placed.operands) {
    start = starts.emplace_back(gb::detail::round_up(start, each.data.element_bytes()));
    each.offset += start / each.data.element_bytes();
    REQUIRE(q.commands().enqueueWriteBuffer(shared, CL_TRUE, start, each.data.bytes(), each.data.at(0)) == CL_SUCCESS);
    start += each.data.bytes();
  }
  work.kind->call(q, placed, buffer_list(starts.size(), shared));
  std::vector<harness::host_array> results = blank_results(work);
  for (std::size_t i = 0; i < results.size(); ++i) {
    CHECK((work.operands[i].is_output ? q.commands().enqueueReadBuffer(shared, CL_TRUE, starts[i], results[i].bytes(),
                                                                       results[i].at(0)) == CL_SUCCESS
                                      : holds(shared, work.operands[i].data, starts[i])));
  }
  tests::check_results(q, work, results);
}

/// `spoil(job, buffers)` makes a good call a bad one.
template <class Spoil>
void check_refused(const gb::queue& q, const job& work, gb::errc code, const std::string& phrase, const Spoil& spoil) {
  INFO(to_string(work.asked));
  const buffer_list good = upload(q, work);
  job bad = work;
  buffer_list given = good;
  spoil(bad, given);
  tests::check_error(code, {prefix_of(work.asked), phrase}, [&] { work.kind->call(q, bad, given); });
  for (std::size_t i = 0; i < good.size(); ++i) CHECK(holds(good[i], work.operands[i].data));
}

}  // namespace

TEST_CASE("every routine takes the smallest buffers, and reads nothing that has a zero factor", "[every-routine]") {
  for (request asked : each_routine()) {
    for (const auto& [alpha, beta] : {std::pair{2.0, -0.5}, {2, 0}, {0, -0.5}, {0, 0}, {0, 1}}) {
      asked.alpha = alpha;
      asked.beta = beta;
      tests::check_request(shared_queue(), asked);
    }
  }
}

TEST_CASE("every routine takes parts of one buffer, and leaves its inputs alone", "[every-routine]") {
  const cl::Buffer shared = tests::buffer_of(std::vector<float>(8192));
  for (const request& asked : each_routine()) check_in_one_buffer(make_job(asked), shared, 0);
}

TEST_CASE("no routine waits, and each gives the same bits once its event is complete", "[every-routine]") {
  const gb::queue out_of_order = shared_queue().on(tests::out_of_order_queue().commands());
  for (const request& asked : each_routine(true)) {
    INFO(to_string(asked));
    const job work = make_job(asked);
    const std::vector<harness::host_array> results = run_behind_gate(shared_queue(), work);
    tests::check_results(shared_queue(), work, results, 1e6);
    CHECK((run_behind_gate(out_of_order, work) == results));
  }
}

TEST_CASE("each size of every routine may be 0, and an empty operand needs no buffer", "[every-routine]") {
  const gb::queue out_of_order = shared_queue().on(tests::out_of_order_queue().commands());
  for (const request& whole : each_routine()) {
    const harness::routine& kind = harness::find_routine(whole.routine);
    for (std::size_t size = 0; size < whole.sizes.size(); ++size) {
      // The geometry of a convolution has rules of its own.
      if (is_convolution(kind) && size >= 1 && size <= 10) continue;
      request asked = whole;
      asked.sizes[size] = 0;
      INFO(to_string(asked));
      const job work = make_job(asked);
      const std::vector<harness::host_array> results = run_behind_gate(out_of_order, work);
      tests::check_results(shared_queue(), work, results);

      const buffer_list on_device = upload(shared_queue(), work);
      buffer_list given = on_device;
      for (std::size_t i = 0; i < given.size(); ++i)
        if (work.operands[i].stored_elements() == 0) given[i] = cl::Buffer{};
      CHECK((download(shared_queue(), work, on_device, kind.call(shared_queue(), work, given)) == results));
    }
  }
}

TEST_CASE("every routine refuses each bad operand and writes nothing", "[every-routine]") {
  using enum gb::errc;
  const gb::queue &q = shared_queue(), elsewhere = gb::make_queue(q.device());
  for (const request& asked : each_routine()) {
    const job work = make_job(asked);
    for (std::size_t i = 0; i < work.operands.size() && is_passed(work, i); ++i) {
      INFO("operand " << i);
      const operand& x = work.operands[i];
      check_refused(q, work, invalid_buffer, "null", [&](job&, buffer_list& given) { given[i] = cl::Buffer{}; });
      check_refused(q, work, invalid_buffer, "another context",
                    [&](job&, buffer_list& given) { given[i] = buffer_with(x.data, x.data.bytes(), elsewhere); });
      check_refused(q, work, buffer_too_small, gb::detail::text("holds ", x.data.size() - 1),
                    [&](job&, buffer_list& given) { given[i] = buffer_with(x.data, x.data.bytes() - 1); });
      check_refused(q, work, buffer_too_small, "needs",
                    [&](job& bad, buffer_list&) { bad.operands[i].offset = SIZE_MAX; });

      // The others have no stride of their own.
      if (x.rows == 1 || x.storage == gb::storage::packed || is_convolution(*work.kind) ||
          asked.routine == "axpy_batched" || (asked.routine.starts_with("rotm") && i >= 2))
        continue;
      // Times the even number of steps in most operands, this wraps to 0.
      check_refused(q, work, buffer_too_small, "needs",
                    [&](job& bad, buffer_list&) { bad.operands[i].ld = SIZE_MAX / (x.columns == 1 ? 4 : 2) + 1; });
      if (x.columns > 1 || x.is_output)
        check_refused(q, work, invalid_stride, x.columns > 1 ? "leading dimension" : "increment",
                      [&](job& bad, buffer_list&) { bad.operands[i].ld = x.columns > 1 ? x.ld - 2 : 0; });
    }
  }
}

TEST_CASE("every routine refuses shapes that disagree or pass the limits", "[every-routine]") {
  for (const request& asked : each_routine()) {
    if (asked.sizes.empty()) continue;
    const job work = make_job(asked);
    const auto resize = [&](operand& x, std::size_t size) {
      if (x.rows == asked.sizes[0]) x.rows = size;
      if (x.columns == asked.sizes[0]) x.columns = size;
    };
    check_refused(shared_queue(), work, gb::errc::too_large, "limit", [&](job& bad, buffer_list&) {
      bad.asked.sizes[0] = gb::max_vector_size + 1;
      for (operand& each : bad.operands) resize(each, bad.asked.sizes[0]);
    });
    const auto has_first_size = [&](const operand& x) { return x.rows == asked.sizes[0]; };
    if (is_convolution(*work.kind) || std::count_if(work.operands.begin(), work.operands.end(), has_first_size) < 2)
      continue;
    check_refused(shared_queue(), work, gb::errc::shape_mismatch, std::to_string(asked.sizes[0] - 1),
                  [&](job& bad, buffer_list&) { resize(bad.operands[0], asked.sizes[0] - 1); });
  }
}

TEST_CASE("every routine refuses double on a device without it", "[every-routine]") {
  const gb::queue q{shared_queue().commands()};
  gb::queue::internals::state(q).facts.has_double = false;
  for (const request& asked : each_routine(false, {gb::precision::f64, gb::precision::cf64, gb::precision::f32}))
    check_refused(q, make_job(asked), gb::errc::unsupported_precision, "cl_khr_fp64", [](job&, buffer_list&) {});
}

TEST_CASE("every routine is right at offsets past 2^31 elements", "[.][every-routine-slow]") {
  const gb::queue& q = shared_queue();
  // As far as the device allows, up to 2^32 halves.
  const std::size_t room = 65536,
                    start = std::size_t{1} << (q.facts().max_buffer_bytes > (1ULL << 33U) + room ? 33U : 32U);
  if (q.facts().max_buffer_bytes < start + room) return tests::skip("the device has no buffers of over 4 GiB");
  const cl::Buffer shared{q.context(), CL_MEM_READ_WRITE, start + room};
  for (const request& asked : each_routine(false, {gb::precision::f16}))
    check_in_one_buffer(make_job(asked), shared, start);
}

TEST_CASE("every routine works on a small device, within a small workspace", "[.][every-routine-slow]") {
  constexpr std::size_t cap = (32 + 600) * std::size_t{1024};
  const gb::queue q{shared_queue().commands(), {.workspace_cap = cap}};
  gb::device_facts& facts = gb::queue::internals::state(q).facts;
  facts.max_group_items = GENERATE(1, 32);
  facts.local_bytes = 256;
  for (const request& asked : each_routine(true)) tests::check_job(q, make_job(asked), 1e6);
  CHECK(q.usage().workspace_bytes <= cap);
}
