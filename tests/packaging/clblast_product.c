/* A C program on the installed clblast_c.h and libclblast.so.1. */
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>
#include <clblast_half.h>

int main(void) {
  /* A, B and C, one after another. */
  half values[16] = {0};
  for (int i = 0; i < 12; ++i) values[i] = FloatToHalf((float)(i + 1));

  cl_platform_id platform;
  cl_device_id device;
  if (clGetPlatformIDs(1, &platform, NULL) || clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL)) return 2;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_mem all = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, NULL);
  if (CLBlastHgemm(CLBlastLayoutRowMajor, CLBlastTransposeNo, CLBlastTransposeNo, 2, 2, 3, FloatToHalf(1), all, 0, 3,
                   all, 6, 2, FloatToHalf(0), all, 12, 2, &queue, NULL) != CLBlastSuccess)
    return 3;
  clEnqueueReadBuffer(queue, all, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL);
  return !(HalfToFloat(values[12]) == 58 && HalfToFloat(values[13]) == 64 && HalfToFloat(values[15]) == 154);
}
