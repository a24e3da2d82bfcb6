#ifdef __cplusplus
R"CL(";
#endif
// The elements of an operand that may be symmetric, Hermitian or triangular. Only the stored triangle is read.

// As operand_form on the host.
#define SYMMETRIC 2
#define HERMITIAN 3
#define UNIT_TRIANGULAR 5

typedef struct {
  global const stored_t* data;
  long ld;  // reals
  bool conjugate;
  int form;
  int side;  // 1 if a line is stored from its own number on, -1 if up to it, and 0 if all is stored
} structure_t;

// `kind` has the form and the side.
#define STRUCTURE(operand, kind) make_structure(operand##_buffer, operand##_place, kind)

INLINE structure_t make_structure(global const stored_t* buffer, long4 place, int2 kind) {
  const structure_t x = {buffer + place.x * PARTS, place.y * PARTS, place.z != 0, kind.x, kind.y};
  return x;
}

INLINE bool is_mirrored(structure_t x) { return x.form == SYMMETRIC || x.form == HERMITIAN; }
INLINE bool is_stored(structure_t x, int line, int position) { return x.side * (position - line) >= 0; }

// Of the element, or of its mirror image if that is the one stored.
INLINE global const stored_t* stored_address(structure_t x, int line, int position) {
  const int2 at = is_stored(x, line, position) ? (int2)(line, position) : (int2)(position, line);
  return x.data + at.x * x.ld + (long)at.y * PARTS;
}

INLINE bool is_conjugated(structure_t x, int line, int position) {
  return x.conjugate != (x.form == HERMITIAN && !is_stored(x, line, position));
}

// Zero unless it `exists`. There is no branch, so that the loads of several elements overlap.
INLINE scalar_t element_at(structure_t x, int line, int position, bool exists) {
  const bool is_one = exists && position == line && x.form == UNIT_TRIANGULAR;
  const bool is_read = exists && !is_one && (is_stored(x, line, position) || is_mirrored(x));
  const scalar_t value = decode_element(load_lanes(stored_address(x, line, position), 0, is_read ? PARTS : 0));
  if (IS_COMPLEX && x.form == HERMITIAN && position == line) return from_real(real_part(value));
  return is_one ? from_real(1) : conjugated_if(is_conjugated(x, line, position), value);
}
#if 0  // )CL"
#endif
