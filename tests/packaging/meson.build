# Slow, so `./run test` leaves them out. `./run packaging` runs them.
ways = ['include', 'pkg-config', 'cmake', 'subproject', 'archive'] + (get_option('bindings') ? ['clblast', 'netlib'] : [])
foreach way : ways
  test('use by ' + way, find_program('consume.sh'), args: [way, meson.project_build_root()],
    depends: installed, suite: 'packaging', timeout: 600)
endforeach

foreach compiler : ['g++', 'clang++-22']
  test('settings with ' + compiler, find_program('settings.sh'), args: compiler, suite: 'packaging', timeout: 600)
endforeach
test('each header alone', find_program('headers.sh'), args: 'g++', suite: 'packaging', timeout: 900, priority: 1)
