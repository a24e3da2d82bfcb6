#!/usr/bin/env bash
# Each line of C++ in the README and the manual is from an example, blanks and comments aside.
# usage: code.sh SOURCE_ROOT
set -euo pipefail
cd "$1"
bare() { sed -e 's|//.*||' -e 's/[[:space:]]//g'; }
examples=$(cat examples/*.cpp examples/*/*.cpp | bare | tr -d '\n')
lines=0 status=0

for page in README.md docs/*.md; do
  while read -r line; do
    lines=$((lines + 1))
    if [[ $examples != *"$line"* ]]; then
      echo "$page has code that no example has: $line"
      status=1
    fi
  done < <(awk '/^```/ { inside = $0 == "```cpp"; next } inside' "$page" | bare)
done

[ "$lines" -gt 0 ] || status=1
exit "$status"
