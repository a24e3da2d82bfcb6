// Our libblas.so.3, and what it should cost: the transfers and the call.

#include <cstdlib>

#include "../trial.hpp"
#include "load.hpp"
#include "netlib/cblas.h"

#define PEER_NAME(s, S, name) \
  reinterpret_cast<decltype(&cblas_##s##name)>(load_symbol("netlib/libblas.so.3", "cblas_" #s #name))
#include "../peers/cblas_call.hpp"

namespace bench {
namespace {

template <class T>
struct netlib : cblas_arguments<netlib<T>, T> {};

}  // namespace

std::optional<trial> netlib_api_trial(const gb::queue& q, const harness::job& work) {
  // Reference BLAS scales nothing then.
  if (work.asked.routine == "scal" && work.asked.increments[0] < 0) return {};
  setenv("GPUBLAS_DEVICE", q.facts().name.c_str(), 1);
  const auto data = copy_of_arrays(work);
  const auto call = bind_in_precision(work, [&]<class T>(T /*unused*/) {
    const netlib<T> p{{{work}, *data}};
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
