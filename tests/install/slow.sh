# shellcheck shell=bash disable=SC2154
# The slow steps of run.sh. Run them before a release: tests/install/run.sh build fetch_afresh layouts system

# Clones and compiles roundblas under the unsafe flags.
step_fetch_afresh() {
    CFLAGS=$unsafe_flags LDFLAGS=-Ofast build_project . "${from_git[@]}" -DROUNDBLAS_CUDA=OFF
}

step_layouts() {
    for libdir in lib64 "lib/$(cc -print-multiarch)"; do
        cmake -G Ninja -S "$checkout" -B "$beside_build" -DROUNDBLAS_CUDA=OFF -DROUNDBLAS_TESTS=OFF \
            -DCMAKE_INSTALL_LIBDIR:STRING="$libdir" -DCMAKE_C_COMPILER_LAUNCHER="$(cached CMAKE_C_COMPILER_LAUNCHER)"
        cmake --build "$beside_build"
        cmake --install "$beside_build" --prefix first
        prefix=$(mktemp -d -p "$PWD")/moved
        mv first "$prefix"
        check_tree "$prefix"
        PKG_CONFIG_PATH=$prefix/$libdir/pkgconfig step_pkg_config
        build_project "$prefix.user" -Droundblas_DIR="$prefix/$libdir/cmake/roundblas"
    done
}

use_deb() {
    for folder in usr etc var; do
        mkdir -p "layers/$folder"{,.work}
        mount -t overlay overlay -o "lowerdir=/$folder,upperdir=$PWD/layers/$folder,workdir=$PWD/layers/$folder.work" "/$folder"
    done
    mount -t tmpfs hidden "$1"
    mount -t tmpfs hidden "$2"
    blas=$(ldconfig -p | grep libblas)
    apt-get install -y ./roundblas_*.deb
    [[ $(ldconfig -p | grep libblas) == "$blas" ]]
    roundblas gemm randn:64 randn:64
    roundblas solve hilbert:8
    man -w roundblas
    # shellcheck disable=SC2046
    cc main.c $(pkg-config --cflags --libs roundblas-verify)
    ./a.out >digest
    dpkg --purge roundblas
}

# As root: installs the .deb on a throwaway layer over this system, with the source and the build hidden.
step_system() {
    make_packages
    cp "$here/project/main.c" .
    export -f use_deb
    PATH=/usr/sbin:/usr/bin:/sbin:/bin PKG_CONFIG_PATH='' unshare --mount bash -exc 'use_deb "$@"' - "$build" "$checkout"
    gives_digest cat digest
}
