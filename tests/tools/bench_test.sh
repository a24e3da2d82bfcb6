#!/usr/bin/env bash
# Runs gpublas-bench as a user would. It checks what is printed, never how fast.
# usage: bench_test.sh GPUBLAS_BENCH
set -euo pipefail
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"
bench=$1
quick=(--peers none --rounds 1 --round-seconds 0.001)

expect 0 '^gemm float 33x20x7 NTN +gpublas +[0-9.]+ .*engine=' "$bench" GEMM -s 33X20x7 -f nt -p Float "${quick[@]}"
expect 0 '"gflops": [0-9]' "$bench" gemm -s 16 --json "${quick[@]}"
expect 0 '^gpublas: gemm float m=16 n=16 k=16 on .*: engine=.*\(database' env GPUBLAS_LOG=1 "$bench" gemm -s 16 "${quick[@]}"
expect 0 '^axpy double [0-9]+ +gpublas' "$bench" axpy --suite all --seed 7 -p double "${quick[@]}"
expect 2 'no routine "gemmm"' "$bench" gemmm -s 16
expect 2 'takes one size or 3' "$bench" gemm -s 16x16
expect 2 'is not a shape' "$bench" gemm -s 16x-4x4
expect 2 'past the limit' "$bench" gemm -s 3000000000
expect 2 'must be one of NTCR' "$bench" gemm -s 16 -f NX
expect 2 'no parameter "tile_x"' "$bench" gemm -s 16 --pin tile_x=4
expect 2 'tile_m must be a multiple of block_m' "$bench" gemm -s 16 --pin tile_m=60
expect 2 'no OpenCL device matches "abacus"' env GPUBLAS_DEVICE=abacus "$bench" --suite demo

no_drivers=$(mktemp -d)
results=$(mktemp)
trap 'rmdir "$no_drivers"; rm "$results"' EXIT
expect 2 'has no parameters for' "$bench" gemm -s 16 --tuning "$results"
device=$("$bench" gemm -s 16 --json "${quick[@]}" | grep -o '"device": ".*"' | cut -d '"' -f 4)
grep '"chosen"' "$(dirname "$0")/../../tools/tuner/results/pocl-avx2.jsonl" | grep '"kernel":"reduce"' |
  sed "s|\"name\":\"[^\"]*\"|\"name\":\"$device\"|" >"$results"
expect 0 'tuning file' "$bench" dot -s 100 --tuning "$results" "${quick[@]}"

expect 2 'Install the OpenCL driver' env -u OCL_ICD_FILENAMES OCL_ICD_VENDORS="$no_drivers" "$bench" --suite demo
