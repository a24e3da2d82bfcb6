if not get_option('bindings')
  subdir_done()
endif

# These call only what the libraries export.
bindings_tests = executable('bindings-tests',
  'clblast_test.cpp', 'clblast_cache_test.cpp', 'netlib_test.cpp', clblast_headers, cblas_header,
  objects: tests.extract_objects('support/main.cpp', 'support/support.cpp'),
  include_directories: include_directories('../../bindings/clblast', '../../bindings/netlib'),
  link_with: [libclblast, libblas],
  dependencies: [harness_dep, catch2],
  override_options: ['optimization=0'],
  build_by_default: false)
foreach tag : ['clblast', 'clblast-cache', 'netlib']
  test(tag, bindings_tests, args: ['[' + tag + ']'], timeout: 600)
endforeach
test('clblast-fill', bindings_tests, args: ['[clblast-fill]'], suite: 'slow', timeout: 1800)

test('netlib process', find_program('netlib_process.sh'), timeout: 300,
  args: executable('netlib-client', 'netlib_client.cpp', cblas_header,
    include_directories: '../../bindings/netlib', link_with: libblas, build_by_default: false))
if get_option('tools')
  test('bindings in bench', find_program('bench_test.sh'), args: bench, depends: [libclblast, libblas], timeout: 600)
endif
