#!/bin/sh
# Fuzzes the readers and printers of numbers and interval literals.
set -eu
. tests/support/fuzz.sh

build_fuzzer -frounding-math src/text/*.c src/runtime/environment.c src/runtime/error.c tests/text/fuzz.c -lm
count=0
for text in 0.1 -1.7976931348623158e308 2.4703282292062327e-324 0x1.8p-1074 -22/7 inf nan '[0.1, 2/3]' '[1,]' \
    '[entire]' '[-0x1p3, 1e400]_com' '3.56?1e2' '-10??u' '2.5?d_trv' '[empty]'; do
    printf %s "$text" >"$corpus/$((count += 1))"
done
run_fuzzer -max_len=900
