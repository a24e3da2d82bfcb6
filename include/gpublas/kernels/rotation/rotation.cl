#ifdef __cplusplus
R"CL(";
#endif
// Constructs plane rotations. One work-item does it.

#define ELEMENT_PARAMETERS(x) global stored_t *x##_buffer, long x##_at

INLINE real_t squared(scalar_t x) { return real_part(product(x, conjugated_if(true, x))); }

// [c s; -conj(s) c] takes (a, b) to (r, 0), and r replaces a. For reals, b gets the number that encodes c and s.
kernel void rotg(ELEMENT_PARAMETERS(a), ELEMENT_PARAMETERS(b), ELEMENT_PARAMETERS(c), ELEMENT_PARAMETERS(s)) {
  const scalar_t a = load_element(a_buffer + a_at * PARTS), b = load_element(b_buffer + b_at * PARTS);
  const bool a_is_larger = larger_part(a) > larger_part(b);
  real_t c = 1;
  scalar_t s = 0, r = a;
  if (!is_zero(b)) {
    // Scaled by a power of two, the squares neither overflow nor both underflow.
    const int shift = normalising_shift(a_is_larger ? a : b), a_shift = normalising_shift(a);
    const scalar_t near_a = shifted(a, a_shift), scaled_b = shifted(b, shift);
    const real_t length = sqrt(squared(shifted(a, shift)) + squared(scaled_b));
#if IS_COMPLEX
    // r has the phase of a.
    const real_t size = sqrt(squared(near_a));
    const scalar_t phase = is_zero(a) ? from_real(1) : near_a / size;
    c = ldexp(size / length, shift - a_shift);
    s = product(phase, conjugated_if(true, scaled_b) / length);
#else
    // r has the sign of the larger.
    const real_t phase = copysign((real_t)1, a_is_larger ? a : b);
    c = is_zero(a) ? 0 : ldexp(phase * near_a / length, shift - a_shift);
    s = phase * scaled_b / length;
#endif
    r = shifted(phase * length, -shift);
  }
  store_element(a_buffer + a_at * PARTS, r);
  store_lanes(c_buffer + c_at, encode((run_t)c), 0, 1);
  store_element(s_buffer + s_at * PARTS, s);
#if !IS_COMPLEX
  store_element(b_buffer + b_at, a_is_larger || b == 0 ? s : c != 0 ? 1 / c : 1);
#endif
}

#if !IS_COMPLEX
typedef JOIN(REAL, 2) row_t;

// Brings a weight back between 2^-24 and 2^24, and returns the factor that its row of H gets in exchange.
INLINE real_t rescale(real_t* weight) {
  real_t factor = 1;
  for (; *weight != 0 && fabs(*weight) <= 0x1p-24f; factor /= 4096) *weight *= 0x1p24f;
  for (; isfinite(*weight) && fabs(*weight) >= 0x1p24f; factor *= 4096) *weight /= 0x1p24f;
  return factor;
}

// H takes (x, y) to (x', 0) and keeps the norm weighted by d1 and d2. `h` gets the flag, then h11, h21, h12 and h22
// where the flag does not imply them.
kernel void rotmg(ELEMENT_PARAMETERS(d1), ELEMENT_PARAMETERS(d2), ELEMENT_PARAMETERS(x), ELEMENT_PARAMETERS(y),
                  ELEMENT_PARAMETERS(h)) {
  real_t d1 = load_element(d1_buffer + d1_at), d2 = load_element(d2_buffer + d2_at), x = load_element(x_buffer + x_at);
  const real_t y = load_element(y_buffer + y_at), weighted_x = d1 * x, weighted_y = d2 * y;
  global stored_t* h = h_buffer + h_at;
  if (!(d1 < 0) && weighted_y == 0) {
    store_element(h, -2);
    return;
  }

  // Compares |d1 x x| with |d2 y y|, either of which may be out of range.
  const int shift = normalising_shift(fmax(fabs(x), fabs(y)));
  const bool x_dominates = fabs(weighted_x * ldexp(x, shift)) > fabs(weighted_y * ldexp(y, shift));
  real_t flag = x_dominates ? 0 : 1;
  row_t top = x_dominates ? (row_t)(1, weighted_y / weighted_x) : (row_t)(weighted_x / weighted_y, 1);
  row_t bottom = x_dominates ? (row_t)(-y / x, 1) : (row_t)(-1, x / y);
  const real_t determinant = top.x * bottom.y - top.y * bottom.x;
  if (d1 < 0 || (x_dominates ? determinant <= 0 : d2 < 0)) {
    // No real rotation exists.
    flag = -1;
    d1 = d2 = x = 0;
    top = bottom = 0;
  } else {
    const row_t weights = (x_dominates ? (row_t)(d1, d2) : (row_t)(d2, d1)) / determinant;
    d1 = weights.x;
    d2 = weights.y;
    const real_t top_factor = rescale(&d1), bottom_factor = rescale(&d2);
    x = (x_dominates ? x : y) * determinant * top_factor;
    top *= top_factor;
    bottom *= bottom_factor;
    if (top_factor != 1 || bottom_factor != 1) flag = -1;
  }

  store_element(d1_buffer + d1_at, d1);
  store_element(d2_buffer + d2_at, d2);
  store_element(x_buffer + x_at, x);
  store_element(h, flag);
  if (flag != 0) store_element(h + 1, top.x);
  if (flag != 1) store_element(h + 2, bottom.x);
  if (flag != 1) store_element(h + 3, top.y);
  if (flag != 0) store_element(h + 4, bottom.y);
}
#endif
#if 0  // )CL"
#endif
