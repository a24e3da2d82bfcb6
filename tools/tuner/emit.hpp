#pragma once
// `emit`: C++ headers from results. The same results give the same bytes.

#include <gpublas/tuning/record.hpp>
#include <span>
#include <string>
#include <vector>

namespace tuner {

namespace gb = gpublas;

/// The text of db/measured.hpp.
std::string database_header(std::span<const gb::tuning_record> records);

/// Defines gpublas_pins::pinned(queue).
std::string pins_header(std::span<const gb::tuning_record> records);

struct emit_options {
  std::vector<std::string> results;  ///< files, and folders whose *.jsonl files count in the order of their names
  std::string out, pins;
};

void emit(const emit_options& options);

}  // namespace tuner
