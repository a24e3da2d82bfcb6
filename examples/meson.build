# Each example checks its own result, so each is a test too.
foreach name : ['product', 'pin', 'cholesky', 'conjugate_gradients', 'layer']
  test('example ' + name, executable(name, name + '.cpp', dependencies: gpublas_dep, build_by_default: false), timeout: 120)
endforeach
