#ifdef __cplusplus
R"CL(";
#endif
// How the Hopper engine shares out the tiles. Those of the last round, too few to occupy every compute unit, are cut
// along k into `cuts` tasks each.

typedef struct {
  uint whole_tiles, cut_tiles, cuts;
} schedule_t;

// A tile, or one cut of it.
typedef struct {
  uint tile, cut, cuts;
} turn_t;

INLINE uint turn_count(schedule_t s) { return s.whole_tiles + s.cut_tiles * s.cuts; }

// Where tiles differ in depth, every other round goes backwards, so that all compute units get about the same.
INLINE uint turn_index(uint round) {
  const uint groups = get_num_groups(0), group = get_group_id(0);
  return round * groups + (TRIANGLES && round % 2 == 1 ? groups - 1 - group : group);
}

INLINE turn_t turn_at(schedule_t s, uint index) {
  const turn_t whole = {index, 0, 1};
  if (index < s.whole_tiles) return whole;
  index -= s.whole_tiles;
  const turn_t cut = {s.whole_tiles + index % s.cut_tiles, index / s.cut_tiles, s.cuts};
  return cut;
}

#define FOR_EACH_TURN(index, schedule) \
  for (uint round = 0, index = turn_index(0); index < turn_count(schedule); index = turn_index(++round))
#define TURN_TASK(turn) cut_of(TASK((turn).tile, (int2)(TILE_M, TILE_N)), (turn).cut, (turn).cuts)
#if 0  // )CL"
#endif
