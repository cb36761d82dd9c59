/* Loads cuBLAS, or OpenBLAS and BLIS, and sets each up to run at its best. */
#include "bench.h"

#include <ctype.h>
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static bench_function symbol(void *library, const char *name) {
    return (bench_function)dlsym(library, name);
}

static bool fail(bench_machine *machine, const char *what, const char *why) {
    snprintf(machine->error, sizeof machine->error, "%s: %s", what, why);
    return false;
}

/* OpenBLAS falls back to a slow kernel on processors newer than itself. */
static const char *best_openblas_kernel(void) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl"))
        return "SkylakeX";
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
        return __builtin_cpu_is("amd") ? "Zen" : "Haswell";
#endif
    return NULL;
}

static bool open_openblas(bench_machine *machine) {
    const char *kernel = best_openblas_kernel(), *isa = "";
    if (kernel)
        setenv("OPENBLAS_CORETYPE", kernel, false);
    /* OpenBLAS's idle threads sleep after 2^24 cycles, so that they do not spin while we are timed. */
    setenv("OPENBLAS_THREAD_TIMEOUT", "24", false);
    machine->library = dlopen("libopenblas.so.0", RTLD_NOW);
    if (!machine->library)
        return fail(machine, "cannot load OpenBLAS", dlerror());
    const char *(*config)(void) = (const char *(*)(void))symbol(machine->library, "openblas_get_config");
    const char *(*core)(void) = (const char *(*)(void))symbol(machine->library, "openblas_get_corename");
    if (!config || !core || !symbol(machine->library, "openblas_set_num_threads"))
        return fail(machine, "cannot use OpenBLAS", dlerror());
    char version[32] = "";
    sscanf(config(), "OpenBLAS %31s", version);
    rbl_get_isa(machine->handle, &isa);
    snprintf(machine->description, sizeof machine->description, "%s kernels, against OpenBLAS %s with its %s kernels",
             isa, version, core());
    return true;
}

static bool is_intel_with_avx512(void) {
#ifdef __x86_64__
    return __builtin_cpu_is("intel") && __builtin_cpu_supports("avx512dq");
#else
    return false;
#endif
}

/* BLIS is optional. It keeps to one thread until it is told otherwise, and shares our OpenMP threads. */
static bool open_blis(bench_machine *machine) {
    char *end = machine->description + strlen(machine->description);
    const size_t room = (size_t)(machine->description + sizeof machine->description - end);
    void *blis = dlopen("libblis.so.4", RTLD_NOW);
    const char *(*version)(void) = (const char *(*)(void))(blis ? symbol(blis, "bli_info_get_version_str") : NULL);
    if (!version || !symbol(blis, "bli_arch_query_id") || !symbol(blis, "bli_arch_string")) {
        snprintf(end, room, "; BLIS is absent");
        return true;
    }
    machine->blis = blis;
    /* BLIS decides from a Xeon's model name whether to use AVX-512, and virtual machines hide that name. Architecture 0
       selects its AVX-512 (skx) kernels. */
    if (is_intel_with_avx512())
        setenv("BLIS_ARCH_TYPE", "0", false);
    symbol(blis, "bli_init")();
    const int kernels = ((int (*)(void))symbol(blis, "bli_arch_query_id"))();
    snprintf(end, room, " and BLIS %s with its %s kernels", version(),
             ((const char *(*)(int))symbol(blis, "bli_arch_string"))(kernels));
    return true;
}

static bool open_cublas(bench_machine *machine) {
    static const char *const names[] = {"libcublas.so.13", "libcublas.so.12", "/usr/local/cuda/lib64/libcublas.so",
                                        "libcublas.so"};
    setenv("NVIDIA_TF32_OVERRIDE", "0", true);
    for (size_t i = 0; !machine->library && i < sizeof names / sizeof *names; i++)
        machine->library = dlopen(names[i], RTLD_NOW);
    if (!machine->library)
        return fail(machine, "cannot load cuBLAS", dlerror());
    int (*create)(void **) = (int (*)(void **))symbol(machine->library, "cublasCreate_v2");
    int (*get_version)(void *, int *) = (int (*)(void *, int *))symbol(machine->library, "cublasGetVersion_v2");
    if (!create || !get_version || !bench_find(machine, BENCH_PEER, "scopy"))
        return fail(machine, "cannot use cuBLAS", "it must be version 12 or later");
    int version = 0;
    if (create(&machine->cublas) != 0 || get_version(machine->cublas, &version) != 0)
        return fail(machine, "cannot use cuBLAS", "cublasCreate failed");
    /* This lets symv and hemv take their faster path. */
    ((int (*)(void *, int))symbol(machine->library, "cublasSetAtomicsMode"))(machine->cublas, 1);
    const char *device = "";
    rbl_get_device_name(machine->handle, &device);
    snprintf(machine->description, sizeof machine->description, "%s, against cuBLAS %d.%d.%d with TF32 off", device,
             version / 10000, version / 100 % 100, version % 100);
    return true;
}

bool bench_open(bench_machine *machine, rbl_backend backend) {
    *machine = (bench_machine){.backend = backend};
    if (rbl_create(&machine->handle, backend) != RBL_OK)
        return fail(machine, "not usable", rbl_last_error(NULL));
    return backend == RBL_CUDA ? open_cublas(machine) : open_openblas(machine) && open_blis(machine);
}

/* The peers stay loaded, because they have threads of their own. */
void bench_close(bench_machine *machine) {
    if (machine->cublas)
        ((int (*)(void *))symbol(machine->library, "cublasDestroy_v2"))(machine->cublas);
    rbl_destroy(machine->handle);
}

void bench_set_threads(const bench_machine *machine, int threads) {
    if (machine->backend != RBL_CPU)
        return;
    rbl_set_threads(machine->handle, threads);
    ((void (*)(int))symbol(machine->library, "openblas_set_num_threads"))(threads);
    if (machine->blis)
        ((void (*)(int64_t))symbol(machine->blis, "bli_thread_set_num_threads"))(threads);
}

void bench_let_threads_sleep(void) {
    nanosleep(&(struct timespec){.tv_nsec = 15000000}, NULL);
}

bench_function bench_find(const bench_machine *machine, bench_side side, const char *name) {
    char text[80];
    int plain = (int)strcspn(name, "_"); /* without "_strided_batched" */
    if (side == BENCH_OURS)
        snprintf(text, sizeof text, "rbl_%s", name);
    else if (machine->backend == RBL_CPU)
        snprintf(text, sizeof text, "%.*s_", plain, name);
    else
        snprintf(text, sizeof text, "cublas%c%.*s%s_64", toupper(name[0]), plain - 1, name + 1,
                 name[plain] ? "StridedBatched" : "_v2");
    if (side == BENCH_BLIS)
        return machine->blis ? symbol(machine->blis, text) : NULL;
    return symbol(side == BENCH_OURS ? RTLD_DEFAULT : machine->library, text);
}

bool bench_copy(const bench_machine *machine, void *to, const void *from, size_t bytes) {
    if (machine->backend == RBL_CPU)
        return memcpy(to, from, bytes) != NULL;
    typedef int copy_function(void *, int64_t, const void *, int64_t, void *, int64_t);
    copy_function *copy = (copy_function *)bench_find(machine, BENCH_PEER, "scopy");
    return copy(machine->cublas, (int64_t)(bytes / sizeof(float)), from, 1, to, 1) == 0;
}
