#pragma once
// The OpenCL C that all families share.

#include "../source.hpp"

namespace gpublas::detail {

// clang-format off
inline constexpr source precision_cl{"common/precision.cl",
#include "precision.cl"
};
inline constexpr source run_cl{"common/run.cl",
#include "run.cl"
};
inline constexpr source memory_cl{"common/memory.cl",
#include "memory.cl"
};
// clang-format on

}  // namespace gpublas::detail
