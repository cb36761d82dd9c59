#!/bin/sh
# lapack.sh ilp64|limits ROUNDBLAS CLIENT: tests the loading of LAPACK beside a BLAS with 64-bit integers, or under
# memory limits.
set -eu
roundblas=$2 client=$3

# A BLAS's error handler may exit with 0, so the status alone is not enough.
verifies() {
    printed=$("$@") && [ "$printed" = verified ] && return
    echo "$* printed: $printed"
    exit 1
}

# Each limit gives a proof or a clear refusal, and the greatest a proof. The timeout only ends a hang.
under_limits() {
    for kilobytes in $(seq 200000 50000 900000); do
        status=0
        printed=$(ulimit "$1" "$kilobytes" && timeout -s KILL 60 "$roundblas" "$2" "$3" --backend cpu 2>&1) || status=$?
        case $status:$printed in
        0:*Verified* | 2:*"out of memory"*) ;;
        2:*"cannot load SuiteSparse"*) status=0 ;;
        *) echo "$2 under ulimit $1 $kilobytes gave status $status: $printed" && exit 1 ;;
        esac
    done
    [ "$status" = 0 ]
}

case $1 in
ilp64)
    verifies env LD_PRELOAD=libopenblas64.so.0 "$client"
    verifies "$roundblas" run --round up --abi ilp64 -- "$client"
    ;;
limits)
    under_limits -v solve randn:100
    under_limits -d eig hilbert:100
    grid=$(mktemp --suffix .mtx)
    trap 'rm "$grid"' EXIT
    awk 'BEGIN { side = 200; n = side * side; print "%%MatrixMarket matrix coordinate real general"; print n, n, 3 * n
                 for (i = 0; i < n; i++) { print i + 1, i + 1, 3; print i + 1, (i + 1) % n + 1, -1
                                           print i + 1, (i + side) % n + 1, -1 } }' >"$grid"
    under_limits -v solve "$grid"
    ;;
esac
