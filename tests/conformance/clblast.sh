#!/usr/bin/env bash
# Runs one of CLBlast's test programs, which compare with the system's CBLAS.
# usage: clblast.sh LIBCLBLAST ROUTINE
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"

# The full test adds offsets and scalars. For these routines it has too many combinations.
effort=(-full_test)
case $2 in x?[eb]mv | x*mm | xtrsm | xgemm* | xim2col | xcol2im) effort=() ;; esac

# They use CLBlast's internal helpers too, so that library is loaded behind ours.
status=0
LD_PRELOAD="$library $system_libdir/libclblast.so.1" LD_BIND_NOW=1 LD_DEBUG=bindings LD_DEBUG_OUTPUT=bindings GPUBLAS_LOG=1 \
  "clblast_test_$2" "${effort[@]}" >coloured 2>log || status=$?
sed 's/\x1b\[[0-9;]*m//g' coloured | tee report

# The routines are the templates that return a status.
grep -h "binding file clblast_test_$2 " bindings.* | grep -E '_ZN7clblast[0-9]+[A-Z]\w*ENS_10StatusCodeE' >routines ||
  fail "no routine was bound"
! grep -vF "to $library " routines || fail "a routine of CLBlast's own was bound"
grep -qE '^ *[1-9][0-9]* test\(s\) passed' report || fail "nothing was compared"
! grep -E '[1-9][0-9]* test\(s\) failed' report || fail "results differ"
# They count any refusal as a skipped test, and try leading dimensions that are too small. Some also make buffers that are
# too small, and then CLBlast must refuse as many calls.
if grep -E '^gpublas: \w+: ' log | grep -v 'has leading dimension' >refusals; then
  "clblast_test_$2" "${effort[@]}" | sed 's/\x1b\[[0-9;]*m//g' >theirs || true
  diff <(grep 'test(s) skipped' theirs) <(grep 'test(s) skipped' report) || fail "a valid call was refused: $(sort -u refusals)"
fi
exit "$status"
