#!/usr/bin/env bash
# How a process on libblas.so.3 starts, stops and reads its environment.
# usage: netlib_process.sh NETLIB_CLIENT
set -euo pipefail
client=$1
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"
empty=$(mktemp -d)
trap 'rmdir "$empty"' EXIT

[ "$("$client")" = $'dot 25\ndot 25' ]
expect 1 'argument 3 of cblas_sger has an illegal value' "$client" bad
expect 1 'BLAS cannot go on: no OpenCL device was found' env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS="$empty" "$client"
expect 1 'no OpenCL device matches "abacus"' env GPUBLAS_DEVICE=abacus "$client"
expect 0 '^dot 25' env GPUBLAS_DEVICE_INDEX=1001 "$client"
expect 1 'GPUBLAS_DEVICE_INDEX is "-1", not a number' env GPUBLAS_DEVICE_INDEX=-1 "$client"
expect 0 "GPUBLAS_TUNING is not used: $empty/none" env GPUBLAS_TUNING="$empty/none" "$client"
