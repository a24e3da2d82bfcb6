#pragma once
// The OpenCL C of the map family.

#include "../common/sources.hpp"

namespace gpublas::detail::map_sources {

// clang-format off
inline constexpr source line_cl{"map/line.cl",
#include "line.cl"
};
inline constexpr source vectors_cl{"map/vectors.cl",
#include "vectors.cl"
};
inline constexpr source columns_cl{"map/columns.cl",
#include "columns.cl"
};
// clang-format on

inline constexpr auto vectors = with_prelude(vector_cl, line_cl, vectors_cl);
inline constexpr auto columns = with_prelude(vector_cl, stored_matrix_cl, line_cl, columns_cl);

}  // namespace gpublas::detail::map_sources
