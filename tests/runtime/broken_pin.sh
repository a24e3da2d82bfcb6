#!/usr/bin/env bash
# A pin that breaks a rule must not compile, and the compiler's message must show the rule.
# usage: broken_pin.sh SOURCE_ROOT COMPILER...
set -euo pipefail
root=$1
shift

tile_m=64
compile() {
  "$@" -std=c++20 -fsyntax-only -I"$root/include" -x c++ - 2>&1 <<<"#include <gpublas/gpublas.hpp>
auto pinned = gpublas::pin<float, gpublas::gemm_params{.tile_m = $tile_m}>;"
}

compile "$@"
if message=$(tile_m=60 compile "$@"); then
  echo "the broken pin compiled"
  exit 1
fi
grep -F 'tile_m must be a multiple of block_m' <<<"$message"
