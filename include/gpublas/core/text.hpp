#pragma once
// Small string helpers. <sstream> and <format> would cost every user compile time.

#include <algorithm>
#include <cctype>
#include <concepts>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <string_view>

namespace gpublas::detail {

/// A string or an integer in a message. Messages differ in their types, so the work is done on these, and compiled
/// once.
class text_piece {
 public:
  text_piece(std::string_view words) : words_{words} {}
  text_piece(const std::string& words) : words_{words} {}
  text_piece(const char* words) : words_{words} {}
  template <std::integral Number>
  text_piece(Number number) : is_number_{true}, magnitude_{static_cast<unsigned long long>(number)} {
    if (!std::signed_integral<Number> || static_cast<long long>(number) >= 0) return;
    words_ = "-";
    magnitude_ = 0 - magnitude_;
  }

  void append_to(std::string& whole) const {
    whole += words_;
    if (is_number_) whole += std::to_string(magnitude_);
  }

 private:
  std::string_view words_;
  bool is_number_ = false;
  unsigned long long magnitude_ = 0;
};

inline std::string joined(std::initializer_list<text_piece> pieces) {
  std::string whole;
  for (const text_piece& each : pieces) each.append_to(whole);
  return whole;
}

/// Joins strings and integers.
template <class... Pieces>
std::string text(const Pieces&... pieces) {
  return joined({pieces...});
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
