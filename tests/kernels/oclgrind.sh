#!/usr/bin/env bash
# Runs each portable kernel in Oclgrind, which finds races, overruns, divergent barriers, misuse of the API, and
# uninitialised values that are stored or decide a branch or an address.
# usage: oclgrind.sh GPUBLAS_BENCH
set -euo pipefail
bench=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Oclgrind exits with 0 whatever it finds, so its log decides. The benchmark checks the results.
check() {
  oclgrind --max-errors 3 --log "$work/log" "${limits[@]}" "${mode[@]}" \
    "$bench" --peers none --rounds 1 --round-seconds 0.001 --beta 0.5 --offset 1 "$@"
  if [ -s "$work/log" ]; then
    cat "$work/log"
    echo "Oclgrind found a fault in: ${limits[*]} ${mode[0]} $*"
    exit 1
  fi
}

check_kernels() {
  check swap,axpy,rot,dotc,nrm2,asum,iamax --shape 300 --precision half,complex-float
  check swap,rot --shape 300 --stagger 1
  check axpy_batched --shape 9x5
  check gemv,ger,omatcopy --shape 41x35 --form N,T --precision half
  # Each in a process of its own: a workspace that takes a freed buffer's place looks uninitialised for ever.
  for routine in hemv hpr2 trmv trsv; do check "$routine" --shape 41 --precision complex-float; done
  for routine in sbmv tbmv tbsv; do check "$routine" --shape 41x3 --precision double; done
  for routine in symm trmm trsm; do check "$routine" --shape 70x11 --precision half; done
  for routine in hemm trmm; do check "$routine" --shape 5x3 --form L,R --precision complex-float; done
  check syr2k --shape 70x11 --precision half
  check gemm --shape 5x3x900
  check herk,trsm --shape 21x9 --precision complex-float
  check gemm_batched --shape 7x9x5x3 --form NTNBG
  check im2col,col2im --shape 3x7x6x3x2x1x1x1x2x1x1
  check convgemm --shape 3x7x6x3x2x1x1x1x2x1x1x5x2
}

mode=(--data-races --uniform-writes --check-api)
for device in "--max-wgsize 1024" "--max-wgsize 32" "--max-wgsize 1 --local-mem-size 256"; do
  read -ra limits <<<"$device"
  check_kernels
done
# The smallest triangle that is staged and mended, and not gathered. It is too slow to run in every mode.
limits=(--max-wgsize 1024)
check trmm --shape 513x2 --precision half --pin engine=portable,tile_m=32,tile_n=2,tile_k=8,block_m=2,block_n=2,run=2
# No default here has a team large enough to share a step.
check trsm --shape 29x5 --pin trsm,block=32,items=32,team=16,run=2

# Oclgrind 21.10 cannot follow uninitialised values through optimised code (freeze), through inlined functions with
# restrict (noalias.scope.decl), or through the three-lane swizzles that load_unaligned has for little-endian devices.
cc -shared -fPIC -o "$work/shim.so" "$(dirname "$0")/oclgrind_shim.c" -ldl
# shellcheck disable=SC2016 # the inner shell expands it, after Oclgrind has set LD_PRELOAD
mode=(--uninitialized --build-options "-cl-opt-disable -Dalways_inline=unused -U__ENDIAN_LITTLE__"
  sh -c 'LD_PRELOAD=$0:$LD_PRELOAD exec "$@"' "$work/shim.so")
for device in "--max-wgsize 1024" "--max-wgsize 1 --local-mem-size 256"; do
  read -ra limits <<<"$device"
  check_kernels
done
