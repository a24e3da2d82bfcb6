harness = static_library('harness',
  'host_array.cpp', 'job.cpp', 'operand.cpp', 'pins.cpp', 'product.cpp', 'verify.cpp',
  'routines/gemm.cpp',
  dependencies: gpublas_dep,
  build_by_default: false)
harness_dep = declare_dependency(link_with: harness, include_directories: '..', dependencies: gpublas_dep)
