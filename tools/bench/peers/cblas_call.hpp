#pragma once
// Arguments as any CBLAS takes them. Include that library's cblas.h first.

#include <memory>

#include "blas_call.hpp"

namespace bench {

using host_arrays = std::vector<harness::host_array>;

inline std::shared_ptr<host_arrays> copy_of_arrays(const harness::job& work) {
  auto data = std::make_shared<host_arrays>();
  for (const harness::operand& each : work.operands) data->push_back(each.data);
  return data;
}

/// A complex scalar goes by address.
template <class Real>
struct by_host_address {
  std::complex<Real> value;
  operator const Real*() const { return reinterpret_cast<const Real*>(&value); }
};

template <class Peer, class T>
struct cblas_arguments : blas_arguments<Peer, T> {  // NOLINT(bugprone-crtp-constructor-accessibility): an aggregate
  using real = gb::real_t<T>;
  static constexpr std::array transposes{CblasNoTrans, CblasTrans, CblasConjTrans};
  static constexpr std::array triangles{CblasUpper, CblasLower};
  static constexpr std::array diagonals{CblasNonUnit, CblasUnit};
  static constexpr std::array sides{CblasLeft, CblasRight};

  host_arrays& data;

  static auto layout() { return std::tuple{CblasColMajor}; }
  static auto pass(real value) { return std::tuple{value}; }
  static auto pass(std::complex<real> value) { return std::tuple{by_host_address<real>{value}}; }

  template <class>
  [[nodiscard]] auto array(std::size_t i) const {
    return std::tuple{reinterpret_cast<real*>(data[i].at(this->work.operands[i].offset))};
  }

  template <class Function, class... Tuples>
  static std::function<void()> bind(Function function, const Tuples&... arguments) {
    return [function, all = std::tuple_cat(arguments...)] { std::apply(function, all); };
  }
};

}  // namespace bench
