#ifdef __cplusplus
R"CL(";
#endif
// A work-group solves BLOCK unknowns at a time. Positions count in the order of solving, so the system is lower
// triangular. One work-group takes all blocks in turn. With CHAINED, several take them from a counter and each waits
// for those before its own, which needs running work-groups to make progress side by side.

// Items to a row when multiplying, and unknowns that are solved between two barriers.
#define TEAM (ITEMS / BLOCK)
#define STEP MIN(BLOCK, 4)

typedef struct {
  matrix_t a;
  vector_t x;
  int options, size, bandwidth;
} system_t;

INLINE int index_of(system_t s, int position) { return s.options & BACKWARD ? s.size - 1 - position : position; }
INLINE bool exists(system_t s, uint row, uint column) { return row < s.size && row - column <= s.bandwidth; }

// This item's share of the block at (top, left): row id / TEAM, and every TEAM-th column.
INLINE void load_share(scalar_t share[BLOCK / TEAM], system_t s, uint top, uint left) {
  const uint row = top + get_local_id(0) / TEAM;
  raw_t raw[BLOCK / TEAM];
  UNROLLED (e, BLOCK / TEAM) {
    const uint column = left + get_local_id(0) % TEAM + e * TEAM;
    const int i = index_of(s, row), j = index_of(s, column);
    const bool wanted = exists(s, row, column) && (row != column || !(s.options & UNIT_DIAGONAL));
    raw[e] = load_lanes(s.options & ROW_SUMS ? address_at(s.a, i, j) : address_at(s.a, j, i), 0, wanted ? PARTS : 0);
  }
  UNROLLED (e, BLOCK / TEAM) share[e] = conjugated_if(CONJUGATES(s.options), decode_element(raw[e]));
}

#define IN_BLOCK(row, column) ((column) * (BLOCK + 1) + (row))

// Solves STEP unknowns and returns this item's value after them: its unknown, or what is left of its right-hand side.
INLINE scalar_t solve_step(system_t s, local const scalar_t* block, local const scalar_t* reciprocals,
                           local const scalar_t* rest, scalar_t own, int first, bool quick) {
  const int id = get_local_id(0);
  scalar_t solved[STEP];
  UNROLLED (i, STEP) solved[i] = rest[first + i];
  UNROLLED (i, STEP) {
    const int column = first + i;
    const scalar_t diagonal = block[IN_BLOCK(column, column)];
    if (!quick && is_skipped(solved[i], s.options)) {
      if (id == column) own = solved[i];
      continue;
    }
    solved[i] = quick ? element_of(quick_quotient(repeated(solved[i]), diagonal, reciprocals[column]), 0)
                      : quotient(solved[i], diagonal);
    // The zeros outside the band matter only if the unknown is not finite.
    UNROLLED (j, STEP)
      if (j > i && (quick || j - i <= s.bandwidth)) solved[j] -= product(block[IN_BLOCK(first + j, column)], solved[i]);
    const scalar_t updated = own - product(block[IN_BLOCK(id, column)], solved[i]);
    own = id == column ? solved[i] : id > column && (quick || id - column <= s.bandwidth) ? updated : own;
  }
  return own;
}

// Each of the first BLOCK items has a row. They all solve the next STEP unknowns, and then update their own.
INLINE scalar_t solve_steps(system_t s, local const scalar_t* block, local const scalar_t* reciprocals,
                            local scalar_t* rest, scalar_t own, int count, bool quick) {
  const int id = get_local_id(0);
#pragma nounroll
  for (int first = 0; first < count; first += STEP) {
    if (id >= first && id < first + STEP) rest[id] = own;
    GROUP_BARRIER;
    if (id < BLOCK) own = solve_step(s, block, reciprocals, rest, own, first, quick);
  }
  return own;
}

// If anything is not finite, the block is solved again with true divisions. `failed` is 0 at first.
INLINE scalar_t solve_block(system_t s, local const scalar_t* block, local const scalar_t* reciprocals,
                            local scalar_t* rest, volatile local int* failed, scalar_t given, int count) {
  const scalar_t solved = solve_steps(s, block, reciprocals, rest, given, count, true);
  if (get_local_id(0) < count && !is_finite(solved)) atomic_or(failed, 1);
  GROUP_BARRIER;
  const scalar_t again = solve_steps(s, block, reciprocals, rest, given, *failed ? count : 0, false);
  return *failed ? again : solved;
}

