// One translation unit of settings.sh: a product is right, and a failed OpenCL call is a gb::error.
#include <gpublas/routines/gemm.hpp>
#include <gpublas/runtime/default_queue.hpp>

namespace gb = gpublas;

bool UNIT() {
  const gb::queue q = gb::default_queue();
  std::vector<float> values{2, 3, 0};
  const cl::Buffer all{q.commands(), values.begin(), values.end(), false};
  const auto one = [&](std::size_t offset) { return gb::col_major<float>(all, 1, 1, {}, offset); };
  gb::gemm(q, 1, one(0), one(1), 0, one(2));
  cl::copy(q.commands(), all, values.begin(), values.end());
  try {
    const gb::queue none{cl::CommandQueue{}};
  } catch (const gb::error& failure) {
    return values[2] == 6 && failure.opencl_status() == CL_INVALID_COMMAND_QUEUE;
  }
  return false;
}
