#!/usr/bin/env bash
# Tunes one product, writes a header of pins, and builds a program with it, all in the current folder.
# Arguments go to `gpublas-tuner tune`.
set -euo pipefail
here=$(dirname "$0")

gpublas-tuner tune --shape 300 --minutes 1 "$@"
gpublas-tuner emit --results gpublas-tuning.jsonl --pins gpublas_pins.hpp
${CXX:-c++} -std=c++20 -I"$here/../../include" -I. "$here/pinned.cpp" -lOpenCL -o pinned
./pinned
