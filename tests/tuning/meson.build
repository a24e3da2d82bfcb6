json = dependency('nlohmann_json', required: get_option('tools'))
if not json.found()
  test('all that need nlohmann-json', find_program('sh'), args: ['-c', 'exit 77'])
  subdir_done()
endif

tuning_tags = ['overrides', 'caches', 'tuning-file', 'search', 'tune']
tuning_deps = [harness_dep, catch2, json]
if is_variable('tuner')
  tuning_tags += ['emit', 'plan', 'run']
  tuning_deps += tuner_dep
  test('tuner', find_program('tuner_test.sh'), timeout: 600, priority: 1,
    args: [tuner, meson.project_source_root()] + cpp.cmd_array())
else
  test('all that need the tuner', find_program('sh'), args: ['-c', 'exit 77'])
endif

tuning_sources = []
foreach tag : tuning_tags
  tuning_sources += files(tag.underscorify() + '_test.cpp')
endforeach

# As one unit, because most of the time goes into the headers that they share.
tuning_tests = executable('gpublas-tuning-tests', tuning_sources,
  objects: tests.extract_objects('support/main.cpp', 'support/support.cpp'),
  dependencies: tuning_deps,
  override_options: ['optimization=0', 'unity=on', 'unity_size=32'],
  build_by_default: false)
foreach tag : tuning_tags
  test(tag, tuning_tests, args: ['[' + tag + ']'], timeout: 600)
endforeach

test('example tune',
  executable('tune', '../../examples/tuning/tune.cpp', dependencies: [gpublas_dep, json],
    override_options: ['optimization=0'], build_by_default: false),
  args: [meson.current_build_dir() / 'example.jsonl', '1'], timeout: 300)
test('example first call',
  executable('first-call', '../../examples/tuning/first_call.cpp', dependencies: gpublas_dep,
    override_options: ['optimization=0'], build_by_default: false),
  timeout: 120)
