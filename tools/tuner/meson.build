tuner_deps = [harness_dep, dependency('CLI11'), dependency('nlohmann_json'), dependency('fmt')]

# As one unit, because most of the time goes into nlohmann-json and the tables, which each file would compile again.
tuner_options = ['unity=on', 'unity_size=32', 'optimization=1']
tuner_parts = static_library('tuner',
  'defaults.cpp', 'emit.cpp', 'plan.cpp', 'process.cpp', 'report.cpp', 'run.cpp', 'worker.cpp', 'workloads.cpp',
  dependencies: tuner_deps,
  override_options: tuner_options,
  build_by_default: false)
tuner_dep = declare_dependency(link_with: tuner_parts, dependencies: tuner_deps)

tuner = executable('gpublas-tuner', 'main.cpp', dependencies: tuner_dep, override_options: ['optimization=0'], install: true)
