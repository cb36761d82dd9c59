#!/bin/sh
# usage: saved.sh ROUNDBLAS. Octave's MAT-files depart from the format for short texts and sparse logical matrices.
set -eu
command -v octave-cli >/dev/null || exit 77
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"
octave-cli --no-history --norc --eval "text = ['ab'; 'cd']; A = [1 2; 3 4]; mask = sparse(A > 1);
    s.text = text; s.A = A; save -v7 saved.mat text mask s A"
"$1" gemm saved.mat:A saved.mat:A --round up -o product.csv >/dev/null
[ "$(cat product.csv)" = "$(printf '7,10\n15,22')" ]
"$1" gemm saved.mat:mask saved.mat:A 2>&1 | grep 'sparse logical'
