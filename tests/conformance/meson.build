# Test programs that others wrote. `./run conformance` installs and runs them.
judges = []

foreach letter : ['s', 'd', 'c', 'z']
  judges += [['netlib', ['xblat1' + letter]], ['netlib', ['x' + letter + 'cblat1']]]
  foreach level : ['2', '3']
    judges += [
      ['netlib', ['xblat' + level + letter, letter + 'blat' + level + '.in']],
      ['netlib', ['x' + letter + 'cblat' + level, letter + 'in' + level]],
    ]
  endforeach
endforeach
foreach suite : [['xlintstrfs', 'stest_rfp.in'], ['xlintstrfd', 'dtest_rfp.in'], ['xlintstds', 'dstest.in']]
  judges += [['lapack', suite]]
endforeach

foreach routine : '''
    amax asum axpy axpybatched col2im convgemm copy dot dotc dotu gbmv gemm gemmbatched gemmstridedbatched gemv ger gerc
    geru had hbmv hemm hemv her her2 her2k herk hpmv hpr hpr2 im2col nrm2 omatcopy sbmv scal spmv spr spr2 swap symm symv
    syr syr2 syr2k syrk tbmv tpmv trmm trmv trsm trsv'''.split()
  judges += [['clblast', ['x' + routine]]]
endforeach
judges += [['hpcc', []], ['pygpu', []], ['pyclblast', [meson.project_build_root()]], ['declarations', [libblas]]]

foreach judge : judges
  script = judge[0]
  test(script in ['netlib', 'lapack', 'clblast'] ? judge[1][0] : script, find_program(script + '.sh'),
    args: [script in ['netlib', 'lapack', 'hpcc'] ? libblas : libclblast, judge[1]],
    depends: script == 'pyclblast' ? installed : [],
    suite: ['conformance', script],
    timeout: 3600)
endforeach
