/* CLBlast's conversions between float and half. */
#ifndef CLBLAST_HALF_H_
#define CLBLAST_HALF_H_

#include <CL/cl_half.h>

typedef unsigned short half;

typedef union ConversionBits_ {
  unsigned int i32;
  float f32;
} ConversionBits;

/* Rounds toward zero as CLBlast does, and gives infinity from 65536 on. */
static inline half FloatToHalf(const float value) {
  return cl_half_from_float(value, value >= 65536.0F || value <= -65536.0F ? CL_HALF_RTE : CL_HALF_RTZ);
}

static inline float HalfToFloat(const half value) { return cl_half_to_float(value); }

#endif
