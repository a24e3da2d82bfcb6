# The README's program prints its result. The others check their own, so each is a test too.
product = executable('product', 'product.cpp', dependencies: gpublas_dep, build_by_default: false)
test('example product', find_program('sh'), args: ['-c', '[ "$("$0")" = "14 32 32 77" ]', product], timeout: 120)
foreach name : ['pin', 'cholesky', 'conjugate_gradients', 'layer', 'tour']
  test('example ' + name, executable(name, name + '.cpp', dependencies: gpublas_dep, build_by_default: false),
    suite: name == 'tour' ? 'slow' : [], timeout: 300)
endforeach
if get_option('bindings')
  test('example from_clblast',
    executable('from_clblast', 'from_clblast.cpp', clblast_headers, include_directories: '../bindings/clblast',
      link_with: libclblast, dependencies: gpublas_dep, build_by_default: false),
    suite: 'slow', timeout: 120)
endif
