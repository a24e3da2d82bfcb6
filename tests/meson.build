catch2 = dependency('catch2', required: get_option('tests'))
if not catch2.found()
  # So that `meson test` does not look complete.
  test('all that need Catch2', find_program('sh'), args: ['-c', 'exit 77'])
  subdir_done()
endif

# Each file is one Meson test, selected by the tag that its cases carry.
test_files = {
  'scalar': 'core/scalar_test.cpp',
  'text': 'core/text_test.cpp',
  'view': 'core/view_test.cpp',
  'gemm-description': 'kernels/gemm_description_test.cpp',
  'lookup': 'db/lookup_test.cpp',
  'build': 'runtime/build_test.cpp',
  'choice': 'runtime/choice_test.cpp',
  'default-queue': 'runtime/default_queue_test.cpp',
  'faults': 'runtime/fault_test.cpp',
  'load': 'runtime/load_test.cpp',
  'queue': 'runtime/queue_test.cpp',
  'gemm-arguments': 'routines/gemm_arguments_test.cpp',
  'gemm-contract': 'routines/gemm_contract_test.cpp',
  'gemm-engines': 'routines/gemm_engines_test.cpp',
  'gemm-split': 'routines/gemm_split_test.cpp',
  'gemm-workspace': 'routines/gemm_workspace_test.cpp',
  'level1-contract': 'routines/level1_contract_test.cpp',
  'level1-random': 'routines/level1_random_test.cpp',
  'level2-contract': 'routines/level2_contract_test.cpp',
  'level2-random': 'routines/level2_random_test.cpp',
  'level3-contract': 'routines/level3_contract_test.cpp',
  'level3-random': 'routines/level3_random_test.cpp',
  'level3-zeros': 'routines/level3_zeros_test.cpp',
  'every-routine': 'routines/every_routine_test.cpp',
  'parameters': 'routines/parameters_test.cpp',
  'limits': 'routines/size_test.cpp',
  'harness': 'tools/harness_test.cpp',
}

test_sources = files('support/main.cpp', 'support/faults.cpp', 'support/random_calls.cpp', 'support/support.cpp')
foreach tag, file : test_files
  test_sources += files(file)
endforeach

# Unoptimised, because the time goes into compiling: the harness does the arithmetic.
tests = executable('gpublas-tests', test_sources,
  dependencies: [harness_dep, catch2, dependency('dl')],
  override_options: ['optimization=0'],
  build_by_default: false)
foreach tag, file : test_files
  test(tag, tests, args: ['[' + tag + ']'], timeout: 600, priority: tag.endswith('engines') or tag.endswith('random') ? 1 : 0)
endforeach
foreach tag : ['size', 'endurance', 'every-routine-slow']
  test(tag, tests, args: ['[' + tag + ']'], suite: 'slow', timeout: 900)
endforeach
test('more parameters', tests, args: ['[parameters]'], suite: 'slow', timeout: 900,
  env: {'GPUBLAS_TEST_SEED': '1', 'GPUBLAS_TEST_CASES': '3000'})

test('layers', find_program('core/layers.sh'), args: meson.project_source_root())
test('code in the docs', find_program('docs/code.sh'), args: meson.project_source_root())
test('broken pin', find_program('runtime/broken_pin.sh'),
  args: [meson.project_source_root()] + cpp.cmd_array(), timeout: 120)
test('assemble', find_program('kernels/assemble.sh'), timeout: 600,
  args: executable('write-kernels', 'kernels/write_kernels.cpp', dependencies: gpublas_dep,
    override_options: ['optimization=0'], build_by_default: false))
if get_option('tools')
  test('bench', find_program('tools/bench_test.sh'), args: bench, timeout: 300)
endif

subdir('tuning')
subdir('bindings')
