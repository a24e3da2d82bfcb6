# Each library has a folder of its own, so that a search path can name one without the other.
netlib_libdir = bindings_libdir / 'netlib'

cblas_header = custom_target(input: 'cblas.h.in', output: 'cblas.h', command: generate, depend_files: generator_files,
  install: true, install_dir: compat_includedir / 'netlib')

libblas = shared_library('blas', 'auxiliary.cpp', 'device.cpp', 'entry.cpp', 'transfer.cpp', cblas_header,
  custom_target(input: 'exports.cpp.in', output: 'exports.cpp', command: generate, depend_files: generator_files),
  soversion: '3',
  dependencies: routines_dep,
  link_args: bindings_link_args,
  install: true, install_dir: netlib_libdir,
  kwargs: hidden)

foreach link : ['libblas.so', 'libblas.so.3']
  install_symlink(link, pointing_to: 'netlib' / link, install_dir: bindings_libdir)
endforeach

pkgconfig.generate(name: 'gpublas-netlib', description: 'CBLAS and Fortran BLAS on an OpenCL device',
  subdirs: 'gpublas/compat/netlib',
  libraries: ['-L${libdir}/gpublas/netlib', '-Wl,-rpath,${libdir}/gpublas/netlib', '-lblas'])
