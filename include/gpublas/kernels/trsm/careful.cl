#ifdef __cplusplus
R"CL(";
#endif
// Solves single right-hand sides as reference BLAS does: with true divisions, and passing over the zeros that it does.
// That differs from the quick way only where the quick way ends in Inf or NaN.

// A run of right-hand sides. Element (i, j) of the triangle is as in load_triangle, where the `earlier` unknowns have
// negative j.
typedef struct {
  global const stored_t *a, *b;
  global const scalar_t* sums;
  long2 a_steps, b_steps, sums_steps;  // elements to the next row and column
  int size, earlier, columns, options;
} sides_t;

INLINE scalar_t less_term(scalar_t value, scalar_t factor, scalar_t unknown, int options) {
  const bool is_skipped =
      (options & SKIPS_ZERO_UNKNOWNS && is_zero(unknown)) || (options & SKIPS_ZERO_FACTORS && is_zero(factor));
  return is_skipped ? value : value - product(factor, unknown);
}

INLINE long index_in(sides_t s, long2 steps, int position, int column) {
  return turned_row(position, s.size, s.options) * steps.x + column * steps.y;
}

INLINE scalar_t element_of_b(sides_t s, int position, int column) {
  return load_element(s.b + index_in(s, s.b_steps, position, column) * PARTS);
}

// The products multiply every zero, so a sum of theirs that is NaN is formed again.
INLINE scalar_t sum_of_earlier(sides_t s, int position, int column) {
  scalar_t sum = s.options & HAS_SUMS ? s.sums[index_in(s, s.sums_steps, position, column)] : NAN;
  if (!is_nan(sum)) return sum;
  sum = 0;
#pragma nounroll
  for (int j = -1; j >= -s.earlier && !is_all_nan(sum); --j) {
    const scalar_t factor = load_element(s.a + (position * s.a_steps.x + j * s.a_steps.y) * PARTS);
    sum = less_term(sum, conjugated_if(s.options & CONJUGATE, factor), element_of_b(s, j, column), s.options);
  }
  return sum;
}

#define UNKNOWN(position, column) ((local scalar_t*)(x + (position) * PITCH))[column]

// The whole work-group calls this. A team that has nothing to solve has no columns.
INLINE void solve_carefully(local run_t* x, local const scalar_t* triangle, sides_t s, scalar_t factor, int rank) {
  GROUP_BARRIER;
#pragma nounroll
  for (int i = rank; i < s.size * s.columns; i += TEAM) {
    const int position = i % s.size, column = i / s.size;
    UNKNOWN(position, column) = times(factor, element_of_b(s, position, column)) + sum_of_earlier(s, position, column);
  }
  GROUP_BARRIER;
#pragma nounroll
  for (int column = rank; column < s.columns; column += TEAM) {
#pragma nounroll
    for (int i = 0; i < s.size; ++i) {
      scalar_t value = UNKNOWN(i, column);
#pragma nounroll
      for (int j = 0; j < i; ++j) value = less_term(value, triangle[IN_TRIANGLE(i, j)], UNKNOWN(j, column), s.options);
      const bool is_skipped = s.options & SKIPS_ZERO_UNKNOWNS && is_zero(value);
      UNKNOWN(i, column) = is_skipped ? value : quotient(value, triangle[IN_TRIANGLE(i, i)]);
    }
  }
  GROUP_BARRIER;
}
#if 0  // )CL"
#endif
