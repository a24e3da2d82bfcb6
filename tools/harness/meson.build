harness = static_library('harness',
  'host_array.cpp', 'job.cpp', 'operand.cpp', 'pins.cpp', 'reference.cpp', 'verify.cpp',
  'routines/all.cpp', 'routines/gemm.cpp', 'routines/map.cpp', 'routines/matvec.cpp', 'routines/reduce.cpp',
  'routines/rotation.cpp', 'routines/update.cpp', 'routines/level3.cpp', 'routines/convolution.cpp',
  dependencies: gpublas_dep,
  build_by_default: false)
harness_dep = declare_dependency(link_with: harness, include_directories: '..', dependencies: gpublas_dep)
