#!/bin/bash
# Uses `roundblas nvcc` as its users do:  nvcc.sh ptx|libraries|objects|cmake BUILD_FOLDER
set -Eeuo pipefail
here=$(dirname "$(realpath "$0")")
PATH=$(realpath "$2"):$PATH
has_gpu=true
"$2/tests/find_gpu" || if [ $? = 77 ]; then has_gpu=false; else exit 1; fi
top=$(mktemp -d)
trap 'rm -rf "$top"' EXIT
trap 'echo "nvcc.sh: failed at line $LINENO, called from ${BASH_LINENO[*]}" >&2' ERR
mkdir "$top/a folder" "$top/tmp"
export TMPDIR=$top/tmp
cd "$top/a folder"

declare -A modifier=([nearest]=rn [zero]=rz [up]=rp [down]=rm)
declare -A quotients=([nearest]="0x1.999999999999ap-4 -0x1.5555555555555p-2"
    [zero]="0x1.9999999999999p-4 -0x1.5555555555555p-2" [up]="0x1.999999999999ap-4 -0x1.5555555555555p-2"
    [down]="0x1.9999999999999p-4 -0x1.5555555555556p-2")

same() { [ "$1" = "$2" ] || { printf 'got:      %s\nexpected: %s\n' "$1" "$2" >&2 && false; }; }

# refused STATUS MESSAGE ARGUMENTS...
refused() {
    local status=0
    roundblas nvcc "${@:3}" 2>errors || status=$?
    same $status "$1"
    grep -qF -- "$2" errors || same "$(cat errors)" "$2"
}

# The program holds DIVISIONS divisions of the picked mode and none of another, and on a GPU prints its quotients.
check_program() {
    local program=$1 divisions=$2 mode printed
    for mode in "${!modifier[@]}"; do
        printed=$(ROUNDBLAS_ROUND=$mode "$program" 2>"$mode.code")
        same "$(grep -ao 'div\.r.\.f64' "$mode.code" | uniq -c | xargs)" "$divisions div.${modifier[$mode]}.f64"
        if $has_gpu; then same "$printed" "${quotients[$mode]}"; fi
    done
    "$program" 2>default.code
    cmp default.code nearest.code
    same "$(ROUNDBLAS_ROUND=sideways "$program" 2>&1 || echo $?)" \
        "ROUNDBLAS_ROUND is 'sideways', but must be nearest, zero, up or down"$'\n2'
}

