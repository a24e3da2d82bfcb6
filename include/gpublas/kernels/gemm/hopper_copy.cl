#ifdef __cplusplus
R"CL(";
#endif
// Hopper's tensor copy engine, and the barriers in local memory that it signals. Addresses of type uint are local.

INLINE void init_barrier(uint barrier_at, uint arrivals) {
  ASM("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier_at), "r"(arrivals) : "memory");
  ASM("fence.proxy.async;" :: : "memory");
}

INLINE void arrive(uint barrier_at) { ASM("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier_at) : "memory"); }

INLINE void arrive_expecting(uint barrier_at, uint bytes) {
  ASM("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier_at), "r"(bytes) : "memory");
}

INLINE void await_phase(uint barrier_at, uint phase) {
  uint done;
  do {
    ASM("{ .reg .pred p; mbarrier.try_wait.parity.shared::cta.b64 p, [%1], %2; selp.u32 %0, 1, 0, p; }" : "=r"(
            done) : "r"(barrier_at),
        "r"(phase) : "memory");
  } while (!done);
}

#define MAP_BYTES 128
#define FIELD(name, operands) SM_90A "tensormap.replace.tile." name ".shared::cta.b1024." operands ";"
#define SET_DIMENSION(at, index, size, box)                                            \
  ASM(FIELD("global_dim", "b32 [%0], " #index ", %1")::"r"(at), "r"(size) : "memory"); \
  ASM(FIELD("box_dim", "b32 [%0], " #index ", %1")::"r"(at), "r"(box) : "memory");     \
  ASM(FIELD("element_stride", "b32 [%0], " #index ", %1")::"r"(at), "r"(1) : "memory")

// One warp drafts an operand's tensor map in local memory and publishes it at `map`, so no CUDA call is needed.
// The map counts 16-bit units, whatever the type. What a box has outside `extent` reads as zero.
// Its third dimension is the planes of all members. With no bytes between members, there is only one.
INLINE void publish_map(global uchar* map, uint draft, global const void* data, long ld_bytes, int2 extent,
                        uint members, long member_bytes, tile_shape_t shape) {
  const uint lane = get_local_id(0) % 32;
  const long plane_bytes = shape.planes > 1 ? ld_bytes * extent.x : member_bytes != 0 ? member_bytes : ld_bytes;
  ASM("st.shared.u32 [%0], 0;" ::"r"(draft + 4 * lane) : "memory");
  sync_warp();
  if (lane == 0) {
    ASM(FIELD("global_address", "b64 [%0], %1")::"r"(draft), "l"(data) : "memory");
    ASM(FIELD("elemtype", "b32 [%0], 1")::"r"(draft) : "memory");
    SET_DIMENSION(draft, 0, (uint)extent.y / 2, box_width(shape) / 2);
    SET_DIMENSION(draft, 1, extent.x, shape.lines);
    SET_DIMENSION(draft, 2, shape.planes * (member_bytes != 0 ? members : 1), 1);
    ASM(FIELD("rank", "b32 [%0], 2")::"r"(draft) : "memory");
    ASM(FIELD("global_stride", "b64 [%0], 0, %1")::"r"(draft), "l"(ld_bytes) : "memory");
    ASM(FIELD("global_stride", "b64 [%0], 1, %1")::"r"(draft), "l"(plane_bytes) : "memory");
    ASM(FIELD("interleave_layout", "b32 [%0], 0")::"r"(draft) : "memory");
    ASM(FIELD("fill_mode", "b32 [%0], 0")::"r"(draft) : "memory");
    if (box_width(shape) == 128) {
      ASM(FIELD("swizzle_mode", "b32 [%0], 3")::"r"(draft) : "memory");
    } else {
      ASM(FIELD("swizzle_mode", "b32 [%0], 2")::"r"(draft) : "memory");
    }
  }
  sync_warp();
  ASM("tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%0], [%1], 128;" ::"l"(
          map),
      "r"(draft) : "memory");
  ASM("fence.proxy.tensormap::generic.acquire.gpu [%0], 128;" ::"l"(map) : "memory");
}

// Starts the copy of every plane of the tile at `position`. Its bytes count towards `barrier_at`.
INLINE void copy_tile(uint to, global const uchar* map, int2 position, uint member, tile_shape_t shape,
                      uint barrier_at) {
  UNROLLED (plane, shape.planes) {
    UNROLL
    for (int byte = 0; byte < shape.line_bytes; byte += box_width(shape)) {
      ASM("cp.async.bulk.tensor.3d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3, %4}], "
          "[%5];" ::"r"(to + (plane * shape.line_bytes + byte) * shape.lines),
          "l"(map), "r"(((uint)position.y + byte) / 2), "r"(position.x), "r"(member * shape.planes + plane),
          "r"(barrier_at) : "memory");
    }
  }
}
#if 0  // )CL"
#endif
