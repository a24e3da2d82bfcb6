#pragma once
// Embedded OpenCL C, and what it takes to build one kernel from it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "../core/precision.hpp"
#include "../core/slice.hpp"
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

  /// The decimal number that the file defines as `macro`, so that the host need not repeat it. Without one, this does
  /// not compile.
  [[nodiscard]] consteval int constant(std::string_view macro) const {
    constexpr std::string_view directive = "#define ";
    std::string_view rest = code;
    do rest = rest.substr(rest.find(directive)).substr(directive.size());
    while (!rest.starts_with(macro) || rest.at(macro.size()) != ' ');
    int value = 0;
    for (std::size_t i = macro.size() + 1; rest.at(i) > ' '; ++i)
      value = 10 * value + std::array{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}.at(rest[i] - '0');
    return value;
  }
};

/// One kernel as the compiler sees it. Every call makes one to find its kernel, so it holds no string of its own.
struct kernel_spec {
  struct macro {
    std::string_view name;
    int value;

    friend bool operator==(const macro& a, const macro& b) {
      return a.value == b.value && (a.name.data() == b.name.data() || a.name == b.name);
    }
  };

  std::string_view name;
  slice<source> sources;
  std::size_t group_items = 1;
  bool needs_sm_90a = false;
  std::array<macro, 20> macros{};
  std::size_t macro_count = 0;

  /// The kernel sees the name in capitals.
  kernel_spec& define(std::string_view macro_name, int value) {
    macros.at(macro_count++) = {macro_name, value};
    return *this;
  }
  kernel_spec& define(std::string_view macro_name, bool value) { return define(macro_name, value ? 1 : 0); }
  kernel_spec& define(std::string_view macro_name, precision type) {
    return define(macro_name, static_cast<int>(type));
  }

  [[nodiscard]] std::string options() const {
    std::string result;
    for (const macro& each : slice{macros.data(), macro_count}) result += text(" -D", each.name, "=", each.value);
    for (char& letter : result)
      if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    return result;
  }

  friend bool operator==(const kernel_spec& a, const kernel_spec& b) {
    return a.name == b.name && std::equal(a.macros.begin(), a.macros.begin() + a.macro_count, b.macros.begin(),
                                          b.macros.begin() + b.macro_count);
  }

  [[nodiscard]] std::size_t hash() const {
    std::size_t mixed = name.size();
    for (std::size_t i = 0; i < macro_count; ++i) mixed = mixed * 8191 + static_cast<std::size_t>(macros[i].value);
    return mixed;
  }
};

}  // namespace gpublas::detail
