#!/usr/bin/env bash
# Builds and runs a program of two translation units under a user's own settings of OpenCL-CLHPP.
# usage: settings.sh COMPILER
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"
compile=("$1" -std=c++20 -Wall -Wextra -Werror -I"$root/include")

for unit in first second; do
  for exceptions in D U; do
    "${compile[@]}" "-${exceptions}CL_HPP_ENABLE_EXCEPTIONS" -DUNIT=$unit -c "$root/tests/packaging/unit.cpp" -o $unit-$exceptions.o
  done
done
echo 'bool first(), second(); int main() { return first() && second() ? 0 : 1; }' >main.cpp
# On, off, and mixed in both orders: the linker keeps the first copy of each inline function.
for pair in 'D D' 'U U' 'D U' 'U D'; do
  "${compile[@]}" main.cpp "first-${pair% *}.o" "second-${pair#* }.o" -lOpenCL -o units
  ./units
done

for version in -DCL_TARGET_OPENCL_VERSION=120 -DCL_HPP_TARGET_OPENCL_VERSION={120,200,220}; do
  "${compile[@]}" "$version" "$root/examples/product.cpp" -lOpenCL -o product
  [ "$(./product)" = "14 32 32 77" ]
done