test_ptx() {
    # Bare PTX assembles in each mode, and only its inline PTX stays as it was.
    for mode in "${!modifier[@]}"; do
        roundblas nvcc --round=$mode --report -cubin -arch=sm_90 "$here/forms.ptx" -o $mode.cubin 2>report
        same "$(grep -cE 'given the mode: 17$|explicit mode: 1$|warning: bare PTX' report)" 3
    done
    same "$(cksum ./*.cubin | cut -d' ' -f1 | sort -u | wc -l)" 4

    # The samples, with debugging data.
    roundblas nvcc --round down --strict -G -ptx -arch=sm_90 "$here/samples.cu"
    same "$(grep -oE '\b[a-z]+\.r[nzp]\.f[0-9]+' samples.ptx | sort -u | xargs)" \
        "cvt.rn.f32 div.rn.f32 fma.rn.f64 mul.rn.f64"
    grep -q 'mma.sync.aligned.m8n8k4.row.col.rm.f64' samples.ptx
    ptxas -arch=sm_90 samples.ptx -o samples.cubin
    refused 2 'already rewritten to round down' --round up -cubin -arch=sm_90 samples.ptx

    # Of all the functions that CUDA's headers declare, only the single operations take the mode.
    nvcc -E -x cu /dev/null | grep -E 'float|double' | grep -vE 'long double|128|Atomic|llrintf' |
        sed -nE 's/.*\(\(device_builtin\)\) +(__attribute__[^ ]+ +)?([a-z ]+) (\w+)\(([^)]*)\).*/\2|\3|\4/p' |
        sort -u -t'|' -k2,2 | sed -E 's/(.*)\|(.*)\|(.*)/__device__ \1 (*use_\2)(\3) = \2;/' >library.cu
    for host in g++ $(command -v clang++); do
        roundblas nvcc --round up -ccbin "$host" -w -ptx library.cu
        same "$(awk '/\.func/ { name = $NF } /\.rp\./ && name !~ /_ru|^__nv_cvt_/ { print name }' library.ptx | sort -u | xargs)" \
            "fdim( fdimf( fdivide( fdividef( fma( fmaf( sqrt( sqrtf("
        grep -q 'func .* __roundblas_erfcinv(' library.ptx
    done

    # Arguments arrive intact, and so do nvcc's errors.
    echo '__global__ void k(float *x) { asm("// " TEXT); atomicAdd(x, __sinf(x[1])); }' >"it's here.cu"
    roundblas nvcc --round up -ptx "it's here.cu" '-DTEXT="a  b; c"' -o "o ut.ptx" 2>report
    grep -q '// a  b; c' "o ut.ptx"
    grep -q "^it's here.cu (compute_.*): warning: floating-point atomics" report
    grep -q sin.approx report
    nvcc -ptx "it's here.cu" 2>plain || refused $? "it's here.cu(1): error" --round up -ptx "it's here.cu"
    cmp plain errors

    # The source comes on standard input, and our options follow arguments that look like nvcc's forwarding options.
    echo '__global__ void k(double *x) { x[0] /= x[1]; }' |
        roundblas nvcc -x cu - -ptx -o no-options --round up -DA=--run-args --strict
    grep -q div.rp.f64 no-options

    # A signal during the dry run stops the build.
    printf '#!/bin/sh\n[ "$1" != --dryrun ] || kill $$\n' >stopped
    chmod +x stopped
    same "$(roundblas nvcc --round up --nvcc ./stopped || echo $?)" 143

    mkdir a:b
    TMPDIR=$PWD/a:b refused 2 'set TMPDIR' --round up -cubin -arch=sm_90 "$here/forms.ptx"
    rmdir a:b

    echo '__global__ void k() { asm("frob.f64;"); }' >bad.cu
    refused 2 "'frob.f64' is an unknown instruction" --round up -ptx bad.cu
    [ ! -e bad.ptx ]
    refused 2 'not '\''sideways' --round sideways bad.cu
    refused 2 'needs a value' bad.cu --round
    refused 2 'needs host code' --round any -ptx bad.cu
    refused 2 'cannot take a mode' --round up -dc -dlto bad.cu
    refused 2 'leads back to this program' --round up --nvcc roundblas-nvcc bad.cu
    refused 2 'cannot run /no/nvcc' --round up --nvcc /no/nvcc bad.cu
}

# The instructions of a PTX file that round up, each after its function's name. Intrinsics that say so are left out.
rounded_up() {
    awk '/\.(func|entry) / { name = $NF } /\.rp\./ && name !~ /_ru|^__nv_cvt_/ { print name, $1 }' "$1" | c++filt -p
}

# Writes a source that takes the address of each function whose name fits a pattern and whose declaration lacks another.
# use_functions HEADER NAME OMITTED NVCC-ARGUMENTS...
use_functions() {
    echo "#include <$1>" | tee header.cu
    nvcc -E "${@:4}" header.cu | awk '/^# / { wanted = /cuda_[fb][pf]|curand|fp128/; next } wanted' |
        sed -E 's/__attribute__ ?\(\([a-z_]+\)\)|__inline__|\b(static|inline)\b/@/g' | tr '\n' ' ' |
        grep -oP "@\s+\K\w[\w ]* ($2)\s*\([^()]*\)" | grep -vE "$3" | sort -u | cat -n |
        sed -E 's/\s*([0-9]+)\s(.*) (\w+)\s*(\(.*)/__device__ \2 (*use\1)\4 = \3;/'
}

