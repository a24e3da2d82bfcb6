#!/usr/bin/env bash
# Runs the BLAS tests of pygpu, which loads libclblast.so by name.
# usage: pygpu.sh LIBCLBLAST
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"

LD_LIBRARY_PATH=$library_dir GPUBLAS_LOG=1 DEVICE=${DEVICE:-opencl0:0} /usr/bin/python3 -m nose pygpu.tests.test_blas \
  >report 2>&1 || { grep -v '^\.*gpublas: ' report; fail "pygpu's tests did not pass"; }
tail -n 3 report
for routine in dot gemv gemm ger; do
  grep -q "gpublas: $routine " report || fail "no $routine reached gpublas"
done
