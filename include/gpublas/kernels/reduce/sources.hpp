#pragma once
// The OpenCL C of the reduce family.

#include "../common/sources.hpp"

namespace gpublas::detail::reduce_sources {

// clang-format off
inline constexpr source result_cl{"reduce/result.cl",
#include "result.cl"
};
inline constexpr source sum_cl{"reduce/sum.cl",
#include "sum.cl"
};
inline constexpr source norm_cl{"reduce/norm.cl",
#include "norm.cl"
};
inline constexpr source search_cl{"reduce/search.cl",
#include "search.cl"
};
inline constexpr source reduce_cl{"reduce/reduce.cl",
#include "reduce.cl"
};
// clang-format on

inline constexpr auto sum = with_prelude(vector_cl, arrival_cl, result_cl, sum_cl, reduce_cl);
inline constexpr auto norm = with_prelude(vector_cl, arrival_cl, result_cl, norm_cl, reduce_cl);
inline constexpr auto search = with_prelude(vector_cl, arrival_cl, result_cl, search_cl, reduce_cl);

}  // namespace gpublas::detail::reduce_sources
