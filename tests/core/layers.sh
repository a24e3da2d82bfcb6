#!/usr/bin/env bash
# Each folder of the headers includes only itself and those before it.
# usage: layers.sh SOURCE_ROOT
set -euo pipefail
cd "$1/include/gpublas"
declare -A rank=([core]=0 [kernels]=1 [db]=2 [runtime]=3 [routines]=4 [tuning]=5)
includes=0 status=0

while IFS=: read -r file line; do
  named=${line#*\"}
  target=$(realpath --relative-to=. "$(dirname "$file")/${named%\"*}")
  includes=$((includes + 1))
  if [ "${rank[${target%%/*}]:-6}" -gt "${rank[${file%%/*}]}" ]; then
    echo "$file includes $target"
    status=1
  fi
done < <(grep -r '^#include "' "${!rank[@]}")

# Such an include would escape the check above.
if grep -r '^#include <gpublas/' .; then status=1; fi
[ "$includes" -gt 0 ] || status=1
exit "$status"
