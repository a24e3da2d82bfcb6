bench_deps += declare_dependency(
  compile_args: '-DWITH_BINDINGS',
  dependencies: dependency('dl'),
  link_with: static_library('interfaces', 'clblast_api.cpp', 'load.cpp', 'netlib_api.cpp', cblas_header, clblast_headers,
    custom_target(input: 'loaded_clblast.hpp.in', output: 'loaded_clblast.hpp', command: generate,
      depend_files: generator_files),
    include_directories: include_directories('..', '../../../bindings', '../../../bindings/clblast'),
    cpp_args: '-DINSTALLED_BINDINGS="@0@"'.format(prefix / bindings_libdir),
    dependencies: harness_dep,
    override_options: ['optimization=1'],
    build_by_default: false))
