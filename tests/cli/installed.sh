#!/usr/bin/env bash
# For make installcheck: the installed PROGRAM needs nothing from the source or the build.
# Usage: installed.sh PROGRAM LOG
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$2" "$scratch"
cd "$scratch"
"$1" analyze -o results .
test -s results/onetwos.csv
test -s results/report.html
! command -v gnuplot >/dev/null || test -n "$(find results -name '*.svg')"
