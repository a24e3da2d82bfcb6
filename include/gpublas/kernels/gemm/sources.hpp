#pragma once
// The OpenCL C of the GEMM family.

#include "../common/sources.hpp"
#include "../convolution/family.hpp"

namespace gpublas::detail::gemm_sources {

// clang-format off
inline constexpr source operand_cl{"gemm/operand.cl",
#include "operand.cl"
};
inline constexpr source members_cl{"gemm/members.cl",
#include "members.cl"
};
inline constexpr source output_cl{"gemm/output.cl",
#include "output.cl"
};
inline constexpr source epilogue_cl{"gemm/epilogue.cl",
#include "epilogue.cl"
};
inline constexpr source store_cl{"gemm/store.cl",
#include "store.cl"
};
inline constexpr source task_cl{"gemm/task.cl",
#include "task.cl"
};
inline constexpr source pack_cl{"gemm/pack.cl",
#include "pack.cl"
};
inline constexpr source structure_cl{"gemm/structure.cl",
#include "structure.cl"
};
inline constexpr source element_cl{"gemm/element.cl",
#include "element.cl"
};
inline constexpr source factors_cl{"gemm/factors.cl",
#include "factors.cl"
};
inline constexpr source stage_cl{"gemm/stage.cl",
#include "stage.cl"
};
inline constexpr source mend_cl{"gemm/mend.cl",
#include "mend.cl"
};
inline constexpr source join_in_place_cl{"gemm/join_in_place.cl",
#include "join_in_place.cl"
};
inline constexpr source join_cl{"gemm/join.cl",
#include "join.cl"
};
inline constexpr source portable_layout_cl{"gemm/portable_layout.cl",
#include "portable_layout.cl"
};
inline constexpr source patches_cl{"gemm/patches.cl",
#include "patches.cl"
};
inline constexpr source portable_cl{"gemm/portable.cl",
#include "portable.cl"
};
inline constexpr source single_run_layout_cl{"gemm/single_run_layout.cl",
#include "single_run_layout.cl"
};
inline constexpr source cpu_cl{"gemm/cpu.cl",
#include "cpu.cl"
};
inline constexpr source fragment_layout_cl{"gemm/fragment_layout.cl",
#include "fragment_layout.cl"
};
inline constexpr source fragment_store_cl{"gemm/fragment_store.cl",
#include "fragment_store.cl"
};
inline constexpr source warp_mma_cl{"gemm/warp_mma.cl",
#include "warp_mma.cl"
};
inline constexpr source warp_cl{"gemm/warp.cl",
#include "warp.cl"
};
inline constexpr source hopper_tile_cl{"gemm/hopper_tile.cl",
#include "hopper_tile.cl"
};
inline constexpr source hopper_mma_cl{"gemm/hopper_mma.cl",
#include "hopper_mma.cl"
};
inline constexpr source hopper_copy_cl{"gemm/hopper_copy.cl",
#include "hopper_copy.cl"
};
inline constexpr source hopper_tasks_cl{"gemm/hopper_tasks.cl",
#include "hopper_tasks.cl"
};
inline constexpr source hopper_cl{"gemm/hopper.cl",
#include "hopper.cl"
};
// clang-format on

/// For a kernel that stores sums in the given layout.
template <class... Own>
consteval auto storing(const source& layout, const Own&... own) {
  return with_prelude(operand_cl, members_cl, layout, output_cl, epilogue_cl, store_cl, own...);
}

inline constexpr auto portable =
    storing(portable_layout_cl, task_cl, arrival_cl, join_in_place_cl, convolution_family::geometry_cl, patches_cl,
            structure_cl, element_cl, factors_cl, portable_cl);
inline constexpr auto cpu = storing(single_run_layout_cl, task_cl, square_cl, cpu_cl);
inline constexpr auto warp =
    storing(fragment_layout_cl, task_cl, arrival_cl, join_in_place_cl, fragment_store_cl, warp_mma_cl, warp_cl);
inline constexpr auto hopper = storing(fragment_layout_cl, task_cl, arrival_cl, join_in_place_cl, fragment_store_cl,
                                       hopper_tile_cl, hopper_mma_cl, hopper_copy_cl, hopper_tasks_cl, hopper_cl);

inline constexpr auto stage = with_prelude(operand_cl, square_cl, units_cl, structure_cl, stage_cl);
inline constexpr auto pack = with_prelude(operand_cl, members_cl, pack_cl);
inline constexpr auto join = storing(single_run_layout_cl, units_cl, join_cl);
inline constexpr auto mend = storing(single_run_layout_cl, task_cl, units_cl, structure_cl, element_cl, mend_cl);

}  // namespace gpublas::detail::gemm_sources
