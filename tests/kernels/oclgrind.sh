#!/usr/bin/env bash
# Runs each portable kernel in Oclgrind, which finds races, overruns, divergent barriers and misuse of the API.
# usage: oclgrind.sh GPUBLAS_BENCH
set -euo pipefail
bench=$1
log=$(mktemp)
trap 'rm -f "$log"' EXIT

# Oclgrind exits with 0 whatever it finds, so its log decides. The benchmark checks the results.
check() {
  oclgrind --data-races --uniform-writes --check-api --max-errors 3 --log "$log" "${limits[@]}" \
    "$bench" --peers none --rounds 1 --round-seconds 0.001 --beta 0.5 --offset 1 "$@"
  if [ -s "$log" ]; then
    cat "$log"
    echo "Oclgrind found a fault in: ${limits[*]} $*"
    exit 1
  fi
}

for device in "--max-wgsize 1024" "--max-wgsize 32" "--max-wgsize 1 --local-mem-size 256"; do
  read -ra limits <<<"$device"
  check swap,axpy,rot,dotc,nrm2,asum,iamax --shape 300 --precision half,complex-float
  check axpy_batched --shape 9x5
  check gemv,ger,omatcopy --shape 41x35 --form N,T --precision half
  check hemv,hpr2,trmv,trsv --shape 41 --precision complex-float
  check sbmv,tbmv,tbsv --shape 41x3 --precision double
  check symm,syr2k,trmm,trsm --shape 70x11 --precision half
  check herk,trsm --shape 21x9 --precision complex-float
  check gemm --shape 5x3x900
  check gemm_batched --shape 7x9x5x3 --form NTNBG
  check col2im --shape 3x7x6x3x2x1x1x1x2x1x1
  check convgemm --shape 3x7x6x3x2x1x1x1x2x1x1x5x2
done
