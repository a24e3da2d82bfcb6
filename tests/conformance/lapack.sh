#!/usr/bin/env bash
# Runs one of LAPACK's test programs on Netlib's LAPACK, which calls our BLAS.
# usage: lapack.sh LIBBLAS PROGRAM INPUT
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"
lapack=$system_libdir/lapack

# The system's default LAPACK may be OpenBLAS's, which calls its own BLAS.
export LD_LIBRARY_PATH=$library_dir:$lapack
must_load "$lapack/$2"
"$lapack/$2" <"$lapack/$3" | tee report

! grep -Ei 'fail|\*\*\*' report || fail "$2 found a fault"
grep -q 'passed the threshold' report || fail "$2 tested nothing"
grep -q 'End of tests' report || fail "$2 did not reach its end"
