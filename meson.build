project('gpublas', 'cpp',
  version: '0.1.0',
  meson_version: '>=1.4',
  default_options: ['cpp_std=c++23', 'buildtype=release', 'optimization=2', 'warning_level=3'])

cpp = meson.get_compiler('cpp')
if cpp.get_id() == 'gcc' and cpp.version().version_compare('<16')
  error('gpublas needs GCC 16 or later, and this is ' + cpp.version() + '. Name another compiler in CXX.')
endif

opencl = dependency('OpenCL')
cpp.has_header('CL/opencl.hpp', dependencies: opencl, required: true)

gpublas_dep = declare_dependency(
  include_directories: include_directories('include'),
  dependencies: [opencl, dependency('threads')])
meson.override_dependency('gpublas', gpublas_dep)

if not meson.is_subproject()
  pkgconfig = import('pkgconfig')
  prefix = get_option('prefix')
  subdir('packaging')
  if get_option('bindings')
    subdir('bindings')
  endif
  subdir('tools')
  subdir('examples')
  subdir('tests')
  # What a test must build before it installs the project.
  installed = (get_option('bindings') ? [libblas, libclblast] : []) + (get_option('tools') ? [bench, tuner] : [])
  subdir('tests/packaging')
  if get_option('bindings')
    subdir('tests/conformance')
  endif
  add_test_setup('quick', is_default: true, exclude_suites: ['conformance', 'packaging', 'slow'])
endif
