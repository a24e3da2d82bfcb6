// Our libblas.so.3, and what it should cost: the transfers and the call.

#include <cstdlib>
#include <memory>

#include "../trial.hpp"
#include "load.hpp"
#include "netlib/cblas.h"

#define PEER_NAME(s, S, name) \
  reinterpret_cast<decltype(&cblas_##s##name)>(load_symbol("netlib/libblas.so.3", "cblas_" #s #name))
#include "../peers/blas_call.hpp"

namespace bench {
namespace {

using arrays = std::vector<harness::host_array>;

template <class Complex>
struct by_address {
  Complex value;
  operator const void*() const { return &value; }
};

template <class T>
struct netlib : blas_arguments<netlib<T>, T> {
  static constexpr std::array transposes{CblasNoTrans, CblasTrans, CblasConjTrans};
  static constexpr std::array triangles{CblasUpper, CblasLower};
  static constexpr std::array diagonals{CblasNonUnit, CblasUnit};
  static constexpr std::array sides{CblasLeft, CblasRight};

  arrays& data;

  static auto layout() { return std::tuple{CblasColMajor}; }
  static auto pass(gb::real_t<T> value) { return std::tuple{value}; }
  static auto pass(std::complex<gb::real_t<T>> value) { return std::tuple{by_address<decltype(value)>{value}}; }

  template <class>
  [[nodiscard]] auto array(std::size_t i) const {
    return std::tuple{reinterpret_cast<T*>(data[i].at(this->work.operands[i].offset))};
  }

  template <class Function, class... Tuples>
  static std::function<void()> bind(Function function, const Tuples&... arguments) {
    return [function, all = std::tuple_cat(arguments...)] { std::apply(function, all); };
  }
};

std::shared_ptr<arrays> copy_of_arrays(const harness::job& work) {
  auto data = std::make_shared<arrays>();
  for (const harness::operand& each : work.operands) data->push_back(each.data);
  return data;
}

}  // namespace

std::optional<trial> netlib_api_trial(const gb::queue& q, const harness::job& work) {
  // Reference BLAS scales nothing then.
  if (work.asked.routine == "scal" && work.asked.increments[0] < 0) return {};
  setenv("GPUBLAS_DEVICE", q.facts().name.c_str(), 1);
  const auto data = copy_of_arrays(work);
  const auto call = bind_in_precision(work, [&]<class T>(T /*unused*/) {
    const netlib<T> p{{work}, *data};
    return p.is("trmm") ? p.bind_triangular(PEER_ANY(trmm)) : bind_common<T>(p);
  });
  if (!call) return {};
  return trial{"gpublas-netlib", call, [] {}, [data] { return *data; }};
}

std::optional<trial> transfers_trial(const gb::queue& q, const harness::job& work) {
  const auto data = copy_of_arrays(work);
  const auto call = [q, &work, data, buffers = upload(q, work)] {
    for (std::size_t i = 0; i < buffers.size(); ++i)
      if (work.operands[i].is_input)
        gb::detail::check(
            q.commands().enqueueWriteBuffer(buffers[i], CL_FALSE, 0, (*data)[i].bytes(), (*data)[i].at(0)), "writing");
    work.kind->call(q, work, buffers);
    for (std::size_t i = 0; i < buffers.size(); ++i)
      if (work.operands[i].is_output)
        gb::detail::check(q.commands().enqueueReadBuffer(buffers[i], CL_FALSE, 0, (*data)[i].bytes(), (*data)[i].at(0)),
                          "reading");
    q.finish();
  };
  return trial{"transfers", call, [] {}, [data] { return *data; },
               "writes the inputs, calls the headers, reads the outputs"};
}

}  // namespace bench
