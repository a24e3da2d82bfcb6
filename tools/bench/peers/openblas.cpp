#include <cblas.h>

#include <cstring>

#include "../trial.hpp"

#define PEER_NAME(s, S, name) cblas_##s##name
#include "cblas_call.hpp"

namespace bench {
namespace {

template <class T>
struct openblas : cblas_arguments<openblas<T>, T> {
  using base = cblas_arguments<openblas<T>, T>;
  using base::bind, base::data, base::layout, base::pass;
  using real = gb::real_t<T>;

  /// For a routine that returns its result.
  template <class Result, class Function, class... Tuples>
  std::function<void()> returning(Function function, const Tuples&... arguments) const {
    return [function, all = std::tuple_cat(arguments...), to = data.back().at(this->work.operands.back().offset)] {
      const auto result = static_cast<Result>(std::apply(function, all));
      std::memcpy(to, &result, sizeof result);
    };
  }

  /// It has no batches, so its users write a loop.
  [[nodiscard]] std::function<void()> bind_batch() const {
    const auto& p = *this;
    std::vector<std::function<void()>> calls;
    for (std::size_t output = 0; output < batch_count(p.work.asked); ++output) {
      const auto x = [&](std::size_t i) {
        const auto [first, ld] = p.strided(i);
        return std::tuple{
            first + member_with_output(p.work, output).of.at(i) * p.work.operands[i].stride * sizeof(T) / sizeof(real),
            ld};
      };
      calls.push_back(bind(PEER_ANY(gemm), layout(), p.product(), p.alpha(), x(0), x(1), p.beta(), x(2)));
    }
    return [calls] {
      for (const auto& call : calls) call();
    };
  }

  [[nodiscard]] std::function<void()> bind_routine() const {
    const auto& p = *this;
    const auto x = [&](std::size_t i) { return p.strided(i); };
    const auto value = [&](std::size_t i) { return pass(harness::convert<real>(p.work.operands[i].get(0))); };
    if constexpr (is_complex(gb::precision_of<T>)) {
      if (p.is("dotu"))
        return bind(pick<T>(0, 0, cblas_cdotu_sub, cblas_zdotu_sub), p.size(0), x(0), x(1), p.packed(2));
      if (p.is("dotc"))
        return bind(pick<T>(0, 0, cblas_cdotc_sub, cblas_zdotc_sub), p.size(0), x(0), x(1), p.packed(2));
    } else {
      if (p.is("dot")) return returning<T>(pick<T>(cblas_sdot, cblas_ddot), p.size(0), x(0), x(1));
      if (p.is("sum")) return returning<T>(pick<T>(cblas_ssum, cblas_dsum), p.size(0), x(0));
      if (p.is("rotm")) return bind(pick<T>(cblas_srotm, cblas_drotm), p.size(0), x(0), x(1), p.packed(2));
    }
    if constexpr (std::same_as<T, float>) {
      if (p.is("dsdot")) return returning<double>(cblas_dsdot, p.size(0), x(0), x(1));
      if (p.is("sdsdot")) return returning<float>(cblas_sdsdot, p.size(0), p.alpha(), x(0), x(1));
    }
    if (p.is("nrm2"))
      return returning<real>(pick<T>(cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2), p.size(0), x(0));
    if (p.is("asum"))
      return returning<real>(pick<T>(cblas_sasum, cblas_dasum, cblas_scasum, cblas_dzasum), p.size(0), x(0));
    if (p.is("iamax"))
      return returning<std::uint32_t>(pick<T>(cblas_isamax, cblas_idamax, cblas_icamax, cblas_izamax), p.size(0), x(0));
    if (p.is("iamin"))
      return returning<std::uint32_t>(pick<T>(cblas_isamin, cblas_idamin, cblas_icamin, cblas_izamin), p.size(0), x(0));
    if (p.is("rot"))
      return bind(pick<T>(cblas_srot, cblas_drot, cblas_csrot, cblas_zdrot), p.size(0), x(0), x(1), value(2), value(3));
    if (p.is("axpby")) return bind(PEER_ANY(axpby), p.size(0), p.alpha(), x(0), p.beta(), x(1));
    if (p.is("omatcopy"))
      return bind(PEER_ANY(omatcopy), layout(), p.trans(0), p.stored_sizes(0), p.alpha(), x(0), x(1));
    if (p.is("trmm")) return p.bind_triangular(PEER_ANY(trmm));
    if (p.work.asked.routine.ends_with("_batched") && !p.is("axpy_batched")) return bind_batch();
    return bind_common<T>(p);
  }
};

}  // namespace

std::optional<trial> openblas_trial(const gb::queue& q, const harness::job& work) {
  if (q.facts().type != "cpu") return {};
  const auto data = copy_of_arrays(work);
  const auto call =
      bind_in_precision(work, [&]<class T>(T /*unused*/) { return openblas<T>{{{work}, *data}}.bind_routine(); });
  if (!call) return {};
  // Its threads spin for a while after a call, and would slow the next library.
  constexpr std::chrono::milliseconds spinning{150};
  return trial{"OpenBLAS", call, [] {}, [data] { return *data; }, gb::detail::text(openblas_get_corename(), " kernels"),
               spinning};
}

}  // namespace bench
