#pragma once
// gpublas: BLAS for any OpenCL device. Link with -lOpenCL.

#include "routines/gemm.hpp"
#include "routines/level1/batched.hpp"
#include "routines/level1/map.hpp"
#include "routines/level1/reduce.hpp"
#include "routines/level1/rotation.hpp"
#include "routines/level2/matrix_sum.hpp"
#include "routines/level2/product.hpp"
#include "routines/level2/solve.hpp"
#include "routines/level2/update.hpp"
#include "routines/level3/batched.hpp"
#include "routines/level3/convolution.hpp"
#include "routines/level3/solve.hpp"
#include "routines/level3/structured.hpp"
#include "routines/level3/update.hpp"
#include "runtime/default_queue.hpp"
