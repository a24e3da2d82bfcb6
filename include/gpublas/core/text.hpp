#pragma once
// Small string helpers. <sstream> and <format> would cost every user compile time.

#include <algorithm>
#include <cctype>
#include <concepts>
#include <cstdlib>
#include <string>
#include <string_view>

namespace gpublas::detail {

inline void append(std::string& to, std::string_view piece) { to += piece; }
void append(std::string& to, std::integral auto number) { to += std::to_string(number); }

/// Joins strings and integers.
template <class... Pieces>
std::string text(const Pieces&... pieces) {
  std::string result;
  (append(result, pieces), ...);
  return result;
}

inline bool contains_ignoring_case(std::string_view whole, std::string_view part) {
  const auto same = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
  return part.empty() || std::search(whole.begin(), whole.end(), part.begin(), part.end(), same) != whole.end();
}

inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && contains_ignoring_case(a, b);
}

inline std::string trimmed(std::string_view padded) {
  constexpr std::string_view blanks{" \t\r\n\0", 5};
  const std::size_t first = padded.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return std::string{padded.substr(first, padded.find_last_not_of(blanks) - first + 1)};
}

/// An environment variable without surrounding blanks; empty if it is not set.
inline std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return trimmed(value ? value : "");
}

}  // namespace gpublas::detail
