subdir('harness')
if get_option('tools')
  subdir('bench')
  # The tuner watches its worker through fork and signals.
  if host_machine.system() != 'windows'
    subdir('tuner')
  endif
endif
