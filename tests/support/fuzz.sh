# shellcheck shell=sh
# What the fuzzing scripts share. Each is run from the repository's root, as SCRIPT SCRATCH_FOLDER [RUNS [SEED]].
if ! ls "$(clang -print-runtime-dir)"/libclang_rt.fuzzer* >/dev/null; then
    echo "skipped: this needs clang and its libFuzzer"
    exit 77
fi
mkdir -p "$1"
scratch=$(realpath "$1") runs=${2:-20000} seed=${3:-1}
corpus=$scratch/corpus
rm -rf "$corpus"
mkdir "$corpus"

# Compiles these sources with libFuzzer, AddressSanitizer and UndefinedBehaviorSanitizer.
build_fuzzer() {
    clang -std=gnu11 -w -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -Iinclude -Isrc "$@" \
        -o "$scratch/fuzz"
}

# Mutates the files in $corpus. The arguments go to libFuzzer, which leaves an input that fails in the scratch folder.
run_fuzzer() {
    (cd "$scratch" && ./fuzz -runs="$runs" -seed="$seed" -timeout=20 -verbosity=0 -print_final_stats=1 "$@" "$corpus")
}
