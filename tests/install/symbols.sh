#!/bin/bash
# symbols.sh BUILD [--update]: compares what each library exports with its list in symbols/, or rewrites the lists.
# A library must also export every routine that the generator wrote for it, whether or not that is in the list yet.
# A released name must never leave its list. Private names may change, since they carry the release in their version.
set -euo pipefail
export LC_ALL=C
build=$1 update=${2-} here=$(dirname "$0") status=0
headers=$here/../../include/roundblas

names() { nm --defined-only --format=just-symbols "$@" | grep -Ev '@ROUNDBLAS_PRIVATE_|^ROUNDBLAS_PRIVATE_|^$' | sort; }

declared() { sed -nE 's/^RBL_API [^(]*\b(rbl_\w+)\(.*/\1/p' "$@"; }

# Prints the names in a list, and those in the generated headers of the list's library.
expected() {
    cat "$here/symbols/$1"
    case $1 in
    libroundblas.so.*) grep -l '^/\* Generated' "$headers"/*.h | grep -Ev '/(verify|mpi).h' | xargs -d '\n' cat | declared ;;
    libroundblas_verify.so.*) declared "$headers/verify.h" ;;
    libroundblas_mpi.so.*) declared "$headers/mpi.h" ;;
    esac
}

compare() {
    diff -u --label "$2" --label "$1" <(expected "$2" | sort -u) - || status=1
}

# shared FILE [LIST]: checks a shared library's names against the list, and that its soname is its file name.
shared() {
    local list=${2-${1##*/}}.txt
    [[ $update && -z ${2-} ]] && names -D "$build/$1" >"$here/symbols/$list"
    compare "$1" "$list" < <(names -D "$build/$1")
    [[ $(readelf -d "$build/$1") == *"soname: [${1##*/}]"* ]] || { echo "$1 has another soname" && status=1; }
}

for library in libroundblas{,_verify,_reference,_rewrite}; do
    shared "$library.so.0"
    compare "static/$library.a" "$library.so.0.txt" < <(names -g "$build/static/$library.a" | grep -Ev '^rbl_private_|:$' |
        grep -Fxv -f <(grep -o 'rbl_\w*' "$build/private.map"))
done
[[ -e $build/libroundblas_program.so ]] && shared libroundblas_program.so.0 # it needs CUDA
[[ -e $build/libroundblas_mpi.so ]] && shared libroundblas_mpi.so.0         # it needs MPI
shared libroundblas_dropin.so.0
for library in libblas.so.3 libroundblas_legacy.so.0 libroundblas_cublas.so libroundblas_wheels.so; do
    shared dropin/$library
done
shared dropin/libblas64.so.3 libblas.so.3
shared dropin/f2c/libblas.so.3 libblas.so.3
compare dropin/f2c/libroundblas_legacy.so.0 libroundblas_legacy.so.0.txt \
    < <(names -D "$build/dropin/f2c/libroundblas_legacy.so.0" | sed 's/__$/_/' | uniq -d)

diff -u --label 'declared in include/' --label 'listed in symbols/' \
    <(declared "$headers"/*.h | sort) \
    <(for list in "$here"/symbols/*; do expected "${list##*/}"; done | grep ^rbl_ | sort -u) || status=1
exit $status
