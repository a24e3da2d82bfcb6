#!/usr/bin/env bash
# Runs one of Netlib's BLAS test programs. They exit with 0 whatever they find, so their reports are read.
# usage: netlib.sh LIBBLAS PROGRAM [INPUT]
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"
program=$system_libdir/blas/$2
input=${3:+$system_libdir/blas/$3}

# Under LD_PRELOAD, a missing routine would pass on the system's library.
export LD_LIBRARY_PATH=$library_dir
must_load "$program"
"$program" <"${input:-/dev/null}" | tee stdout.out
[ -z "${3:-}" ] || [ ! -e "${3%.in}.out" ] || cat "${3%.in}.out"

! grep -E 'FAIL|FATAL|SUSPECT|NOT DETECTED|\*\*\*\*\*' ./*.out || fail "$2 found a fault"
if [ -n "$input" ]; then
  grep -q 'END OF TESTS' ./*.out || fail "$2 did not reach its end"
else
  [ "$(grep -c 'Test of subprogram' stdout.out)" = "$(grep -c PASS stdout.out)" ] || fail "a routine has no verdict"
fi
echo "PASS lines: $(cat ./*.out | grep -c PASS)"
grep -q PASS ./*.out
