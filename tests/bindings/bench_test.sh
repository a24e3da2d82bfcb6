#!/usr/bin/env bash
# Calls both libraries through gpublas-bench, which compares with the host reference and looks for stray writes.
# usage: bench_test.sh GPUBLAS_BENCH
set -euo pipefail
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"
bench=("$1" --api 'clblast,netlib' --peers none --rounds 1 --round-seconds 0.001)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# check ROUTINES OPTIONS...: the status is 0 only if every result was right.
check() { expect 0 "^gpublas against gpublas-$api" "${bench[@]}" "$@" --beta 0.5; }

# Every routine at a small size, whose operands Netlib's API gathers on the host.
small=(-p 'float,complex-float' --increment 2 --padding 3 --offset 5)
api=clblast
check dot,dotu,dotc,sum,iamax,iamin,imax,imin,had -s 37 "${small[@]}"
check nrm2,asum -s 37 -p float,complex-float --increment 2 --offset 6
check omatcopy -s 7x5 -f N,C "${small[@]}"
check gemm_batched,gemm_strided_batched -s 7x5x3x4 -f NN,TC "${small[@]}"
check im2col,col2im -s 2x7x6x3x2x1x0x2x1x1x2 -f X,F --offset 5
check convgemm -s 2x7x6x3x2x1x0x2x1x1x2x3x2 -f X,F --offset 5
api=netlib
check swap,scal,copy,axpy -s 37 "${small[@]}"
check gemv -s 7x5 -f N,C "${small[@]}"
check gemv -s 7x5 --increment -3
check ger,geru,gerc -s 7x5 "${small[@]}"
check gbmv -s 9x5x2x1,5x9x1x2 -f N,C "${small[@]}"
check symv,hemv,spmv,hpmv,syr,her,spr,hpr,syr2,her2,spr2,hpr2 -s 7 -f U,L "${small[@]}"
check sbmv,hbmv,syrk,herk,syr2k,her2k -s 7x2 -f U,L "${small[@]}"
check trmv,trsv,tpmv,tpsv -s 7 -f UNU,LCN "${small[@]}"
check tbmv,tbsv -s 7x0,7x9 -f UNU,LCN "${small[@]}"
check gemm -s 7x5x3 -f NN,TC "${small[@]}"
check symm,hemm -s 7x5 -f LU,RL "${small[@]}"
check trmm,trsm -s 7x5 -f LUNU,RLCN "${small[@]}"

# Of large operands it gathers only the edges.
for padding in 0 3; do
  check ger -s 300x290 --padding $padding
  check gbmv -s 900x1000x190x170 --padding $padding
  check syr -s 900 -f U,L --padding $padding
  check trmv -s 900 -f UNU,LNU --padding $padding
  check tbmv -s 1100x300 -f UNU,LNU --padding $padding
done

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
