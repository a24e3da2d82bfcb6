/* What clblast.h and clblast_c.h share. */
#ifndef GPUBLAS_CLBLAST_BASE_H
#define GPUBLAS_CLBLAST_BASE_H

#ifdef __APPLE__
#include <OpenCL/opencl.h>
#else
#include <CL/opencl.h>
#endif

#define PUBLIC_API __attribute__((visibility("default")))

/* The release whose API this is. */
#define CLBLAST_VERSION_MAJOR 1
#define CLBLAST_VERSION_MINOR 5
#define CLBLAST_VERSION_PATCH 3

#endif
