# shellcheck shell=bash
# What the packaging tests share. They run in an empty folder outside the checkout.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
export root
# Meson sets it to the build folder, which would hide a fault in the installed search paths.
unset LD_LIBRARY_PATH

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
