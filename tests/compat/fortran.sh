#!/bin/sh
# fortran.sh BUILD: builds and runs conventions.F90 in each convention.
set -eu
build=$1 source=$(dirname "$0")/conventions.F90
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

try() {
    folder=$build/$1
    shift
    gfortran -J "$work" -o "$work/program" -L "$folder" -L "$build" -Wl,-rpath,"$folder:$build" "$@" -lroundblas_dropin -lroundblas
    "$work/program"
}
try dropin "$source" -lblas -lroundblas_legacy
try dropin/f2c -ff2c "$source" -lblas -lroundblas_legacy
try dropin/f2c -ff2c -fno-second-underscore "$source" -lblas -lroundblas_legacy
try dropin -fdefault-integer-8 -DWIDE "$source" -lblas64
try dropin -DWITH_MODULE "$build/src/compat/generated/roundblas.f90" "$source" -lblas -lroundblas_legacy
