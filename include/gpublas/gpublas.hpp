#pragma once
// gpublas: BLAS for any OpenCL device. Link with -lOpenCL.

#include "routines/gemm.hpp"
#include "runtime/default_queue.hpp"
