#!/usr/bin/env bash
# Runs HPC Challenge on two local MPI ranks, each with its own device queue, and reads HPL's residual check.
# usage: hpcc.sh LIBBLAS
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"

sed 's/^2\( *Ps\)/1\1/' /usr/share/doc/hpcc/examples/_hpccinf.txt >hpccinf.txt
export LD_LIBRARY_PATH=$library_dir
must_load /usr/bin/hpcc
# CI runs as root, and may have one core. The ranks talk through shared memory only.
# shellcheck disable=SC2016  # each rank expands its own number
mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl self,vader -np 2 -x LD_LIBRARY_PATH \
  sh -c 'GPUBLAS_DEVICE_INDEX=$OMPI_COMM_WORLD_LOCAL_RANK exec hpcc'

grep -E '^\|\|Ax-b\|\||^(Success|CommWorldProcs|HPL_N)=' hpccoutf.txt
grep -qE '^\|\|Ax-b\|\|.* PASSED$' hpccoutf.txt || fail "HPL's residual check did not pass"
grep -qx CommWorldProcs=2 hpccoutf.txt || fail "there were not two ranks"
grep -qx Success=1 hpccoutf.txt || fail "another of hpcc's checks did not pass"