#if CHAINED
// After the guard word: the next block to take, and how many are solved. The last user of each puts it back to zero.
#define NEXT_BLOCK ((volatile global uint*)scratch + 2)
#define SOLVED_BLOCKS ((volatile global uint*)scratch + 3)
#define DEVICE_FENCE __asm__ volatile("fence.acq_rel.gpu;" ::: "memory")
#endif

INLINE scalar_t load_solved(system_t s, int position) {
  stored_run_t lanes = 0;
  UNROLLED (part, PARTS)
    STORED_LANE(lanes, part) = ((volatile global stored_t*)address_in(s.x, index_of(s, position)))[part];
  return decode_element(AS_RAW(lanes));
}

kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1))) void solve_blocks(SOLVE_PARAMETERS) {
  local scalar_t block[BLOCK * (BLOCK + 1)], reciprocals[BLOCK], rest[BLOCK], team_values[BLOCK * (TEAM | 1)];
  local int failed[1];
  const matrix_t a = MATRIX(a);
  const system_t s = {a, VECTOR(x), options, a.rows, max(a.below, a.above)};
  const uint id = get_local_id(0), row = id / TEAM, member = id % TEAM, blocks = (s.size - 1) / BLOCK + 1;
  scalar_t share[BLOCK / TEAM];

#if CHAINED
  local uint taken[1];
  uint known_solved = 0;
  if (id == 0) taken[0] = atomic_inc(NEXT_BLOCK);
  GROUP_BARRIER;
  const uint first_block = taken[0], end_block = first_block + 1;
#else
  const uint first_block = 0, end_block = blocks;
#endif
  for (uint top = first_block * BLOCK; top < end_block * BLOCK; top += BLOCK) {
    const bool has_row = id < BLOCK && top + id < s.size;
    const int index = index_of(s, top + id);
    scalar_t own = has_row ? load_element(address_in(s.x, index)) - EARLIER_SUM(index) : 0;
    if (id == 0) failed[0] = 0;
    load_share(share, s, top, top);
    UNROLLED (e, BLOCK / TEAM) {
      const bool is_one = member + e * TEAM == row && (options & UNIT_DIAGONAL || top + row >= s.size);
      block[IN_BLOCK(row, member + e * TEAM)] = is_one ? from_real(1) : share[e];
    }
    GROUP_BARRIER;
    if (id < BLOCK) reciprocals[id] = reciprocal(block[IN_BLOCK(id, id)]);

    scalar_t sum = 0;
    // The block just before is visited even outside the band, which keeps the chain in order.
    for (uint left = (top - min(top, (uint)max(s.bandwidth, 1))) / BLOCK * BLOCK; left < top; left += BLOCK) {
      load_share(share, s, top, left);
#if CHAINED
      if (id < BLOCK && known_solved <= left / BLOCK) {
        while (known_solved <= left / BLOCK) known_solved = *SOLVED_BLOCKS;
        DEVICE_FENCE;
      }
#endif
      if (id < BLOCK) rest[id] = load_solved(s, left + id);
      GROUP_BARRIER;
      UNROLLED (e, BLOCK / TEAM)
        if (exists(s, top + row, left + member + e * TEAM) && !is_skipped(rest[member + e * TEAM], options))
          sum += product(share[e], rest[member + e * TEAM]);
      GROUP_BARRIER;
    }
    team_values[TEAM_VALUE(row, member, TEAM)] = sum;
    sum_teams(team_values, BLOCK, TEAM);
    if (id < BLOCK) own -= team_values[TEAM_VALUE(id, 0, TEAM)];

    own = solve_block(s, block, reciprocals, rest, failed, own, min(s.size - top, (uint)BLOCK));
    if (has_row) store_element(address_in(s.x, index), own);
    FENCED_BARRIER(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
#if CHAINED
  if (id != 0) return;
  DEVICE_FENCE;
  *SOLVED_BLOCKS = end_block == blocks ? 0 : end_block;
  if (end_block == blocks) *NEXT_BLOCK = 0;
#endif
}
#if 0  // )CL"
#endif
