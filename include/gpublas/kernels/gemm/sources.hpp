#pragma once
// The OpenCL C of the GEMM family.

#include "../common/sources.hpp"

namespace gpublas::detail::gemm_sources {

// clang-format off
inline constexpr source operand_cl{"gemm/operand.cl",
#include "operand.cl"
};
inline constexpr source store_cl{"gemm/store.cl",
#include "store.cl"
};
inline constexpr source tile_order_cl{"gemm/tile_order.cl",
#include "tile_order.cl"
};
inline constexpr source pack_cl{"gemm/pack.cl",
#include "pack.cl"
};
inline constexpr source portable_layout_cl{"gemm/portable_layout.cl",
#include "portable_layout.cl"
};
inline constexpr source portable_cl{"gemm/portable.cl",
#include "portable.cl"
};
inline constexpr source cpu_layout_cl{"gemm/cpu_layout.cl",
#include "cpu_layout.cl"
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

inline constexpr auto pack = with_prelude(operand_cl, pack_cl);
inline constexpr auto portable = with_prelude(operand_cl, portable_layout_cl, store_cl, tile_order_cl, portable_cl);
inline constexpr auto cpu = with_prelude(operand_cl, cpu_layout_cl, store_cl, cpu_cl);
inline constexpr auto warp =
    with_prelude(operand_cl, fragment_layout_cl, store_cl, fragment_store_cl, tile_order_cl, warp_mma_cl, warp_cl);
inline constexpr auto hopper = with_prelude(operand_cl, fragment_layout_cl, store_cl, fragment_store_cl, tile_order_cl,
                                            hopper_tile_cl, hopper_mma_cl, hopper_copy_cl, hopper_tasks_cl, hopper_cl);

}  // namespace gpublas::detail::gemm_sources
