#!/bin/sh
# Fuzzes the readers of matrix files.
set -eu
. tests/support/fuzz.sh

# shellcheck disable=SC2046
build_fuzzer -D_GNU_SOURCE src/io/*.c src/text/natural.c src/text/print.c src/text/read.c tests/io/fuzz.c \
    -lz -lcsv -lm $(pkg-config --cflags --libs mpfr gmp matio libzip)
cp tests/io/seeds/* "$corpus"
/usr/bin/python3 tests/io/binary_seeds.py "$corpus"
gzip -n <tests/io/seeds/hermitian.mtx >"$corpus/gzip"
printf '\377\3761\000\t\0002\000\r\000\n\000' >"$corpus/utf16"
run_fuzzer -max_len=600
