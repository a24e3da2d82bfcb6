#include <gpublas/tuning_file.hpp>

#include "setup.hpp"

namespace bindings {
namespace {

namespace gb = gpublas;

std::vector<gb::tuning_record> read_records() {
  const std::string path = gb::detail::environment("GPUBLAS_TUNING");
  try {
    if (!path.empty()) return gb::chosen_records(gb::read_tuning(path));
  } catch (const gb::error& failure) {
    gb::print_problem(gb::detail::text("GPUBLAS_TUNING is not used: ", failure.what()));
  }
  return {};
}

}  // namespace

gb::queue tuned(gb::queue q) {
  // Never destroyed, so that calls at exit are safe.
  static const auto& records = *new std::vector{read_records()};
  gb::load_tuning(q, records);
  return q;
}

}  // namespace bindings
