#include "../trial.hpp"
// After gpublas, which sets the OpenCL version.
#include <clblast_c.h>

#include <bit>
#include <harness/convolution.hpp>

#define PEER_NAME(s, S, name) CLBlast##S##name
#include "blas_call.hpp"

namespace bench {
namespace {

template <class T>
struct clblast : blas_arguments<clblast<T>, T> {
  static constexpr std::array transposes{CLBlastTransposeNo, CLBlastTransposeYes, CLBlastTransposeConjugate};
  static constexpr std::array triangles{CLBlastTriangleUpper, CLBlastTriangleLower};
  static constexpr std::array diagonals{CLBlastDiagonalNonUnit, CLBlastDiagonalUnit};

  static constexpr std::array sides{CLBlastSideLeft, CLBlastSideRight};

  cl_command_queue commands;
  harness::buffers on_device;

  static auto layout() { return std::tuple{CLBlastLayoutColMajor}; }

  template <class>
  [[nodiscard]] auto array(std::size_t i) const {
    return std::tuple{on_device[i].get(), this->work.operands[i].offset};
  }

  template <class Scalar>
  static auto pass(Scalar value) {
    return std::tuple{std::bit_cast<decltype(pick<Scalar>(cl_float{}, cl_double{}, cl_float2{}, cl_double2{}))>(value)};
  }

  template <class Function, class... Tuples>
  std::function<void()> bind(Function function, const Tuples&... arguments) const {
    return [function = std::move(function), all = std::tuple_cat(arguments...), commands = commands]() mutable {
      gb::detail::check(std::apply(function, std::tuple_cat(all, std::tuple{&commands, nullptr})), "CLBlast");
    };
  }

  [[nodiscard]] std::function<void()> bind_listed_batch() const {
    using native = std::tuple_element_t<0, decltype(pass(T{}))>;
    const auto& lists = harness::listed_batch<T>::of(this->work);
    const auto scalars = [](const std::vector<T>& values) {
      return std::tuple{reinterpret_cast<const native*>(values.data())};
    };
    // Its offsets count from the start of the buffer.
    auto offsets = std::make_shared<std::array<std::vector<std::size_t>, 3>>(lists.offsets);
    const auto x = [&](std::size_t i) {
      for (std::size_t& offset : offsets->at(i)) offset += this->work.operands[i].offset;
      return std::tuple{on_device[i].get(), offsets->at(i).data(), this->work.operands[i].ld};
    };
    return bind([offsets](const auto&... all) { return PEER_ANY(gemmBatched)(all...); }, layout(), this->product(),
                scalars(lists.alphas), x(0), x(1), scalars(lists.betas), x(2), this->size(3));
  }

  [[nodiscard]] std::function<void()> bind_convolution() const {
    const auto& p = *this;
    const gb::convolution s = convolution_of(p.work.asked);
    const std::tuple shape{s.flips_kernel ? CLBlastKernelModeConvolution : CLBlastKernelModeCrossCorrelation,
                           s.channels,
                           s.height,
                           s.width,
                           s.kernel_height,
                           s.kernel_width,
                           s.pad_height,
                           s.pad_width,
                           s.stride_height,
                           s.stride_width,
                           s.dilation_height,
                           s.dilation_width};
    if (!p.is("convgemm"))
      return bind(p.is("im2col") ? PEER_ANY(im2col) : PEER_ANY(col2im), shape, p.packed(0), p.packed(1));
    if (is_complex(p.work.asked.type)) return {};
    return bind(std::same_as<T, float> ? CLBlastSconvgemm : CLBlastDconvgemm, shape, p.size(11), p.size(12),
                p.packed(0), p.packed(1), p.packed(2));
  }

  /// CLBlast counts the offset of a real result in elements of the input's type, so it cannot name every place.
  template <class Function>
  [[nodiscard]] std::function<void()> bind_norm(Function function) const {
    const std::size_t offset = this->work.operands[1].offset, parts = gb::detail::parts(gb::precision_of<T>);
    if (offset % parts != 0) return {};
    return bind(function, this->size(0), std::tuple{on_device[1].get(), offset / parts}, this->strided(0));
  }

  [[nodiscard]] std::function<void()> bind_routine() const {
    const auto& p = *this;
    const auto reducing = [&](auto function) { return bind(function, p.size(0), p.packed(1), p.strided(0)); };
    const auto multiplying = [&](auto function) {
      return bind(function, p.size(0), p.packed(2), p.strided(0), p.strided(1));
    };
    if (p.is("dot", "dotu")) return multiplying(PEER_MIRRORED(dot, dotu));
    if (p.is("dot", "dotc")) return multiplying(PEER_MIRRORED(dot, dotc));
    if (p.is("nrm2")) return bind_norm(pick<T>(CLBlastSnrm2, CLBlastDnrm2, CLBlastScnrm2, CLBlastDznrm2));
    if (p.is("asum")) return bind_norm(pick<T>(CLBlastSasum, CLBlastDasum, CLBlastScasum, CLBlastDzasum));
    if (p.is("sum", "")) return reducing(pick<T>(CLBlastSsum, CLBlastDsum, CLBlastScsum, CLBlastDzsum));
    if (p.is("iamax")) return reducing(pick<T>(CLBlastiSamax, CLBlastiDamax, CLBlastiCamax, CLBlastiZamax));
    if (p.is("iamin")) return reducing(pick<T>(CLBlastiSamin, CLBlastiDamin, CLBlastiCamin, CLBlastiZamin));
    if (p.is("imax")) return reducing(pick<T>(CLBlastiSmax, CLBlastiDmax, CLBlastiCmax, CLBlastiZmax));
    if (p.is("imin")) return reducing(pick<T>(CLBlastiSmin, CLBlastiDmin, CLBlastiCmin, CLBlastiZmin));
    if (p.is("had"))
      return bind(PEER_ANY(had), p.size(0), p.alpha(), p.strided(0), p.strided(1), p.beta(), p.strided(2));
    if (p.is("omatcopy"))
      return bind(PEER_ANY(omatcopy), layout(), p.trans(0), p.stored_sizes(0), p.alpha(), p.strided(0), p.strided(1));
    if (p.is("trmm")) return p.bind_triangular(PEER_ANY(trmm));
    if (p.is("gemm_strided_batched"))
      return bind(PEER_ANY(gemmStridedBatched), layout(), p.product(), p.alpha(), p.strided(0), p.member_stride(0),
                  p.strided(1), p.member_stride(1), p.beta(), p.strided(2), p.member_stride(2), p.size(3));
    if (p.is("gemm_batched")) return bind_listed_batch();
    if (p.is("im2col") || p.is("col2im") || p.is("convgemm")) return bind_convolution();
    // It has these two in name only.
    if (p.is("tbsv") || p.is("tpsv")) return {};
    return bind_common<T>(p);
  }
};

}  // namespace

std::optional<trial> clblast_trial(const gb::queue& q, const harness::job& work) {
  // CLBlast's increments have no sign. Its half routines add in half, which is other work.
  if (work.asked.increments[0] < 0 || is_16_bit(work.asked.type)) return {};
  trial ready = opencl_trial("CLBlast", q, work, [&](harness::buffers on_device) {
    return bind_in_precision(
        work, [&]<class T>(T /*unused*/) { return clblast<T>{{work}, q.commands().get(), on_device}.bind_routine(); });
  });
  return ready.call ? std::optional{std::move(ready)} : std::nullopt;
}

}  // namespace bench
