#!/bin/sh
# usage: run.sh BUILD [SUITE...]. Runs the tests of the Julia package on the libraries of that build.
set -eu
command -v julia >/dev/null || exit 77
here=$(cd "$(dirname "$0")" && pwd)
ROUNDBLAS_LIBDIR=$(cd "$1" && pwd)
shift
# What Julia compiles stays in the build. The user's own packages are still found, for the test of the extension.
JULIA_DEPOT_PATH=$ROUNDBLAS_LIBDIR/tests/julia/depot:${JULIA_DEPOT_PATH:-$HOME/.julia:}
JULIA_LOAD_PATH=$here/../../julia:${JULIA_LOAD_PATH:-}
export ROUNDBLAS_LIBDIR JULIA_DEPOT_PATH JULIA_LOAD_PATH
# Nearly all the time goes to compiling, which less optimisation shortens. The suites that test dispatch call
# thousands of methods once each, so they are interpreted.
case ${1:-} in
mixed | search) compile=min ;;
*) compile=yes ;;
esac
exec julia --startup-file=no --depwarn=error --threads=2 --optimize=1 --compile=$compile "$here/runtests.jl" "$@"
