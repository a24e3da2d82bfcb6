#!/usr/bin/env bash
# Assembles the NVIDIA kernels without a GPU: clang and libclc make the PTX, and ptxas must accept it.
# usage: assemble.sh WRITE_KERNELS
set -euo pipefail

libclc=$(find /usr/lib/clc /usr/share/clc -name 'nvptx64--nvidiacl.bc' 2>/dev/null | head -n 1 || true)
if ! command -v ptxas >/dev/null || ! command -v clang-22 >/dev/null || [ -z "$libclc" ]; then
  echo "skipped: this needs ptxas, clang-22 and libclc"
  exit 77
fi

# libclc leaves some functions to NVIDIA's library.
libdevice=$(dirname "$(realpath "$(command -v ptxas)")")/../nvvm/libdevice/libdevice.10.bc
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
"$1" "$folder"

for kernel in "$folder"/*.sm_*.cl; do
  stem=${kernel%.cl}
  target=${stem##*.}
  clang-22 -x cl -cl-std=CL1.2 -target nvptx64-nvidia-nvcl -march=sm_80 -cl-no-stdinc -include opencl-c.h -O3 -Wall -Werror -Wno-unused-function -Wno-constant-logical-operand \
    -Wno-linker-warnings -Wno-pass-failed -Xclang -mlink-builtin-bitcode -Xclang "$libclc" \
    -Xclang -mlink-builtin-bitcode -Xclang "$libdevice" -S "$kernel" -o "$stem.ptx"
  sed -i -e 's/^\.version .*/.version 8.5/' -e "s/^\.target .*/.target $target/" -e 's|//@sm_90a ||' -e 's|/\*@sm_90\*/|//|' "$stem.ptx"
  # Unlike the driver, ptxas allows over 48 KiB of local memory only for sm_90a.
  ptxas --warning-as-error -arch="${target/%sm_90/sm_90a}" "$stem.ptx" -o "$stem.cubin"
  echo "assembled ${stem##*/}"
done
