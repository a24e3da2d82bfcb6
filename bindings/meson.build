generate = [find_program('python3'), '-B', files('generate/main.py', 'routines.txt'), '@INPUT@', '@OUTPUT@']
generator_files = files('generate/clblast_api.py', 'generate/layout.py', 'generate/netlib_api.py', 'generate/table.py')

bindings_libdir = get_option('libdir') / 'gpublas'
compat_includedir = get_option('includedir') / 'gpublas/compat'

# Nothing but the API is exported, so a program's own copy of the headers or of CLHPP cannot clash with ours.
hidden = {'gnu_symbol_visibility': 'inlineshidden', 'include_directories': include_directories('.')}
# Each library keeps its queues until the process ends.
bindings_link_args = cpp.get_supported_link_arguments('-Wl,-z,nodelete', '-Wl,--exclude-libs,ALL')

subdir('routines')
subdir('clblast')
subdir('netlib')
