#!/usr/bin/env bash
# Runs gpublas-tuner and the examples of its use as a user would. It checks what is printed, never how fast.
# usage: tuner_test.sh GPUBLAS_TUNER SOURCE_ROOT COMPILER...
set -euo pipefail
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"
PATH=$(dirname "$(realpath "$1")"):$PATH
root=$(realpath "$2")
export CXX="${*:3}"
work=$(mktemp -d)
tuner=
trap '[ -z "$tuner" ] || kill -KILL "$tuner"; rm -rf "$work"' EXIT
cd "$work"

# The shipped rows are what the shipped results give.
expect 0 'Wrote' gpublas-tuner emit --results "$root/tools/tuner/results" --out db
diff "$root/include/gpublas/db/measured.hpp" db/measured.hpp

expect 0 '^  gemm float large +engine=.*\(database' gpublas-tuner devices
expect 2 'no OpenCL device matches "abacus"' gpublas-tuner tune --device abacus
expect 2 'no kernel "xgemm"' gpublas-tuner tune --kernel xgemm
expect 2 'no precision "quad"' gpublas-tuner tune --precision quad
expect 2 'no class of shapes "large"' gpublas-tuner tune --kernel solve --class large
expect 2 'is not a shape' gpublas-tuner tune --shape 16x-4x4
expect 2 "the device's limit" gpublas-tuner tune --shape 2000000000
expect 2 'uses no kernel' gpublas-tuner tune --shape 0
expect 2 'No such file' gpublas-tuner tune --results absent/r.jsonl
expect 2 'nothing to pin' gpublas-tuner emit --results db --pins pins.hpp
echo 'my notes' >notes
expect 2 'not a results file' gpublas-tuner tune --results notes
[ "$(cat notes)" = 'my notes' ]
[ ! -e gpublas-tuning.jsonl ]

# A run that is interrupted or killed keeps its trials, and the next tries none of them again.
results="it's here.jsonl"
axpy=(--routine axpy --shape 1001 --results "$results")
: >"$results"
for signal in INT KILL; do
  wanted=$(($(wc -l <"$results") + 1))
  gpublas-tuner tune "${axpy[@]}" --jobs 1 >log 2>&1 &
  tuner=$!
  until [ "$(wc -l <"$results")" -ge "$wanted" ]; do kill -0 "$tuner" && sleep 0.05; done
  kill "-$signal" "$tuner"
  status=0
  wait "$tuner" || status=$?
  tuner=
  [ "$signal" = KILL ] || { [ "$status" = 130 ] && grep -q 'The same command goes on' log; } || exit 1
done
printf '{"format":1,"ker' >>"$results"
expect 0 "emit --results 'it'..'s here.jsonl' --pins" gpublas-tuner tune "${axpy[@]}" --trials 1
trials=$(grep '"outcome":"timed"' "$results" | grep -o '"parameters":{[^}]*}')
[ "$(wc -l <<<"$trials")" -ge 3 ]
[ -z "$(sort <<<"$trials" | uniq -d)" ]
expect 0 'map float any .*\(tuning file\)' gpublas-tuner devices --results "$results"

expect 0 '\(pinned\)' "$root/examples/tuning/pin.sh" --trials 1
expect 0 '\(database row for (device|architecture)' "$root/examples/tuning/regenerate.sh" --trials 0
grep -q 'measured<gemm_params>' my-gpublas/gpublas/db/measured.hpp
