#pragma once
// The OpenCL C that all families share.

#include <array>

#include "../source.hpp"

namespace gpublas::detail {

// clang-format off
inline constexpr source precision_cl{"common/precision.cl",
#include "precision.cl"
};
inline constexpr source groups_cl{"common/groups.cl",
#include "groups.cl"
};
inline constexpr source scalar_cl{"common/scalar.cl",
#include "scalar.cl"
};
inline constexpr source run_cl{"common/run.cl",
#include "run.cl"
};
inline constexpr source convert_cl{"common/convert.cl",
#include "convert.cl"
};
inline constexpr source memory_cl{"common/memory.cl",
#include "memory.cl"
};
inline constexpr source vector_cl{"common/vector.cl",
#include "vector.cl"
};
inline constexpr source stored_matrix_cl{"common/stored_matrix.cl",
#include "stored_matrix.cl"
};
inline constexpr source square_cl{"common/square.cl",
#include "square.cl"
};
inline constexpr source arrival_cl{"common/arrival.cl",
#include "arrival.cl"
};
inline constexpr source units_cl{"common/units.cl",
#include "units.cl"
};
// clang-format on

/// The pieces that every kernel starts with, followed by its own.
template <class... Own>
consteval auto with_prelude(const Own&... own) {
  return std::array{precision_cl, groups_cl, scalar_cl, run_cl, convert_cl, memory_cl, own...};
}

}  // namespace gpublas::detail
