#!/usr/bin/env bash
# Calls both libraries through gpublas-bench, which compares with the host reference and looks for stray writes.
# usage: bench_test.sh GPUBLAS_BENCH
set -euo pipefail
# shellcheck source=tests/bindings/expect.sh
source "$(dirname "$0")/expect.sh"
bench=("$1" --api 'clblast,netlib' --peers none --rounds 1 --round-seconds 0.001)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check ROUTINES OPTIONS...
check() { expect 0 '^gpublas against gpublas-(clblast|netlib)' "${bench[@]}" "$@" -p float,complex-float --beta 0.5; }

# The small sizes are gathered on the host. Of the large ones only the edges are.
for layout in '--increment 1' '--increment 2 --padding 3 --offset 5'; do
  read -ra gaps <<<"$layout"
  check swap,scal,copy,axpy,dot,dotu,dotc,sum,iamax,iamin,imax,imin,had -s 37 "${gaps[@]}"
  check gemv,omatcopy -s 7x5,300x290 -f N,T,C "${gaps[@]}"
  check ger,geru,gerc -s 7x5,300x290 "${gaps[@]}"
  check gbmv -s 9x5x2x1,5x9x1x2,900x1000x90x70 -f N,C "${gaps[@]}"
  check symv,hemv,spmv,hpmv,syr,her,spr,hpr,syr2,her2,spr2,hpr2 -s 7,700 -f U,L "${gaps[@]}"
  check sbmv,hbmv -s 7x2,1100x300 -f U,L "${gaps[@]}"
  check trmv,trsv,tpmv,tpsv -s 7,700 -f UNU,LCN,LTU "${gaps[@]}"
  check tbmv,tbsv -s 7x0,7x9,1100x300 -f UNU,LCN,LTU "${gaps[@]}"
  check gemm -s 7x5x3,300x290x280 -f NN,TC "${gaps[@]}"
  check symm,hemm -s 7x5,700x9 -f LU,RL "${gaps[@]}"
  check syrk,herk,syr2k,her2k -s 7x5,700x9 -f U,L "${gaps[@]}"
  check trmm,trsm -s 7x5,700x9 -f LUNU,RLCN "${gaps[@]}"
  check gemm_batched,gemm_strided_batched -s 7x5x3x4 -f NN,TC "${gaps[@]}"
done
check nrm2,asum -s 37 --increment 2
check gemv -s 7x5 --increment -3

# All three ways get the same kernel for the same reason.
choices() { GPUBLAS_LOG=1 "${bench[@]}" gemm -s 700 2>&1 >/dev/null | sort -u; }
[ "$(choices | wc -l)" = 1 ]

# The headers do not read GPUBLAS_TUNING, and each library does.
device=$("${bench[@]}" copy -s 1 --json | sed -n 's/^ "device": \(".*"\),$/\1/p')
cat >"$work/tuning.jsonl" <<END
{"format":1,"kernel":"map","precision":"float","shape":"any","outcome":"chosen","parameters":{"items":1,"runs":2},"workload":"","device":{"name":$device,"vendor":"","architecture":"","type":"","compute_units":1,"max_group_items":1,"local_bytes":0,"nvidia_sm":0,"driver":""}}
END
for api in clblast netlib; do
  expect 0 '^gpublas: copy .*runs=2 .*tuning file' env GPUBLAS_LOG=1 GPUBLAS_TUNING="$work/tuning.jsonl" \
    "$1" copy -s 9 --api "$api" "${bench[@]:3}"
done
