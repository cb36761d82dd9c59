#!/bin/sh
# Fuzzes the readers under AddressSanitizer and UndefinedBehaviorSanitizer.
# Usage, from the repository's root: tests/io/fuzz.sh SCRATCH_FOLDER [RUNS [SEED]]
set -eu
scratch=$1
mkdir -p "$scratch"
flags="-std=gnu11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all"

# shellcheck disable=SC2086
if ! echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' | clang $flags -x c - -o "$scratch/fuzz"; then
    echo "skipped: this needs clang and its libFuzzer"
    exit 77
fi
# shellcheck disable=SC2046,SC2086
clang $flags -D_GNU_SOURCE -Iinclude -Isrc src/io/*.c src/text/natural.c src/text/print.c src/text/read.c \
    tests/io/fuzz.c -lz -lcsv -lm $(pkg-config --cflags --libs mpfr gmp matio libzip) -o "$scratch/fuzz"

rm -rf "$scratch/corpus"
cp -r tests/io/seeds "$scratch/corpus"
npy() { printf "\223NUMPY\001\000\100\000%-64s0123456789abcdefghijklmnopqrstuv" "$1"; }
npy "{'descr':'<f8','fortran_order':False,'shape':(2,2)}" >"$scratch/corpus/real"
npy "{'descr':'>c8','fortran_order':True,'shape':(4,)}" >"$scratch/corpus/complex"
npy "{'descr':'<i2','fortran_order':True,'shape':(4,4)}" >"$scratch/corpus/integer"
gzip -n <tests/io/seeds/hermitian.mtx >"$scratch/corpus/gzip"
printf '\377\3761\000\t\0002\000\r\000\n\000' >"$scratch/corpus/utf16"
"$scratch/fuzz" -runs="${2:-20000}" -seed="${3:-1}" -max_len=400 -timeout=20 -verbosity=0 -print_final_stats=1 \
    -artifact_prefix="$scratch/" "$scratch/corpus"
