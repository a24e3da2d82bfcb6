subdir('harness')
if get_option('tools')
  subdir('bench')
endif
