# shellcheck shell=bash

# expect STATUS PATTERN COMMAND...
expect() {
  local status=0 output
  output=$("${@:3}" 2>&1) || status=$?
  if [ "$status" != "$1" ] || ! grep -qE -- "$2" <<<"$output"; then
    printf 'wanted status %s and /%s/ from %s, but got %s and:\n%s\n' "$1" "$2" "${*:3}" "$status" "$output"
    exit 1
  fi
}
