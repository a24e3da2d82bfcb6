#pragma once
// The OpenCL C of the matrix-vector family.

#include "../common/sources.hpp"

namespace gpublas::detail::matvec_sources {

// clang-format off
inline constexpr source sums_cl{"matvec/sums.cl",
#include "sums.cl"
};
inline constexpr source cells_cl{"matvec/cells.cl",
#include "cells.cl"
};
inline constexpr source team_sum_cl{"matvec/team_sum.cl",
#include "team_sum.cl"
};
inline constexpr source strip_cl{"matvec/strip.cl",
#include "strip.cl"
};
inline constexpr source tiles_cl{"matvec/tiles.cl",
#include "tiles.cl"
};
inline constexpr source finish_cl{"matvec/finish.cl",
#include "finish.cl"
};
inline constexpr source band_cl{"matvec/band.cl",
#include "band.cl"
};
inline constexpr source column_cl{"matvec/column.cl",
#include "column.cl"
};
inline constexpr source window_cl{"matvec/window.cl",
#include "window.cl"
};
// clang-format on

template <class... Own>
consteval auto with_sums(const Own&... own) {
  return with_prelude(vector_cl, stored_matrix_cl, sums_cl, cells_cl, team_sum_cl, own...);
}

inline constexpr auto tiles = with_sums(square_cl, strip_cl, tiles_cl);
inline constexpr auto finish = with_sums(finish_cl);
inline constexpr auto band = with_sums(arrival_cl, band_cl);
inline constexpr auto window = with_sums(column_cl, window_cl);

}  // namespace gpublas::detail::matvec_sources
