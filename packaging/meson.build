install_subdir('../include/gpublas', install_dir: get_option('includedir'))

pkgconfig.generate(name: 'gpublas', description: 'Header-only C++20 BLAS for any OpenCL device',
  requires: 'OpenCL', extra_cflags: '-pthread', libraries: '-pthread')

cmake_dir = get_option('libdir') / 'cmake/gpublas'
foreach name : ['gpublasConfig.cmake', 'gpublasConfigVersion.cmake']
  configure_file(input: name + '.in', output: name, format: 'cmake@', install_dir: cmake_dir, configuration: {
    'here': prefix / cmake_dir,
    'includedir': prefix / get_option('includedir'),
    'version': meson.project_version(),
  })
endforeach
