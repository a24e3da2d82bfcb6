#pragma once

#include <gpublas/core/text.hpp>
#include <stdexcept>
#include <string>
#include <vector>

namespace harness {

/// The sizes in "1024" or "64x32x128". Throws std::invalid_argument.
inline std::vector<std::size_t> parse_shape(const std::string& shape) {
  std::vector<std::size_t> sizes;
  for (std::size_t at = 0, end = 0; at <= shape.size(); at = end + 1) {
    end = std::min(shape.find_first_of("xX", at), shape.size());
    const std::string side = shape.substr(at, end - at);
    if (side.empty() || side.size() > 18 || side.find_first_not_of("0123456789") != std::string::npos)
      throw std::invalid_argument{gpublas::detail::text("\"", shape, "\" is not a shape such as 1024 or 64x32x128")};
    sizes.push_back(std::stoull(side));
  }
  return sizes;
}

}  // namespace harness
