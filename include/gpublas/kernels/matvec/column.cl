#ifdef __cplusplus
R"CL(";
#endif
// A lone work-item's operations on `count` stored elements of a column and as many in local memory.

INLINE run_t column_run(global const stored_t* from, bool conjugate) {
  return conjugate_if(conjugate, decode(load_unaligned(from)));
}
INLINE scalar_t column_element(global const stored_t* from, bool conjugate) {
  return conjugated_if(conjugate, load_element(from));
}

INLINE scalar_t column_dot(global const stored_t* column, local const scalar_t* x, int count, bool conjugate) {
  int i = 0;
  scalar_t sum = 0;
  if (count >= RUN_ELEMENTS) {
    run_t sums = 0;
    for (; i + RUN_ELEMENTS <= count; i += RUN_ELEMENTS)
      sums += run_product(column_run(column + i * PARTS, conjugate), WIDE(vload)(0, (local const real_t*)(x + i)));
    sum = sum_of_elements(sums);
  }
#pragma nounroll
  for (; i < count; ++i) sum += product(column_element(column + i * PARTS, conjugate), x[i]);
  return sum;
}

INLINE void add_column(global const stored_t* column, scalar_t factor, local scalar_t* x, int count, bool conjugate) {
  int i = 0;
  for (; i + RUN_ELEMENTS <= count; i += RUN_ELEMENTS) {
    local real_t* to = (local real_t*)(x + i);
    WIDE(vstore)(WIDE(vload)(0, to) + run_product(column_run(column + i * PARTS, conjugate), repeated(factor)), 0, to);
  }
#pragma nounroll
  for (; i < count; ++i) x[i] += product(column_element(column + i * PARTS, conjugate), factor);
}
#if 0  // )CL"
#endif
