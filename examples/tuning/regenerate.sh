#!/usr/bin/env bash
# Tunes one product, adds the results to the database in a copy of the headers, and builds a program that knows nothing
# of tuning, all in the current folder. Arguments go to `gpublas-tuner tune`.
set -euo pipefail
root=$(dirname "$0")/../..

gpublas-tuner tune --shape 300 --form NT --minutes 1 "$@"
mkdir -p my-gpublas
cp -R "$root/include/gpublas" my-gpublas
gpublas-tuner emit --results "$root/tools/tuner/results" gpublas-tuning.jsonl --out my-gpublas/gpublas/db
${CXX:-c++} -std=c++20 -Imy-gpublas "$root/examples/pin.cpp" -lOpenCL -o regenerated
./regenerated
