#pragma once
// What the tests of tuning share.

#include <filesystem>
#include <fstream>
#include <gpublas/tuning/settings.hpp>
#include <iterator>
#include <random>
#include <string>

#include "../support/support.hpp"

namespace tests {

/// A folder that is removed with all in it.
struct scratch_folder {
  const std::filesystem::path path =
      std::filesystem::temp_directory_path() / ("gpublas test " + std::to_string(std::random_device{}()));

  scratch_folder() { std::filesystem::create_directory(path); }
  scratch_folder(const scratch_folder&) = delete;
  ~scratch_folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

inline std::string read_file(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  return {std::istreambuf_iterator<char>{file}, {}};
}

inline void write_file(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream{path, std::ios::binary} << bytes;
}

inline constexpr gb::precision f32 = gb::precision::f32;

inline harness::request short_axpy() { return {"axpy", f32, {1001}}; }

inline gb::settings map_with(int repeats) { return {{"items", 1}, {"run", 4}, {"runs", 2}, {"repeats", repeats}}; }

inline gb::device_facts made_up_gpu(const char* name, const char* vendor, const char* architecture) {
  return {name, vendor, architecture, "gpu", 32, 256, 32768};
}

/// A queue that shares no programs or overrides with any other.
inline gb::queue fresh_queue(const std::string& cache_dir = "") {
  return gb::queue{shared_queue().commands(), {.cache_dir = cache_dir}};
}

/// The parameters that a call gets, and why.
inline std::string explained(const gb::queue& q, const harness::request& asked) {
  const harness::job work = make_job(asked);
  return explain(q, work, upload(q, work));
}

}  // namespace tests
