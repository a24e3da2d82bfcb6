#pragma once
// The one include of OpenCL-CLHPP. A version that the user chose is left alone.

#ifndef CL_HPP_TARGET_OPENCL_VERSION
#ifdef CL_TARGET_OPENCL_VERSION
#define CL_HPP_TARGET_OPENCL_VERSION CL_TARGET_OPENCL_VERSION
#else
#define CL_HPP_TARGET_OPENCL_VERSION 300
#endif
#endif

// CLHPP's default minimum is 200, and it rejects a minimum above the target.
#if !defined(CL_HPP_MINIMUM_OPENCL_VERSION) && CL_HPP_TARGET_OPENCL_VERSION < 200
#define CL_HPP_MINIMUM_OPENCL_VERSION CL_HPP_TARGET_OPENCL_VERSION
#endif

#include <CL/opencl.hpp>
// After opencl.hpp, which passes the target version on to the C headers.
#include <CL/cl_half.h>

static_assert(CL_HPP_TARGET_OPENCL_VERSION >= 120, "gpublas needs the OpenCL 1.2 API or a later one");
