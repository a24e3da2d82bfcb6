// gpublas-tuner: finds the fastest right parameters for a device, and writes headers from them.

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "emit.hpp"
#include "report.hpp"
#include "run.hpp"

namespace tuner {
namespace {

CLI::Option* add_list(CLI::App& app, const char* flags, std::vector<std::string>& values, const std::string& help) {
  return app.add_option(flags, values, help)->delimiter(',')->allow_extra_args(false);
}

void declare_selection(CLI::App& app, selection& wanted) {
  std::string kernels = "Default: all of", precisions = kernels;
  for (const gb::detail::kernel_family& each : gb::detail::kernel_families()) kernels += fmt::format(" {}", each.name);
  for (const gb::precision each : gb::all_precisions) precisions += fmt::format(" {}", name(each));
  app.add_option("-d,--device", wanted.device, "Part of a device's name, a vendor, gpu or cpu")
      ->envname("GPUBLAS_DEVICE");
  add_list(app, "-k,--kernel", wanted.kernels, kernels);
  add_list(app, "-p,--precision", wanted.precisions, precisions);
}

void declare_tune(CLI::App& app, run_options& options) {
  selection& wanted = options.wanted;
  declare_selection(app, wanted);
  auto* shapes = add_list(app, "-s,--shape", wanted.shapes,
                          "Your own sizes, such as 1x1029x12544 (m, n, k); in float unless -p says otherwise");
  add_list(app, "-c,--class", wanted.classes, "Classes of shapes, such as large. Default: all")->excludes(shapes);
  app.add_option("-r,--routine", wanted.routine, "The routine that gets your sizes")
      ->needs(shapes)
      ->capture_default_str();
  add_list(app, "-f,--form", wanted.forms, "BLAS's option letters, such as NT for A * transposed(B)")->needs(shapes);
  app.add_option("--results", options.results, "The file to resume from and add to")->capture_default_str();
  app.add_option("-m,--minutes", options.minutes, "The time to take")
      ->check(CLI::Range(0.01, 10080.0))
      ->capture_default_str();
  app.add_option("--trials", options.trials, "The most new candidates for each kernel, precision and class")
      ->check(CLI::Range(0, 1000000));
  app.add_option("-j,--jobs", options.jobs, "Candidates to build at once")
      ->check(CLI::Range(1, 256))
      ->capture_default_str();
  app.add_option("--timeout", options.timeout_seconds, "Seconds after which a build or a call counts as hung")
      ->check(CLI::Range(1.0, 86400.0))
      ->capture_default_str();
  app.add_flag("--from-defaults", options.from_defaults, "Start as on a device that the database does not know");
}

void declare_emit(CLI::App& app, emit_options& options) {
  app.add_option("--results", options.results, "Results files, or folders of them; later ones win")->required();
  auto* outputs = app.add_option_group("outputs");
  outputs->add_option("--out", options.out, "The folder for measured.hpp: include/gpublas/db");
  outputs->add_option("--pins", options.pins, "A header of pins for an application");
  outputs->require_option();
}

}  // namespace
}  // namespace tuner

int main(int argc, char** argv) try {
  CLI::App app{"Finds the fastest right kernel parameters for an OpenCL device. Start with: gpublas-tuner tune",
               "gpublas-tuner"};
  app.require_subcommand(1);
  tuner::run_options running;
  tuner::emit_options emitting;
  std::string loaded;
  CLI::App* devices =
      app.add_subcommand("devices", "List the devices, the default first, with their limits and parameters");
  tuner::declare_selection(*devices, running.wanted);
  devices->add_option("--results", loaded, "Show what loading this results file gives");
  CLI::App* tune = app.add_subcommand("tune", "Search for faster parameters, and keep them in a results file");
  tuner::declare_tune(*tune, running);
  CLI::App* emit = app.add_subcommand("emit", "Write the database's measured rows, or a header of pins");
  tuner::declare_emit(*emit, emitting);
  CLI11_PARSE(app, argc, argv);

  if (*devices) tuner::print_devices(running.wanted, loaded);
  if (*emit) tuner::emit(emitting);
  if (!*tune) return 0;
  tuner::catch_interrupts();
  return tuner::run_tuning(running);
} catch (const std::exception& failure) {
  fmt::print(stderr, "gpublas-tuner: {}\n", failure.what());
  return 2;
}
