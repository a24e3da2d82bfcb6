tuning_test_files = {
  'overrides': 'overrides_test.cpp',
  'caches': 'caches_test.cpp',
  'tuning-file': 'tuning_file_test.cpp',
}

json = dependency('nlohmann_json', required: get_option('tools'))
if not json.found()
  test('all that need nlohmann-json', find_program('sh'), args: ['-c', 'exit 77'])
  subdir_done()
endif

tuning_sources = []
foreach tag, file : tuning_test_files
  tuning_sources += files(file)
endforeach

tuning_tests = executable('gpublas-tuning-tests', tuning_sources,
  objects: tests.extract_objects('support/main.cpp', 'support/support.cpp'),
  dependencies: [harness_dep, catch2, json],
  override_options: ['optimization=0'],
  build_by_default: false)
foreach tag, file : tuning_test_files
  test(tag, tuning_tests, args: ['[' + tag + ']'], timeout: 600)
endforeach
