#!/usr/bin/env bash
# Compares our headers and libraries with the system's CLBlast and Netlib BLAS.
# usage: declarations.sh LIBCLBLAST LIBBLAS
blas=$(realpath "$2")
# shellcheck source=tests/conformance/common.sh
source "$(dirname "$0")/common.sh"
ours=(-I"$library_dir" -I"$here/../../bindings/clblast" -DCL_TARGET_OPENCL_VERSION=120)

exports() { nm -D --defined-only --format=just-symbols "$1" | sort; }

# A C++ name spells its whole signature. CLBlast's tuners and Netlib's helpers for its own CBLAS are left out.
{
  exports "$system_libdir/libclblast.so.1" | grep -E '^CLBlast|^_ZN7clblast[0-9]+[A-Z]\w*ENS_10StatusCodeE|Cache(Ev|EP13_cl_device_id)$|Parameters' |
    grep -vE 'Tune|Error|FillCacheFor|RoutineE|^_ZN7clblast5CacheI' | comm -23 - <(exports "$library")
  exports "$system_libdir/blas/libblas.so.3" | grep -v 'sub_$' | comm -23 - <(exports "$blas")
} | tee missing
[ ! -s missing ] || fail "those symbols are missing"

# C refuses two declarations of a function that disagree.
declarations() { sed -n '/^\(CLBlastStatusCode PUBLIC_API\|[A-Za-z_]* cblas_\)/,/@/p' "$1" | grep -v '^#\|^}$'; }
{
  echo '#include <clblast_c.h>'
  echo '#include <cblas-netlib.h>'
  declarations "$library_dir/clblast_c.h"
  declarations "$(dirname "$blas")/cblas.h"
} | cc -x c -fsyntax-only -DCL_TARGET_OPENCL_VERSION=120 -

# The values of all enumerators, and the conversion of every 4099th float and of every half.
grep -ohP 'CLBlast\w+(?= *= *-?\d)' /usr/include/clblast_c.h | sed 's/.*/std::cout << & << "\\n";/' >values.inc
tr -d '\n' </usr/include/clblast.h | grep -oP 'enum class.*?\};' | while read -r _ _ name rest; do
  grep -oP '\bk\w+(?= *= *-?\d)' <<<"$rest" | sed "s/.*/std::cout << int(clblast::$name::&) << \"\\\\n\";/"
done >>values.inc
c++ -I. -DCL_TARGET_OPENCL_VERSION=120 "$here/print_constants.cpp" -o theirs
c++ -I. "${ours[@]}" "$here/print_constants.cpp" -o ours
cmp <(./theirs) <(./ours)
echo "$(wc -l <values.inc) enumerators agree."
