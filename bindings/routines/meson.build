all_routines = custom_target(input: 'all.hpp.in', output: 'all.hpp', command: generate, depend_files: generator_files)

routines_dep = declare_dependency(
  link_with: static_library('routines', 'level1.cpp', 'level2.cpp', 'level3.cpp', 'build_all.cpp', 'tuned.cpp', all_routines,
    dependencies: [gpublas_dep, dependency('nlohmann_json')],
    kwargs: hidden),
  sources: all_routines,
  dependencies: gpublas_dep)
