#pragma once
// A job in the terms of column-major BLAS, which all the peers speak with the same order of arguments.
// Before including this, a peer defines PEER_NAME(s, S, name) as its name for a routine in the precision s or S.

#include <functional>
#include <harness/batch.hpp>
#include <harness/job.hpp>
#include <tuple>

namespace bench {

/// BLAS has no conjugation without transposition, and no row-major output or stored half.
inline bool blas_can_express(const harness::job& work) {
  for (const harness::operand& each : work.operands) {
    const bool by_rows = each.order == gpublas::layout::row_major && each.columns != 1;
    const bool is_mirrored =
        each.structure == harness::structure::symmetric || each.structure == harness::structure::hermitian;
    if ((each.conjugate && !by_rows) || (by_rows && (each.is_output || is_mirrored))) return false;
  }
  // Nor has it an epilogue, or two forms for the terms of an update.
  const std::string& form = work.asked.form;
  if (work.asked.routine.starts_with("gemm_") && form.substr(3, 2) != "NN") return false;
  if (work.asked.routine.ends_with("r2k") && form[2] != 'S') return false;
  // Their rot takes a real sine from the host.
  return work.asked.routine != "rot" || work.asked.form == "HR";
}

/// The one of a routine's s, d, c and z forms that takes T.
template <gpublas::scalar T, class... Forms>
auto pick(Forms... forms) {
  return std::get<static_cast<std::size_t>(gpublas::precision_of<T>) -
                  static_cast<std::size_t>(gpublas::precision::f32)>(std::tuple{forms...});
}

#define PEER_ANY(name) \
  pick<T>(PEER_NAME(s, S, name), PEER_NAME(d, D, name), PEER_NAME(c, C, name), PEER_NAME(z, Z, name))
#define PEER_MIRRORED(symmetric, hermitian)                                                   \
  pick<T>(PEER_NAME(s, S, symmetric), PEER_NAME(d, D, symmetric), PEER_NAME(c, C, hermitian), \
          PEER_NAME(z, Z, hermitian))

/// What the peers' adapters share. `Peer` adds: `array<T>(i)`, `pass(scalar)`, `layout()`, the constants for BLAS's
/// letters, and `bind(function, arguments...)`, where each argument is a tuple.
template <class Peer, class T>
struct blas_arguments {  // NOLINT(bugprone-crtp-constructor-accessibility): an aggregate
  const harness::job& work;

  [[nodiscard]] const Peer& peer() const { return static_cast<const Peer&>(*this); }
  [[nodiscard]] bool is(std::string_view name) const { return work.asked.routine == name; }
  /// For real types the symmetric routine, and for complex ones the Hermitian.
  [[nodiscard]] bool is(std::string_view symmetric, std::string_view hermitian) const {
    return is(is_complex(work.asked.type) ? hermitian : symmetric);
  }

  [[nodiscard]] auto size(std::size_t i) const { return std::tuple{static_cast<int>(work.asked.sizes[i])}; }
  [[nodiscard]] auto alpha() const { return peer().pass(harness::convert<T>(work.asked.alpha)); }
  [[nodiscard]] auto real_alpha() const { return peer().pass(harness::convert<gpublas::real_t<T>>(work.asked.alpha)); }
  [[nodiscard]] auto beta() const { return peer().pass(harness::convert<T>(work.asked.beta)); }
  [[nodiscard]] auto real_beta() const { return peer().pass(harness::convert<gpublas::real_t<T>>(work.asked.beta)); }
  [[nodiscard]] auto packed(std::size_t i) const { return peer().template array<T>(i); }
  /// A matrix with its leading dimension, or a vector with its increment.
  [[nodiscard]] auto strided(std::size_t i) const {
    return std::tuple_cat(packed(i), std::tuple{static_cast<int>(work.operands[i].increment())});
  }

