#pragma once
// Embedded OpenCL C, and what it takes to build one kernel from it.

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "../core/precision.hpp"
#include "../core/text.hpp"

namespace gpublas::detail {

/// A .cl file. Its first three and last two lines are a frame that makes it both OpenCL C and a C++ raw string.
struct source {
  static constexpr int first_line = 4;

  std::string_view file;
  std::string_view code;

  template <std::size_t Bytes>
  consteval source(std::string_view file_name, const char (&framed)[Bytes]) : file{file_name}, code{framed, Bytes - 1} {
    static_assert(Bytes <= 16380, "MSVC allows no longer literal: split the .cl file");
    code.remove_prefix(code.find('\n', code.find("#endif")) + 1);
    code = code.substr(0, code.rfind("#if 0"));
  }
};

/// One kernel as the compiler sees it. `name` and `options` together identify it.
struct kernel_spec {
  std::string_view name;
  std::span<const source> sources;
  std::size_t group_items = 1;
  bool needs_sm_90a = false;
  std::string options{};

  kernel_spec& define(std::string_view macro, int value) {
    options.append(" -D").append(macro).append("=").append(std::to_string(value));
    return *this;
  }
  kernel_spec& define(std::string_view macro, bool value) { return define(macro, value ? 1 : 0); }
  kernel_spec& define(std::string_view macro, precision type) { return define(macro, static_cast<int>(type)); }
};

}  // namespace gpublas::detail
