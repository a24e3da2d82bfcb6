#!/usr/bin/env bash
# Each header compiles alone.
# usage: headers.sh COMPILER
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

find "$root/include" -name '*.hpp' | while read -r header; do
  echo "#include \"$header\"" | "$1" -std=c++20 -Wall -Wextra -Werror -fsyntax-only -x c++ -
done
