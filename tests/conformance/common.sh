# shellcheck shell=bash
# What the judges' scripts share. The first argument of each is the library under test. They run in an empty folder.
set -euo pipefail
library=$(realpath -s "$1")
library_dir=$(dirname "$library")
here=$(realpath "$(dirname "$0")")
system_libdir=/usr/lib/$(c++ -print-multiarch)
export library library_dir here system_libdir
unset LD_LIBRARY_PATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
  echo "FAILED: $*"
  exit 1
}

# must_load PROGRAM: with the present search path, it gets our library and not the system's.
must_load() {
  local loaded
  loaded=$(ldd "$1")
  grep -qF "=> $library " <<<"$loaded" || fail "$1 does not load $library"
}
