#!/usr/bin/env bash
# Builds pyclblast from PyPI against an installed copy of our headers and library, and runs its tests and samples.
# usage: pyclblast.sh LIBCLBLAST BUILD_DIR
build=$(realpath "$2")
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"

meson install -C "$build" --no-rebuild --quiet --destdir "$work/root"
CLBlast_ROOT=$(dirname "$(find "$work/root" -name CLBlastConfig.cmake)")
export CLBlast_ROOT LD_LIBRARY_PATH=$CLBlast_ROOT

# NumPy and PyOpenCL are Debian's.
/usr/bin/python3 -m venv --system-site-packages venv
PATH=$work/venv/bin:$PATH
pip install --quiet --ignore-installed scikit-build-core cython
pip download --quiet --no-deps --no-binary pyclblast --no-build-isolation pyclblast==1.4.0
tar xf pyclblast-*.tar.gz --strip-components=1
SKBUILD_BUILD_DIR=objects SKBUILD_CMAKE_BUILD_TYPE=Debug pip install --quiet --no-deps --no-build-isolation .
grep -q gpublas/compat objects/build.ninja || fail "it was not built against our headers"

export GPUBLAS_LOG=1 PYOPENCL_CTX=${PYOPENCL_CTX:-0}
python -m unittest test.test_pyclblast 2>report || { grep -v '^\.*gpublas: ' report; fail "its tests did not pass"; }
tail -n 3 report
grep -q 'gpublas: gemm ' report || fail "no gemm reached gpublas"
for sample in samples/*.py; do python "$sample"; done
