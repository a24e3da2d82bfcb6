#include "../trial.hpp"
#include "blas_call.hpp"
// After gpublas, which sets the OpenCL version.
#include <clblast.h>

namespace bench {
namespace {

void check(clblast::StatusCode status) { gb::detail::check(static_cast<cl_int>(status), "CLBlast"); }

clblast::Transpose transpose(char letter) {
  return by_letter(letter, clblast::Transpose::kNo, clblast::Transpose::kYes, clblast::Transpose::kConjugate);
}

template <class T>
void gemm(cl_command_queue commands, const harness::job& work, harness::buffers on_device) {
  const harness::request& asked = work.asked;
  const auto& x = work.operands;
  check(clblast::Gemm<T>(clblast::Layout::kColMajor, transpose(asked.form[0]), transpose(asked.form[1]), asked.sizes[0],
                         asked.sizes[1], asked.sizes[2], harness::convert<T>(asked.alpha), on_device[0].get(),
                         x[0].offset, x[0].ld, on_device[1].get(), x[1].offset, x[1].ld,
                         harness::convert<T>(asked.beta), on_device[2].get(), x[2].offset, x[2].ld, &commands));
}

}  // namespace

std::optional<trial> clblast_trial(const gb::queue& q, const harness::job& work) {
  // CLBlast's half routines add in half, which is other work.
  if (is_16_bit(work.asked.type) || !blas_can_express(work)) return {};
  return opencl_trial("CLBlast", q, work, [&](harness::buffers on_device) {
    return gb::with_scalar_type(work.asked.type, [&]<class T>(T /*unused*/) -> std::function<void()> {
      return [commands = q.commands().get(), &work, on_device] { gemm<gb::compute_t<T>>(commands, work, on_device); };
    });
  });
}

}  // namespace bench
