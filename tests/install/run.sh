#!/bin/bash
# run.sh BUILD [STEP...]: installs BUILD, moves the tree, and uses it as a new user would, from an empty folder.
# The steps in slow.sh compile roundblas afresh or need root, and run only by name.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
checkout=${here%/tests/install} build=$(realpath "$1")
shift
(($#)) || set -- command headers pkg_config find_package mpi fortran java python mismatch packages fetch
work=$(mktemp -d)
beside_build=$build-fetch-$$
# Only a step that fails shows its commands and their output.
trap '(($? == 0)) || tail -n 60 "$work/log"; rm -rf "$work" "$beside_build"' EXIT

digest=f924d6e46ad5077a # project/main.c prints this digest of its products
prefix=$work/moved

fail() { echo "$*" >&2 && exit 1; }
cached() { sed -n "s/^$1:[A-Z]*=//p" "$build/CMakeCache.txt"; }
gives_digest() { [[ $("$@") == "$digest" ]] || fail "$* gave other bits"; }

is_static() {
    [[ $(readelf -d "$1") != *libroundblas* ]] || fail "$1 needs a shared roundblas"
}

# check_tree TREE: the command works in that installed tree, and nothing in the tree points back to where it was made.
check_tree() {
    "$1/bin/roundblas" gemm randn:64 randn:64 --lower lo.npy --upper hi.npy
    "$1/bin/roundblas" solve lo.npy
    # shellcheck disable=SC2016
    "$1/bin/roundblas" run -- sh -c 'grep -qF "$0" /proc/$$/maps' "$1/$libdir/roundblas/libroundblas_run.so"
    "$1/bin/roundblas" nvcc --help
    ! find "$1" -type f -exec readelf -d {} + 2>/dev/null | grep PATH | grep -F -e "$checkout" -e "$work" -e "$build" ||
        fail "$1 has a fixed search path"
    ! grep -rIF -e "$checkout" -e "$work" -e "$build" "$1" || fail "$1 names the folders that it was made in"
}

step_command() {
    check_tree "$prefix"
    groff -man -ww -Tascii -P-cbou "$prefix/share/man/man1/roundblas.1" >page 2>warnings
    [[ ! -s warnings ]] || fail "$(cat warnings)"
    for name in $(roundblas --help | sed -nE 's/^  ([a-z]+) .*/\1/p'); do
        for option in $(roundblas "$name" --help | grep -oE -- '--[a-z-]+' | grep -vxE -- '--help|--usage'); do
            grep -qF -- "$option" <(sed -n "/^   $name: /,/^   [a-z]/p" page) || fail "the man page lacks $name $option"
        done
    done
    timeout 60 "$here/completion.sh" "$prefix"
}

has_mpi() { [[ -e $prefix/$libdir/libroundblas_mpi.so ]]; }

step_headers() {
    local mpi_flags=() strict=(-pedantic-errors -Wall -Wextra -Werror -fsyntax-only -I "$prefix/include")
    # MPI's own header is not held to these flags.
    ! has_mpi || read -ra mpi_flags < <(pkg-config --cflags-only-I roundblas-mpi | sed 's/-I/-isystem/g')
    strict+=("${mpi_flags[@]}")
    cc -std=c11 "${strict[@]}" -x c "$prefix"/include/{,roundblas/}*.h
    c++ -std=c++11 "${strict[@]}" -x c++ "$prefix"/include/{,roundblas/}*.h
    [[ $(roundblas --version) == "roundblas $(pkg-config --modversion roundblas)" ]] || fail "the versions differ"
}

# shellcheck disable=SC2046
step_pkg_config() {
    cc -c "$here/project/main.c" $(pkg-config --cflags roundblas-verify)
    cc main.o -o shared $(pkg-config --libs roundblas-verify)
    LD_LIBRARY_PATH=$prefix/$libdir gives_digest ./shared
    cc main.o -o static -l:libroundblas_verify.a -l:libroundblas.a -Wl,--as-needed $(pkg-config --static --libs roundblas-verify)
    is_static static
    gives_digest ./static
    # The other archives must link into a program that has no shared library at all.
    echo 'int main(void) { return 0; }' | cc -x c - -static -u rbl_reference_gemm -u rbl_rewrite_ptx -u rbl_dgemm \
        $(pkg-config --static --libs roundblas-reference roundblas-rewrite)
    ./a.out
}

# build_project FOLDER [CMAKE ARGUMENT...]
build_project() {
    cmake -G Ninja -S "$here/project" -B "$@"
    cmake --build "$1"
    gives_digest "$1/user"
    gives_digest "$1/user_static"
    is_static "$1/user_static"
}

step_find_package() {
    build_project . -Droundblas_ROOT="$prefix"
}

# shellcheck disable=SC2046
step_mpi() {
    has_mpi || return 0
    # shellcheck source=tests/mpi/local-ranks.sh
    . "$checkout/tests/mpi/local-ranks.sh"
    cc "$checkout/examples/scalapack/nonsingular.c" $(pkg-config --cflags --libs roundblas-mpi)
    LD_LIBRARY_PATH=$prefix/$libdir mpirun -n 2 ./a.out 100 | grep 'is nonsingular'
    cmake -G Ninja -S "$checkout/examples/scalapack" -B . -Droundblas_ROOT="$prefix"
    cmake --build .
    mpirun -n 2 ./nonsingular 100 | grep 'is nonsingular'
    roundblas run --round up --summary -- mpirun -n 2 "$build/tests/mpi_unmodified" up 2>&1 | grep -E '^ +pdgemm +MPI'
}

# shellcheck disable=SC2046
step_fortran() {
    gfortran -std=f2018 -Wall -Werror "$(pkg-config --variable=fortran_module roundblas)" "$checkout/examples/bounds.f90" \
        $(pkg-config --libs roundblas-verify)
    LD_LIBRARY_PATH=$prefix/$libdir ./a.out >output
    grep -F '[ -1.9835000370900002E+10, -1.9835000370899997E+10]' output
}

step_java() {
    export LD_LIBRARY_PATH=$prefix/$libdir JAVA_TOOL_OPTIONS=-XX:TieredStopAtLevel=1
    mkdir java
    cp -r "$checkout"/java/{pom.xml,src} java
    mvn -f java --offline -Dmaven.repo.local=/usr/share/maven-repo -Pdebian package
    grep 'Tests run: [1-9]' java/target/surefire-reports/*.txt
    java -cp "java/target/roundblas-$(pkg-config --modversion roundblas).jar:/usr/share/java/jna.jar" \
        "$checkout/examples/ComplexBounds.java"
}

# Runs the Python package on the installed libraries. tests/python/install.sh tests the wheel, which has its own copies.
step_python() {
    [[ -d $build/python/roundblas ]] || return 0 # the system's Python is too old for the package
    mkdir roundblas
    cp "$build"/python/roundblas/*.{py,so} roundblas
    ln -s "$prefix/$libdir" roundblas/lib
    PYTHONPATH=$PWD "$(cached SYSTEM_PYTHON)" "$here/project/main.py" "$prefix"
}

# The loader refuses a core library of another release.
step_mismatch() {
    sed 's/ROUNDBLAS_PRIVATE_[0-9]/ROUNDBLAS_PRIVATE_x/g' "$prefix/$libdir/libroundblas.so.0" >libroundblas.so.0
    ! LD_LIBRARY_PATH=$PWD roundblas solve hilbert:3 2>errors || fail "two releases were mixed"
    grep 'ROUNDBLAS_PRIVATE_.* not found' errors
}

make_packages() {
    ln -s "$build" build
    cpack --config build/CPackConfig.cmake
    rm -r build _CPack_Packages
}

step_packages() {
    make_packages
    tar xf roundblas-*.tar.gz
    check_tree "$PWD"/roundblas-*[^z]
    dpkg-deb --raw-extract roundblas_*.deb deb
    check_tree "$PWD/deb/usr"
    for needed in libc6 libgomp1 libmpfr6 libpopt0 libjansson4 libmatio libzip liblapack.so.3; do
        grep -q "^Depends:.*$needed" deb/DEBIAN/control || fail "the .deb does not depend on $needed"
    done
    ! find deb -name 'libblas*' | grep -v /roundblas/ || fail "the .deb would shadow the system's BLAS"
    ! grep -r libblas deb/DEBIAN --exclude md5sums || fail "the .deb offers or needs a BLAS"
}

from_git=(-DURL="file://$checkout" -DTAG="$(git -C "$checkout" rev-parse HEAD)")
unsafe_flags='-Ofast -ffast-math -flto -fsingle-precision-constant -Werror -Wconversion'

step_fetch() {
    # The parent fetches us from git, with unsafe CFLAGS too. No flag may pass between the two projects.
    CFLAGS=$unsafe_flags CUDAFLAGS='--use_fast_math -Xcompiler -Ofast' cmake -G Ninja -S "$here/project" -B . \
        "${from_git[@]}" -DROUNDBLAS_CUDA="$(cached ROUNDBLAS_CUDA)"
    ninja -t commands user | grep -e ' -c ' >all
    grep -e ' -o _deps/' all >ours
    grep -v -e ' -o _deps/' all >parents
    ! grep -m 1 -E '[Of=_]fast|-flto|-fsingle|-Werror|PARENT_FLAG|unity_' ours || fail "the parent's flags reached ours"
    ! grep -E 'rounding-math|-fopenmp|-fvisibility|-O3|-Wall' parents || fail "our flags reached the parent's"
    grep -q '^CMAKE_BUILD_TYPE:STRING=$' CMakeCache.txt
    ! cc -fsyntax-only -ffinite-math-only "$checkout/src/runtime/compiler_check.c" || fail "an unsafe flag is not noticed"

    # We compile from the checkout and in a folder beside BUILD, so that ccache already has the objects.
    build_project "$beside_build" "${from_git[@]}" -DFETCHCONTENT_SOURCE_DIR_ROUNDBLAS="$checkout" \
        -DROUNDBLAS_CUDA=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_COMPILER_LAUNCHER="$(cached CMAKE_C_COMPILER_LAUNCHER)"
}

# shellcheck source=tests/install/slow.sh
. "$here/slow.sh"

install_and_move() (
    HOME=$work
    ln -s "$build" build
    cmake --install build --prefix ~/.local
    mv ~/.local "$prefix"
)

cd "$work"
install_and_move >log
libdir=$(cached CMAKE_INSTALL_LIBDIR)
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/$libdir/pkgconfig
unset LD_LIBRARY_PATH

for step; do
    mkdir "$step"
    SECONDS=0
    (
        set -x
        cd "$step"
        "step_$step"
    ) >log 2>&1
    echo "$step: passed in $SECONDS s"
done
