bench_sources = files('baselines.cpp', 'drawn_suite.cpp', 'main.cpp', 'measure.cpp', 'opencl_trial.cpp', 'report.cpp',
  'suites.cpp')
bench_deps = [harness_dep, dependency('CLI11'), dependency('nlohmann_json'), dependency('fmt')]
bench_args = []

foreach name, peer : {
  'clblast': dependency('clblast', required: get_option('clblast')),
  'cublas': dependency('cuda', modules: ['cublas', 'cudart'], required: get_option('cublas'), include_type: 'system'),
  'openblas': dependency('openblas', required: get_option('openblas'), include_type: 'system'),
}
  if peer.found()
    bench_sources += files('peers' / name + '.cpp')
    bench_deps += peer
    bench_args += '-DWITH_' + name.to_upper()
  endif
endforeach

if get_option('bindings')
  subdir('interfaces')
endif

bench = executable('gpublas-bench', bench_sources, dependencies: bench_deps, cpp_args: bench_args, install: true)
