#pragma once
// What the generated functions of CLBlast's API call.

#include <gpublas/core/scalar.hpp>

#include "../routines/call.hpp"
// After gpublas, which sets the OpenCL version.
#include "clblast/clblast_c.h"

namespace bindings::clblast_api {

inline number as_number(number value) { return value; }
inline number as_number(float value) { return value; }
inline number as_number(double value) { return value; }
inline number as_number(cl_half value) { return cl_half_to_float(value); }
inline number as_number(cl_float2 value) { return {value.s[0], value.s[1]}; }
inline number as_number(cl_double2 value) { return {value.s[0], value.s[1]}; }

CLBlastStatusCode enqueue(const call& asked, cl_command_queue* commands, cl_event* event) noexcept;

/// The size of the temporary buffer that a GEMM wants.
CLBlastStatusCode temp_size(const call& asked, cl_command_queue* commands, std::size_t* bytes) noexcept;

}  // namespace bindings::clblast_api
