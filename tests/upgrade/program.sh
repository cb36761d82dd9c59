#!/bin/bash
# program.sh BUILD: compiles program.c with the headers of 0.1, links it to stand-ins that have the sonames and the
# symbols of 0.1's libraries, and runs it with the libraries of BUILD. No public symbol of 0.1 had a version.
set -euo pipefail
here=$(realpath "$(dirname "$0")") build=$(realpath "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir old

with_build() { LD_LIBRARY_PATH=$build:$build/dropin "$@"; }

options=()
for list in "$here"/0.1/lib*.txt; do
    library=$(basename "$list" .txt)
    if [[ $library == libroundblas_program.* ]]; then
        [[ -e $build/$library ]] || continue # it needs CUDA
        options+=(-DWITH_NVRTC)
    fi
    sed 's/.*/void &(void) {}/' "$list" | cc -x c - -shared -fPIC -Wl,-soname,"$library" -o "old/$library"
    # The loader must find every name when a program is linked to this library alone.
    { sed 's/.*/void &(void), (*address_of_&)(void) = &;/' "$list" && echo 'int main(void) {}'; } |
        cc -x c - -x none "old/$library" -o every_name
    with_build ./every_name
done

cc -std=c11 "${options[@]}" "$here/program.c" old/* -o program
with_build ./program >output
diff -u "$here/0.1/output.txt" output

# C refuses a second declaration with other types, so this compares every prototype of 0.1 with today's.
{
    printf '#include <%s>\n' roundblas.h roundblas/{verify,reference,program,dropin}.h
    sed -n '/^RBL_API /p' "$here/0.1/roundblas.h"
} | cc -x c - -fsyntax-only -include mpfr.h -I "$here/../../include"
