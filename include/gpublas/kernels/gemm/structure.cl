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
  return x.data +
         (is_stored(x, line, position) ? line * x.ld + (long)position * PARTS : position * x.ld + (long)line * PARTS);
}

INLINE bool is_conjugated(structure_t x, int line, int position) {
  return x.conjugate != (x.form == HERMITIAN && !is_stored(x, line, position));
}

INLINE scalar_t element_at(structure_t x, int line, int position) {
  if (position == line && x.form == UNIT_TRIANGULAR) return from_real(1);
  if (!is_stored(x, line, position) && !is_mirrored(x)) return 0;
  const scalar_t value = load_element(stored_address(x, line, position));
  return x.form == HERMITIAN && position == line ? from_real(real_part(value))
                                                 : conjugated_if(is_conjugated(x, line, position), value);
}
#if 0  // )CL"
#endif
