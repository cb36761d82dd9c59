#!/bin/sh
# Fuzzes the PTX rewriter.
set -eu
. tests/support/fuzz.sh

from=src/rewrite
build_fuzzer $from/lexer.c $from/parser.c $from/instruction.c $from/rewrite.c $from/report.c $from/tune.c \
    tests/rewrite/fuzz.c
cp tests/rewrite/forms.ptx tests/rewrite/small.ptx "$corpus"
run_fuzzer -len_control=0 -max_len=3000
