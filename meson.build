project('gpublas', 'cpp',
  version: '0.1.0',
  meson_version: '>=0.61',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'optimization=2', 'warning_level=3'])

opencl = dependency('OpenCL')
meson.get_compiler('cpp').has_header('CL/opencl.hpp', dependencies: opencl, required: true)

gpublas_dep = declare_dependency(
  include_directories: include_directories('include'),
  dependencies: [opencl, dependency('threads')])
meson.override_dependency('gpublas', gpublas_dep)
install_subdir('include/gpublas', install_dir: get_option('includedir'))

if not meson.is_subproject()
  subdir('tools')
  subdir('examples')
  subdir('tests')
endif
