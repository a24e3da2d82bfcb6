// Reference BLAS's rules for arguments.

#include "entry.hpp"

#include <algorithm>

#include "device.hpp"
#include "handlers.hpp"
#include "transfer.hpp"

namespace bindings::netlib {
namespace {

struct is_allowed {
  const call& asked;

  bool operator()(const option* member) const {
    const bool is_refused = is_complex(asked.type) && *member == asked.kind.refused_transpose;
    return asked.is_valid(*member) && !is_refused;
  }

  bool operator()(const std::size_t* size) const { return static_cast<std::ptrdiff_t>(*size) >= 0; }

  /// Strides come after the options and sizes, so those are valid here.
  bool operator()(const operand* member) const {
    const shape stored = asked.kind.shapes_of(asked)[member - asked.operands.data()];
    if (stored.form == form::vector) return member->stride != 0;
    return member->signed_stride() >= static_cast<std::ptrdiff_t>(least_stride(asked, stored));
  }
};

/// Reference BLAS writes a vector with increment 0 once for each element, and each step sees the one before.
void run_each_element(const call& asked, const shapes& shape_of) {
  for (std::size_t i = 0; i < asked.n; ++i) {
    call step = asked;
    step.n = 1;
    for (std::size_t slot = 0; slot < max_operands; ++slot) {
      if (shape_of[slot].form != form::vector) continue;
      operand& x = step.operands[slot];
      const std::size_t steps = x.signed_stride() < 0 ? asked.n - 1 - i : i;
      x.host = static_cast<std::byte*>(x.host) +
               steps * gb::detail::magnitude(x.signed_stride()) * gb::detail::element_bytes(asked.type);
    }
    run_on_device(step);
  }
}

}  // namespace

void run_level1(call& asked) {
  if (!is_allowed{asked}(&asked.n)) asked.n = 0;
  const shapes shape_of = asked.kind.shapes_of(asked);
  for (std::size_t slot = 0; slot < max_operands; ++slot)
    if (shape_of[slot].form == form::vector && shape_of[slot].is_written() && asked.operands[slot].stride == 0)
      return run_each_element(asked, shape_of);
  run_on_device(asked);
}

void run_checked(const call& asked, caller from, std::initializer_list<checked_argument> arguments) {
  for (const checked_argument& each : arguments) {
    if (std::visit(is_allowed{asked}, each.member)) continue;
    if (from.language == caller::fortran) return xerbla_(from.name, &each.position, std::strlen(from.name));
    // Otherwise Netlib's handlers take the position for one in the transposed call.
    RowMajorStrg = 0;
    return cblas_xerbla(each.position, from.name, "");
  }
  run_on_device(asked);
}

}  // namespace bindings::netlib
