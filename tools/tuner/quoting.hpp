#pragma once
// A device's name or a path stays text wherever it is written.

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <string_view>

namespace tuner {

/// Without the characters that a terminal would obey.
inline std::string printable(std::string words) {
  std::replace_if(words.begin(), words.end(), [](unsigned char letter) { return letter < ' ' || letter == 0x7f; }, ' ');
  return words;
}

inline bool is_plain(char letter, std::string_view others) {
  return (letter >= '0' && letter <= '9') || (letter >= 'A' && letter <= 'Z') || (letter >= 'a' && letter <= 'z') ||
         others.contains(letter);
}

inline std::string cpp_literal(std::string_view words) {
  std::string literal = "\"";
  for (const char letter : words)
    literal += is_plain(letter, " _-+.,:()@/[]") ? std::string{letter}
                                                 : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
  return literal + '"';
}

inline std::string shell_word(std::string_view words) {
  if (std::all_of(words.begin(), words.end(), [](char letter) { return is_plain(letter, "_-+./"); }))
    return std::string{words};
  std::string word = "'";
  for (const char letter : words) word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
  return word + '\'';
}

}  // namespace tuner
