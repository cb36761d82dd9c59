#!/bin/bash
# Configures with a mock nvcc, as on machines whose CUDA, card or Python is unusual:  toolchains.sh CMAKE [REAL_NVCC]
set -Eeuo pipefail
checkout=$(realpath "$(dirname "$0")/../..")
cmake=$1
export REAL_NVCC=${2:-}
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
trap 'cat log >&2; echo "toolchains.sh: failed at line $LINENO, called from ${BASH_LINENO[*]}" >&2' ERR
cd "$top"
mkdir mock
export PATH=$top/mock:$PATH
unset CUDACXX CUDAHOSTCXX CUDAFLAGS

# The mock is release $RELEASE, knows no card after sm_90, and sees $CARDS. It refuses the host compiler g++-99.
cat >mock/nvcc <<'END'
#!/bin/sh
case "$*" in
--version) echo "NVIDIA (R) Cuda compiler driver, release $RELEASE, V$RELEASE.1" ;;
--list-gpu-code) printf 'sm_%s\n' 70 75 80 86 90 ;;
*g++-99*) echo "#error -- unsupported GNU version!" >&2 && exit 1 ;;
*--dryrun*try_nvcc*) echo "#\$ _HERE_=$(dirname "$0")" >&2 ;;
*try_nvcc*) ;;
*) exec "$REAL_NVCC" "$@" ;;
esac
END
# shellcheck disable=SC2016
printf '#!/bin/sh\nprintf %%s "$CARDS"\n' >mock/__nvcc_device_query
chmod +x mock/*
export RELEASE=12.4 CARDS=90

configure() { "$cmake" -G Ninja -S "$checkout" -B build -DROUNDBLAS_TOOLS=OFF -DROUNDBLAS_TESTS=OFF "$@" >log 2>&1; }

# CMake wraps the lines of a warning.
says() { tr -s ' \n' ' ' <log | grep -qF -- "$1"; }

# falls_back REASON OPTIONS... The configuration gives the reason, and so does the library's stand-in for the GPU.
falls_back() {
    local object=src/CMakeFiles/roundblas.dir/cuda/absent.c.o
    configure "${@:2}"
    says "building for the CPU alone, since $1"
    "$cmake" --build build --target $object >log
    grep -qaF "$1" build/$object
}

RELEASE=11.5 falls_back "nvcc 11.5 is older than 12.0" -DROUNDBLAS_GPUS=native
CUDAHOSTCXX=g++-99 falls_back "nvcc 12.4 does not work with this C++ compiler"
CUDAHOSTCXX=g++-99 configure
says "unsupported GNU version"
CUDACXX=/bin/false falls_back "the CUDA compiler is not a working nvcc"
CARDS=70 falls_back "sm_70 is older than sm_75"
falls_back "sm_61 is older than sm_75" -DROUNDBLAS_GPUS=61
if configure -DROUNDBLAS_GPUS=sm_80; then false; fi
says "but it holds 'sm_80'"
falls_back "ROUNDBLAS_CUDA is off" -DROUNDBLAS_CUDA=OFF

# With a Python that is too old for the package, the other tests remain.
printf '#!/bin/sh\nexit 1\n' >old_python
chmod +x old_python
configure -DROUNDBLAS_TOOLS=ON -DROUNDBLAS_TESTS=ON -DSYSTEM_PYTHON="$top/old_python"
says "needs Python 3.11"
"$(dirname "$cmake")/ctest" --test-dir build -R '^python' >log
says "python (Skipped)"

# The same folder gains the GPU once it can. An old card is left out, and one that nvcc does not know gets PTX.
[[ $REAL_NVCC ]] || exit 0
CARDS=70,86 configure -DROUNDBLAS_CUDA=ON -DROUNDBLAS_GPUS=native
says "sm_70 is older than sm_75"
[[ $(grep -o 'code=[a-z]*_[0-9af]*' build/build.ninja | sort -u | xargs) == "code=compute_86 code=sm_86" ]]
CARDS=120 configure
[[ $(grep -o 'code=[a-z]*_[0-9af]*' build/build.ninja | sort -u | xargs) == "code=compute_90" ]]
