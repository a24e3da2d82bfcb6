#!/usr/bin/env bash
# Draws a run of gpublas-bench. It needs matplotlib and a peer.
# usage: chart_test.sh GPUBLAS_BENCH
set -euo pipefail
# shellcheck source=tests/support/expect.sh
source "$(dirname "$0")/../support/expect.sh"
chart=$(dirname "$0")/../../tools/bench/chart.py
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" axpy,gemv -s 64 --rounds 1 --round-seconds 0.001 --json >"$work/run.json"
# As an editor may save it, and with a name that could be taken for markup or a formula.
{ printf '\xef\xbb\xbf' && sed -e 's|"device": .*|"device": "<b>$\\\\x$ \&",|' -e 's/$/\r/' "$work/run.json"; } >"$work/odd.json"
"$chart" "$work/run.json" "$work/odd.json" --out "$work/chart.svg"
expect 0 'against CLBlast' cat "$work/chart.svg"
expect 0 '&lt;b&gt;[$]\\x[$] &amp;' cat "$work/chart.svg"

"$1" axpy -s 64 --rounds 1 --round-seconds 0.001 --peers none --json >"$work/alone.json"
expect 1 'no call was timed beside a peer' "$chart" "$work/alone.json" --out "$work/chart.svg"
sed 's/"is_peer": true,/& "fault": "wrong",/' "$work/run.json" >"$work/wrong.json"
expect 1 'no call was timed beside a peer' "$chart" "$work/wrong.json" --out "$work/chart.svg"
expect 1 'is not the output of gpublas-bench' "$chart" "$0" --out "$work/chart.svg"
