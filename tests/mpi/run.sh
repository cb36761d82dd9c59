#!/bin/sh
# usage: run.sh BUILD SUITE, where the suite is a number of ranks, gpu, unmodified or example.
set -eu
build=$1 suite=$2
# shellcheck source=tests/mpi/local-ranks.sh
. "$(dirname "$0")/local-ranks.sh"
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1

# under "OPTIONS OF RUN" PROGRAM...: keeps all that four ranks print in $said.
under() {
    options=$1
    shift
    # shellcheck disable=SC2086
    said=$("$build/roundblas" run $options -- mpirun -n 4 "$@" 2>&1) || { echo "$said" && exit 1; }
}
says() { echo "$said" | grep -Eq -- "$1" || { printf 'missing "%s" in\n%s\n' "$1" "$said" && exit 1; }; }
omits() { ! echo "$said" | grep -Eq -- "$1" || { printf 'unwanted "%s" in\n%s\n' "$1" "$said" && exit 1; }; }

unmodified() {
    program=$build/tests/mpi_unmodified
    for mode in up down; do
        under "--round $mode --summary" "$program" $mode
        says '^0 false bounds'
        says 'pdgemm +MPI +[1-9]'
        says 'pcgemm +MPI +[1-9]'
        omits warning
    done
    under "--round up --once" "$program" up
    says '^0 false bounds, 0 not rounded once'
    under "--round fenv" "$program" down fenv
    says '^0 false bounds'
    under "--round up" "$program" up dlsym
    says '^0 false bounds'

    # ScaLAPACK's own pdgemm gives false bounds on the same data, which shows that the checks above can fail.
    under "--round up" "$program" up uneven-first-block
    says '^[1-9][0-9]* false bounds'
    says 'warning: ScaLAPACK ran .*pdgemm.* no bounds'
    other=$build/tests/mpi/other-scalapack
    mkdir -p "$other"
    cp "$(ldd "$program" | awk '/libscalapack/ { print $3 }')" "$other"
    under "--round up" -x LD_LIBRARY_PATH="$other" "$program" up
    says 'warning: ScaLAPACK ran .*pdgemm.* no bounds'
    under "--round up" "$program" up pdgemv
    says 'warning: ScaLAPACK ran .*pdgemv.* no bounds'
    under "--round up" "$build/tests/mpi_proof" 200
    says 'is nonsingular'
    says 'warning: ScaLAPACK ran .*pdgemm for its own routines'
    under "--round up" "$build/tests/mpi_linked_in"
    says 'warning: .*mpi_linked_in.* no bounds'

    under "--round stochastic --seed 1" "$program" up
    omits warning
    first=$said
    under "--round stochastic --seed 1" "$program" up
    [ "$said" = "$first" ] || { echo "one seed gave two results" && exit 1; }
    under "--round stochastic --seed 2" "$program" up
    [ "$said" != "$first" ] || { echo "two seeds gave one result" && exit 1; }
}

case $suite in
unmodified) unmodified ;;
example)
    said=$(mpirun -n 4 "$build/tests/mpi_proof" 300)
    says 'is nonsingular'
    ;;
gpu)
    "$build/tests/find_gpu" >/dev/null || exit
    mpirun -n 2 "$build/tests/test_mpi" gpu
    ;;
*) mpirun -n "$suite" "$build/tests/test_mpi" ;;
esac
