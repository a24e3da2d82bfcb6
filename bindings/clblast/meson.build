clblast_libdir = bindings_libdir / 'clblast'

clblast_headers = []
foreach name : ['clblast.h', 'clblast_c.h']
  clblast_headers += custom_target(input: name + '.in', output: name, command: generate, depend_files: generator_files,
    install: true, install_dir: compat_includedir)
endforeach
install_headers('clblast_base.h', 'clblast_half.h', install_dir: compat_includedir)

libclblast = shared_library('clblast', 'cache.cpp', 'entry.cpp', 'parameters.cpp', 'status.cpp', clblast_headers,
  custom_target(input: 'exports.cpp.in', output: 'exports.cpp', command: generate, depend_files: generator_files),
  soversion: '1',
  dependencies: routines_dep,
  link_args: bindings_link_args,
  install: true, install_dir: clblast_libdir,
  kwargs: hidden)

foreach link : ['libclblast.so', 'libclblast.so.1']
  install_symlink(link, pointing_to: 'clblast' / link, install_dir: bindings_libdir)
endforeach

pkgconfig.generate(name: 'gpublas-clblast', description: 'The API of CLBlast on gpublas',
  subdirs: 'gpublas/compat',
  requires: 'OpenCL',
  libraries: ['-L${libdir}/gpublas/clblast', '-Wl,-rpath,${libdir}/gpublas/clblast', '-lclblast'])

configure_file(input: 'CLBlastConfig.cmake.in', output: 'CLBlastConfig.cmake', format: 'cmake@', install_dir: clblast_libdir,
  configuration: {'here': prefix / clblast_libdir, 'includedir': prefix / compat_includedir})
