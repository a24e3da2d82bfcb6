#include "status.hpp"

#include <cstdio>
#include <gpublas/core/error.hpp>
#include <new>

namespace bindings::clblast_api {
namespace {

struct operand_statuses {
  CLBlastStatusCode invalid, stride, too_small;
};

/// An error's message goes "routine: argument ...". CLBlast has no codes for z, and uses those of y.
operand_statuses statuses_for(std::string_view message) {
  constexpr operand_statuses scalar{CLBlastInvalidVectorScalar, CLBlastInvalidValue, CLBlastInsufficientMemoryScalar};
  const std::string_view rest = message.substr(message.find(' ') + 1), argument = rest.substr(0, rest.find(' '));
  if (message.starts_with("rotg:") || message.starts_with("rotmg:")) return scalar;
  if (argument == "a" || argument == "image" || argument == "images")
    return {CLBlastInvalidMatrixA, CLBlastInvalidLeadDimA, CLBlastInsufficientMemoryA};
  if (argument == "b" || argument == "columns" || argument == "kernels")
    return {CLBlastInvalidMatrixB, CLBlastInvalidLeadDimB, CLBlastInsufficientMemoryB};
  if (argument == "c" || argument == "results")
    return {CLBlastInvalidMatrixC, CLBlastInvalidLeadDimC, CLBlastInsufficientMemoryC};
  if (argument == "x") return {CLBlastInvalidVectorX, CLBlastInvalidIncrementX, CLBlastInsufficientMemoryX};
  if (argument == "y" || argument == "z")
    return {CLBlastInvalidVectorY, CLBlastInvalidIncrementY, CLBlastInsufficientMemoryY};
  return scalar;
}

CLBlastStatusCode status_of(const gb::error& failure) {
  switch (failure.code()) {
    case gb::errc::invalid_buffer: return statuses_for(failure.what()).invalid;
    case gb::errc::invalid_stride: return statuses_for(failure.what()).stride;
    case gb::errc::buffer_too_small: return statuses_for(failure.what()).too_small;
    case gb::errc::shape_mismatch:
    case gb::errc::too_large: return CLBlastInvalidDimension;
    case gb::errc::unsupported_precision: return CLBlastNoDoublePrecision;
    case gb::errc::no_kernel: return CLBlastOpenCLBuildProgramFailure;
    // CLBlast's codes include OpenCL's.
    case gb::errc::opencl: return static_cast<CLBlastStatusCode>(failure.opencl_status());
    default: return CLBlastInvalidValue;
  }
}

}  // namespace

CLBlastStatusCode status_of_current_exception() noexcept {
  const auto logged = [](const std::exception& failure, CLBlastStatusCode status) {
    log(failure.what());
    return status;
  };
  try {
    throw;
  } catch (const gb::error& failure) {
    return logged(failure, status_of(failure));
  } catch (const std::invalid_argument& failure) {
    return logged(failure, CLBlastInvalidValue);
  } catch (const std::bad_alloc& failure) {
    return logged(failure, CLBlastOpenCLOutOfHostMemory);
  } catch (const std::exception& failure) {
    return logged(failure, CLBlastUnknownError);
  } catch (...) {
    return CLBlastUnexpectedError;
  }
}

void log(std::string_view message) noexcept {
  const std::string setting = gb::detail::environment("GPUBLAS_LOG");
  if (!setting.empty() && setting != "0")
    std::fprintf(stderr, "gpublas: %.*s\n", static_cast<int>(message.size()), message.data());
}

}  // namespace bindings::clblast_api