test_libraries() {
    # No function of cuRAND or of the narrow types takes the mode. Some convert integers by first rounding them up.
    for arch in 75 100; do
        use_functions cuda_fp8.h '(h|__)\w+' 'shfl|__internal|__float_simpl|operator|explicit|constexpr' -arch=sm_$arch >narrow.cu
        use_functions curand_kernel.h \
            'curand(_init|_(uniform|normal|log_normal|poisson|discrete)[24]?(_double)?|_mtgp32_\w+)?|skipahead\w*' \
            '\bT\b' -arch=sm_$arch >random.cu
        [ "$(wc -l <narrow.cu)" -gt 400 ] && [ "$(wc -l <random.cu)" -gt 100 ] || false
        for source in narrow random; do
            for strict in "" --strict; do
                roundblas nvcc --round zero $strict -w -arch=sm_$arch -ptx $source.cu -o plain.ptx
                roundblas nvcc --round up $strict -w -arch=sm_$arch -ptx $source.cu -o up.ptx
                same "$(rounded_up up.ptx)" "$(rounded_up plain.ptx)"
            done
        done
    done

    # The program's own arithmetic takes the mode wherever the optimiser puts it, and inside CUDA's templates.
    for host in g++ $(command -v clang++); do
        roundblas nvcc --round up -ccbin "$host" -std=c++17 -arch=sm_75 -Werror all-warnings -ptx \
            "$here/beside_libraries.cu" 2>report
        same "$(rounded_up beside_libraries.ptx | tr -d '(' | sort -u | xargs)" "$(xargs <<<"
            complex_numbers add.rp.f32 complex_numbers add.rp.f64 hoisted div.rp.f32 hoisted mul.rp.f32
            repeated mul.rp.f32 repeated sqrt.rp.f64 sum_block add.rp.f64 wide cvt.rp.f64.s64 wide mul.rp.f64")"
        same "$(grep -vc 'warning: 16-bit' report || true) $(grep -c 'warning: 16-bit' report)" "0 1"
    done

    # CUDA's code for __float128 keeps its rounding if it can be told from the program's, and is refused if not.
    use_functions crt/device_fp128_functions.h '__nv_fp128_\w+' _Float128 -arch=sm_100 >quad.cu
    [ "$(wc -l <quad.cu)" -gt 40 ]
    echo '__global__ void k(__float128 *q, double *d, long *l) { *d = *q * *l / d[1]; *l = *q; d[2] *= 3; }' >>quad.cu
    roundblas nvcc --round up --strict -arch=sm_100 -ptx quad.cu 2>report
    same "$(rounded_up quad.ptx | cut -d' ' -f2)" mul.rp.f64
    grep -q 'warning: .*128-bit.*__float128' report
    refused 2 'compile with --strict' --round up -arch=sm_100 -ptx quad.cu
    roundblas nvcc --round nearest -arch=sm_100 -ptx quad.cu
}

# As from a Makefile: separate objects for two architectures, with dependency files.
test_objects() {
    cp "$here"/project/* .
    local targets=(-gencode arch=compute_80,code=sm_80 -gencode 'arch=compute_80,code=compute_80' --no-compress)
    roundblas nvcc --round any "${targets[@]}" -gencode arch=compute_75,code=sm_75 -t2 -MD -c third.cu -o "th ird.o"
    grep -q 'roundblas/prepare.cuh' "th ird.d"
    roundblas nvcc --round any "${targets[@]}" main.cu spy.c "th ird.o" -Xlinker --wrap=__cudaRegisterFatBinary -o "a b"
    check_program "./a b" 2
}

test_cmake() {
    CUDACXX=roundblas-nvcc CUDAFLAGS="--round any --no-compress -w" CUDAARCHS=80 cmake -S "$here/project" -B . >log
    cmake --build . >log
    check_program ./program 3
    # The linked machine code differs too, and a link in one mode is refused.
    same "$(for code in nearest zero up down; do sed '/\.version/,$d' $code.code | cksum; done | sort -u | wc -l)" 4
    refused 1 'Could not find fatbin' --round up -arch=sm_80 CMakeFiles/program.dir/main.cu.o libthird.a
}

"test_$1"
same "$(ls "$TMPDIR")" ""
