#pragma once
// The error handlers, which a program may replace with its own.

#include <cstddef>

#pragma GCC visibility push(default)
#include "netlib/cblas.h"

extern "C" {
extern int RowMajorStrg;
void xerbla_(const char* routine, const int* position, std::size_t routine_length);
}
#pragma GCC visibility pop
