#pragma once
// The OpenCL C of the solve family.

#include "../matvec/sources.hpp"

namespace gpublas::detail::solve_sources {

// clang-format off
inline constexpr source panel_cl{"solve/panel.cl",
#include "panel.cl"
};
inline constexpr source serial_cl{"solve/serial.cl",
#include "serial.cl"
};
inline constexpr source blocks_cl{"solve/blocks.cl",
#include "blocks.cl"
};
// clang-format on

inline constexpr auto serial = matvec_sources::with_sums(matvec_sources::column_cl, panel_cl, serial_cl);
inline constexpr auto blocks = matvec_sources::with_sums(panel_cl, blocks_cl);

}  // namespace gpublas::detail::solve_sources
