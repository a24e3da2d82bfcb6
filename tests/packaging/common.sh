# shellcheck shell=bash
# What the packaging tests share. They run in an empty folder outside the checkout.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
export root

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