  [[nodiscard]] auto option(std::size_t i, std::string_view letters, const auto& constants) const {
    return std::tuple{constants.at(letters.find(work.asked.form[i]))};
  }
  [[nodiscard]] auto trans(std::size_t i) const { return option(i, "NTC", Peer::transposes); }
  [[nodiscard]] auto uplo(std::size_t i) const { return option(i, "UL", Peer::triangles); }
  [[nodiscard]] auto side() const { return option(0, "LR", Peer::sides); }
  /// What gemm takes before alpha.
  [[nodiscard]] auto product() const { return std::tuple_cat(trans(0), trans(1), size(0), size(1), size(2)); }
  [[nodiscard]] auto member_stride(std::size_t i) const { return std::tuple{work.operands[i].stride}; }
  [[nodiscard]] auto triangular(std::size_t i) const {
    return std::tuple_cat(uplo(i), trans(i + 1), option(i + 2, "NU", Peer::diagonals));
  }
  /// trmm or trsm.
  template <class Function, class... More>
  [[nodiscard]] std::function<void()> bind_triangular(Function function, const More&... more) const {
    return peer().bind(function, Peer::layout(), side(), triangular(1), size(0), size(1), alpha(), strided(0),
                       strided(1), more...);
  }
  /// Two sizes of A as it is stored.
  [[nodiscard]] auto stored_sizes(std::size_t i) const {
    return work.asked.form[0] == 'N' ? std::tuple_cat(size(i), size(i + 1)) : std::tuple_cat(size(i + 1), size(i));
  }
};

/// The routines that all peers spell alike. Null for any other.
template <class T, class Peer>
std::function<void()> bind_common(const Peer& p) {
  const auto x = [&](std::size_t i) { return p.strided(i); };
  const auto matrix_call = [&](auto function, const auto&... arguments) {
    return p.bind(function, p.layout(), arguments...);
  };
  if (p.is("swap")) return p.bind(PEER_ANY(swap), p.size(0), x(0), x(1));
  if (p.is("scal")) return p.bind(PEER_ANY(scal), p.size(0), p.alpha(), x(0));
  if (p.is("copy")) return p.bind(PEER_ANY(copy), p.size(0), x(0), x(1));
  if (p.is("axpy")) return p.bind(PEER_ANY(axpy), p.size(0), p.alpha(), x(0), x(1));

  if (p.is("gemv"))
    return matrix_call(PEER_ANY(gemv), p.trans(0), p.stored_sizes(0), p.alpha(), x(0), x(1), p.beta(), x(2));
  if (p.is("gbmv"))
    return matrix_call(PEER_ANY(gbmv), p.trans(0), p.stored_sizes(0), p.stored_sizes(2), p.alpha(), x(0), x(1),
                       p.beta(), x(2));
  if (p.is("symv", "hemv"))
    return matrix_call(PEER_MIRRORED(symv, hemv), p.uplo(0), p.size(0), p.alpha(), x(0), x(1), p.beta(), x(2));
  if (p.is("sbmv", "hbmv"))
    return matrix_call(PEER_MIRRORED(sbmv, hbmv), p.uplo(0), p.size(0), p.size(1), p.alpha(), x(0), x(1), p.beta(),
                       x(2));
  if (p.is("spmv", "hpmv"))
    return matrix_call(PEER_MIRRORED(spmv, hpmv), p.uplo(0), p.size(0), p.alpha(), p.packed(0), x(1), p.beta(), x(2));
  if (p.is("trmv") || p.is("trsv"))
    return matrix_call(p.is("trmv") ? PEER_ANY(trmv) : PEER_ANY(trsv), p.triangular(0), p.size(0), x(0), x(1));
  if (p.is("tbmv") || p.is("tbsv"))
    return matrix_call(p.is("tbmv") ? PEER_ANY(tbmv) : PEER_ANY(tbsv), p.triangular(0), p.size(0), p.size(1), x(0),
                       x(1));
  if (p.is("tpmv") || p.is("tpsv"))
    return matrix_call(p.is("tpmv") ? PEER_ANY(tpmv) : PEER_ANY(tpsv), p.triangular(0), p.size(0), p.packed(0), x(1));

  if (p.is("ger", "geru"))
    return matrix_call(PEER_MIRRORED(ger, geru), p.size(0), p.size(1), p.alpha(), x(0), x(1), x(2));
  if (p.is("ger", "gerc"))
    return matrix_call(PEER_MIRRORED(ger, gerc), p.size(0), p.size(1), p.alpha(), x(0), x(1), x(2));
  if (p.is("syr", "her")) return matrix_call(PEER_MIRRORED(syr, her), p.uplo(0), p.size(0), p.real_alpha(), x(0), x(1));
  if (p.is("spr", "hpr"))
    return matrix_call(PEER_MIRRORED(spr, hpr), p.uplo(0), p.size(0), p.real_alpha(), x(0), p.packed(1));
  if (p.is("syr2", "her2"))
    return matrix_call(PEER_MIRRORED(syr2, her2), p.uplo(0), p.size(0), p.alpha(), x(0), x(1), x(2));
  if (p.is("spr2", "hpr2"))
    return matrix_call(PEER_MIRRORED(spr2, hpr2), p.uplo(0), p.size(0), p.alpha(), x(0), x(1), p.packed(2));

  if (p.is("gemm")) return matrix_call(PEER_ANY(gemm), p.product(), p.alpha(), x(0), x(1), p.beta(), x(2));
  const auto mirrored = [&](auto function) {
    return matrix_call(function, p.side(), p.uplo(1), p.size(0), p.size(1), p.alpha(), x(0), x(1), p.beta(), x(2));
  };
  const auto update = [&](auto function, const auto&... rest) {
    return matrix_call(function, p.uplo(0), p.trans(1), p.size(0), p.size(1), rest...);
  };
  if (p.is("symm")) return mirrored(PEER_ANY(symm));
  if (p.is("hemm")) return mirrored(PEER_MIRRORED(symm, hemm));
  if (p.is("syrk")) return update(PEER_ANY(syrk), p.alpha(), x(0), p.beta(), x(1));
  if (p.is("herk")) return update(PEER_MIRRORED(syrk, herk), p.real_alpha(), x(0), p.real_beta(), x(1));
  if (p.is("syr2k")) return update(PEER_ANY(syr2k), p.alpha(), x(0), x(1), p.beta(), x(2));
  if (p.is("her2k")) return update(PEER_MIRRORED(syr2k, her2k), p.alpha(), x(0), x(1), p.real_beta(), x(2));
  if (p.is("trsm")) return p.bind_triangular(PEER_ANY(trsm));
  return {};
}

/// `bind(T{})` for the job's type, if BLAS has that type and can express the job.
template <class Bind>
std::function<void()> bind_in_precision(const harness::job& work, const Bind& bind) {
  if (is_16_bit(work.asked.type) || !blas_can_express(work)) return {};
  return gpublas::with_scalar_type(
      work.asked.type, [&]<class T>(T /*unused*/) -> std::function<void()> { return bind(gpublas::compute_t<T>{}); });
}

}  // namespace bench
