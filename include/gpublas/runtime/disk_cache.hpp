#pragma once
// Keeps program binaries between runs. Whatever goes wrong here costs only a rebuild.

#include <sys/stat.h>
#ifdef _WIN32
#include <direct.h>
#endif

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <string>
#include <string_view>
#include <utility>

#include "../core/text.hpp"

namespace gpublas::detail {

/// An entry is a file that holds its whole key, the binary, and a checksum of both.
/// It uses the C library, because <filesystem> and <fstream> would cost every user compile time.
class disk_cache {
 public:
  /// An empty `folder` switches it off.
  explicit disk_cache(std::string folder) : folder_{std::move(folder)} {}

  [[nodiscard]] bool is_on() const { return !folder_.empty(); }

  /// Empty if there is no sound entry. Drivers crash on damaged binaries, so they must never see one.
  [[nodiscard]] std::string load(const std::string& key) const {
    const std::string entry = contents(path_of(key));
    if (entry.size() <= key.size() + digest_size || !entry.starts_with(key)) return {};
    const std::string_view body{entry.data(), entry.size() - digest_size};
    return entry.ends_with(digest(body)) ? std::string{body.substr(key.size())} : std::string{};
  }

  /// Another process sees the entry whole or not at all.
  void store(const std::string& key, const std::string& binary) const {
    if (binary.empty()) return;
    make_folders();
    std::string entry = key + binary;
    entry += digest(entry);
    // "x" fails if another writer has the same draft, and then that one stores the entry.
    const std::string path = path_of(key), draft = text(path, ".", std::time(nullptr), ".part");
    std::FILE* file = std::fopen(draft.c_str(), "wbx");
    if (file == nullptr) return;
    const bool written = std::fwrite(entry.data(), 1, entry.size(), file) == entry.size();
    const bool closed = std::fclose(file) == 0;
#ifdef _WIN32
    std::remove(path.c_str());  // rename does not replace there
#endif
    if (!written || !closed || std::rename(draft.c_str(), path.c_str()) != 0) std::remove(draft.c_str());
  }

 private:
  static constexpr std::size_t digest_size = 16, max_entry_bytes = std::size_t{64} << 20U;

  /// FNV-1a, in hexadecimal.
  static std::string digest(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    std::string digits;
    for (; digits.size() < digest_size; hash >>= 4U) digits += "0123456789abcdef"[hash & 15U];
    return digits;
  }

  [[nodiscard]] std::string path_of(const std::string& key) const { return folder_ + "/" + digest(key) + ".bin"; }

  static std::string contents(const std::string& path) {
    std::string bytes, block(65536, '\0');
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) return {};
    for (std::size_t count = 1; count != 0 && bytes.size() < max_entry_bytes; bytes.append(block, 0, count))
      count = std::fread(block.data(), 1, block.size(), file);
    std::fclose(file);
    return bytes;
  }

  /// For the owner alone, since a binary is code that the process will run.
  void make_folders() const {
    for (std::size_t end = 0; end != std::string::npos;) {
      end = folder_.find_first_of("/\\", end + 1);
#ifdef _WIN32
      _mkdir(folder_.substr(0, end).c_str());
#else
      if (end == std::string::npos || folder_[end] == '/') mkdir(folder_.substr(0, end).c_str(), 0700);
#endif
    }
  }

  std::string folder_;
};

}  // namespace gpublas::detail
