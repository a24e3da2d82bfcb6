#include "faults.hpp"

#include <dlfcn.h>

namespace tests {
namespace {

thread_local fault* armed = nullptr;
thread_local long references = 0, settings = 0;

cl_int verdict_on(const char* function) { return armed != nullptr ? armed->next(function) : CL_SUCCESS; }

template <class Function>
Function* real(Function* /*unused*/, const char* name) {
  return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

template <class Function, class... Arguments>
cl_int fallible(Function* function, const char* name, Arguments... arguments) {
  const cl_int status = verdict_on(name);
  return status != CL_SUCCESS ? status : real(function, name)(arguments...);
}

/// `event` is the last argument.
template <class Function, class... Arguments>
cl_int enqueuing(Function* function, const char* name, cl_event* event, Arguments... arguments) {
  const cl_int status = fallible(function, name, arguments..., event);
  references += status == CL_SUCCESS && event != nullptr ? 1 : 0;
  return status;
}

/// `status` is the last argument.
template <class Function, class... Arguments>
auto creating(Function* function, const char* name, cl_int* status, Arguments... arguments) {
  const cl_int planted = verdict_on(name);
  if (status != nullptr) *status = planted;
  const auto made = planted == CL_SUCCESS ? real(function, name)(arguments..., status) : nullptr;
  references += made != nullptr ? 1 : 0;
  return made;
}

}  // namespace

fault::fault(std::size_t calls_before, cl_int status) : calls_left_{calls_before}, status_{status} { armed = this; }
fault::~fault() { armed = nullptr; }

cl_int fault::next(const char* function) {
  if (!victim_.empty() || calls_left_-- != 0) return CL_SUCCESS;
  victim_ = function;
  return status_;
}

long held_references() { return references; }
long arguments_set() { return settings; }

}  // namespace tests

using namespace tests;

#define NAMED(function) function, #function
#define COUNTED(function, type, change)   \
  cl_int function(type object) {          \
    references += (change);               \
    return real(NAMED(function))(object); \
  }

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
COUNTED(clRetainMemObject, cl_mem, 1)
COUNTED(clReleaseMemObject, cl_mem, -1)
COUNTED(clRetainProgram, cl_program, 1)
COUNTED(clReleaseProgram, cl_program, -1)
COUNTED(clRetainKernel, cl_kernel, 1)
COUNTED(clReleaseKernel, cl_kernel, -1)
COUNTED(clRetainEvent, cl_event, 1)
COUNTED(clReleaseEvent, cl_event, -1)

cl_mem clCreateBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
  return creating(NAMED(clCreateBuffer), status, context, flags, size, host);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts, const size_t* sizes,
                                     cl_int* status) {
  return creating(NAMED(clCreateProgramWithSource), status, context, count, texts, sizes);
}

cl_program clCreateProgramWithBinary(cl_context context, cl_uint count, const cl_device_id* devices,
                                     const size_t* sizes, const unsigned char** binaries, cl_int* statuses,
                                     cl_int* status) {
  return creating(NAMED(clCreateProgramWithBinary), status, context, count, devices, sizes, binaries, statuses);
}

cl_kernel clCreateKernel(cl_program program, const char* name, cl_int* status) {
  return creating(NAMED(clCreateKernel), status, program, name);
}

cl_event clCreateUserEvent(cl_context context, cl_int* status) {
  return creating(NAMED(clCreateUserEvent), status, context);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void(CL_CALLBACK* notify)(cl_program, void*), void* data) {
  return fallible(NAMED(clBuildProgram), program, count, devices, options, notify, data);
}

cl_int clGetMemObjectInfo(cl_mem buffer, cl_mem_info key, size_t size, void* value, size_t* written) {
  return fallible(NAMED(clGetMemObjectInfo), buffer, key, size, value, written);
}

cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info key, size_t size,
                                void* value, size_t* written) {
  return fallible(NAMED(clGetKernelWorkGroupInfo), kernel, device, key, size, value, written);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
  ++settings;
  if (index != 0) return real(NAMED(clSetKernelArg))(kernel, index, size, value);
  return fallible(NAMED(clSetKernelArg), kernel, index, size, value);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue commands, cl_kernel kernel, cl_uint dimensions, const size_t* offsets,
                              const size_t* items, const size_t* group, cl_uint count, const cl_event* waits,
                              cl_event* event) {
  return enqueuing(NAMED(clEnqueueNDRangeKernel), event, commands, kernel, dimensions, offsets, items, group, count,
                   waits);
}

cl_int clEnqueueFillBuffer(cl_command_queue commands, cl_mem buffer, const void* pattern, size_t pattern_size,
                           size_t offset, size_t size, cl_uint count, const cl_event* waits, cl_event* event) {
  return enqueuing(NAMED(clEnqueueFillBuffer), event, commands, buffer, pattern, pattern_size, offset, size, count,
                   waits);
}

cl_int clEnqueueWriteBuffer(cl_command_queue commands, cl_mem buffer, cl_bool blocks, size_t offset, size_t size,
                            const void* from, cl_uint count, const cl_event* waits, cl_event* event) {
  return enqueuing(NAMED(clEnqueueWriteBuffer), event, commands, buffer, blocks, offset, size, from, count, waits);
}

cl_int clEnqueueMarkerWithWaitList(cl_command_queue commands, cl_uint count, const cl_event* waits, cl_event* event) {
  return enqueuing(NAMED(clEnqueueMarkerWithWaitList), event, commands, count, waits);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
