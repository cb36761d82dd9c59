#define _GNU_SOURCE
#include "verify/approximate/lapack_library.h"

#include "runtime/threads.h"

#include <dlfcn.h>
#include <limits.h>
#include <omp.h>
#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/mman.h>

/* OpenBLAS maps a buffer of 128 MiB for each thread, and tries again forever if that fails. Each worker thread also
   takes a stack and a heap. These sizes are in MiB, and leave some to spare. */
enum { LIBRARY_ROOM = 64, CALLER_ROOM = 144, WORKER_ROOM = 224 };

/* LAPACK, CHOLMOD and UMFPACK can each bring an OpenMP runtime. */
enum { MOST_OPENMP_RUNTIMES = 3 };

enum { LONGEST_SYMBOL = 63 };

typedef int pause_function(omp_pause_resource_t kind);

static const char system_lapack[] = "liblapack.so.3";
static char scipy_module[PATH_MAX];
static void *_Atomic library;
static _Atomic int callers;
static pause_function *_Atomic pause_functions[MOST_OPENMP_RUNTIMES];

void rbl_offer_scipy_lapack(const char *module) {
    snprintf(scipy_module, sizeof scipy_module, "%s", module);
}

/* Whether the process's limits, such as those of `ulimit -v`, allow this much more. */
static bool has_room(size_t mebibytes) {
    const size_t bytes = mebibytes << 20;
    void *trial = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

/* Searches a library and those that it needs. The OpenBLAS in SciPy's wheels has a prefix on every name. */
static void *find_symbol(void *opened, const char *name) {
    void *address = dlsym(opened, name);
    if (address)
        return address;
    char prefixed[LONGEST_SYMBOL + 1];
    snprintf(prefixed, sizeof prefixed, "scipy_%s", name);
    return dlsym(opened, prefixed);
}

/* Tells the width of a BLAS's integers from its idamax, which may be null. Read as 32 bits, this length is 1. Read as
   64 bits it is negative, and idamax returns 0. */
static bool takes_64_bit_integers(int (*idamax)(const int64_t *, const double *, const int64_t *)) {
    const int64_t length = INT64_MIN + 1, increment = 1;
    const double x = 1;
    return idamax && idamax(&length, &x, &increment) == 0;
}

static void stop_pools(void) {
    for (int i = 0; i < MOST_OPENMP_RUNTIMES && pause_functions[i]; i++)
        pause_functions[i](omp_pause_soft);
}

static void register_fork_handler(void) {
    pthread_atfork(stop_pools, NULL, NULL);
}

/* A forked child would wait forever for the library's OpenMP threads, which it does not inherit. We ask the library
   for its runtime, since that need not be ours: a wheel has a private copy of libgomp. */
static void stop_its_pool_before_forks(void *opened) {
    static pthread_once_t registered = PTHREAD_ONCE_INIT;
    pause_function *const pause = dlsym(opened, "omp_pause_resource_all");
    for (int i = 0; pause && i < MOST_OPENMP_RUNTIMES; i++) {
        pause_function *known = NULL;
        if (atomic_compare_exchange_strong(&pause_functions[i], &known, pause) || known == pause)
            break;
    }
    pthread_once(&registered, register_fork_handler);
}

/* The program's symbols normally come before a library's own. That would hand LAPACK's 32-bit integers to a 64-bit
   BLAS, so in such a program LAPACK's own symbols come first. */
static void *open_apart_from_64_bit_blas(const char *name) {
    if (!takes_64_bit_integers(dlsym(RTLD_DEFAULT, "idamax_")))
        return dlopen(name, RTLD_NOW);
    /* Fortran's runtime frees memory that libc allocates, so it must still see a malloc that the program replaced. */
    dlopen("libgfortran.so.5", RTLD_NOW);
    /* This is dlopen, except that a sanitizer does not end the program on seeing RTLD_DEEPBIND. */
    return dlmopen(LM_ID_BASE, name, RTLD_NOW | RTLD_DEEPBIND);
}

void *open_with_its_own_blas(const char *name) {
    void *opened = open_apart_from_64_bit_blas(name);
    if (opened)
        stop_its_pool_before_forks(opened);
    return opened;
}

/* The system's LAPACK comes first, since SuiteSparse is linked to that one. */
static void *open_lapack(void) {
    void *opened = open_with_its_own_blas(system_lapack);
    return opened || !*scipy_module ? opened : open_with_its_own_blas(scipy_module);
}

/* As it loads, OpenBLAS starts a thread for each CPU that the calling thread may use. If they would not all fit in
   memory, the calling thread is kept to one CPU meanwhile. */
static void *open_with_threads_that_fit(void) {
    cpu_set_t allowed, one;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        has_room(LIBRARY_ROOM + (size_t)CPU_COUNT(&allowed) * WORKER_ROOM + CALLER_ROOM))
        return open_lapack();
    CPU_ZERO(&one);
    CPU_SET(sched_getcpu(), &one);
    sched_setaffinity(0, sizeof one, &one);
    void *opened = open_lapack();
    sched_setaffinity(0, sizeof allowed, &allowed);
    return opened;
}

/* A failure is not remembered, since a later call may have more memory. */
static void load(rbl_call *call) {
    if (!has_room(LIBRARY_ROOM)) {
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory: loading LAPACK takes %d MiB of address space", LIBRARY_ROOM);
        return;
    }
    void *opened = open_with_threads_that_fit();
    if (!opened)
        rbl_fail(call, RBL_NOT_SUPPORTED, "cannot load LAPACK (%s%s), which verification on the CPU needs",
                 system_lapack, *scipy_module ? ", or SciPy's" : "");
    else if (takes_64_bit_integers(find_symbol(opened, "idamax_")))
        rbl_fail(call, RBL_NOT_SUPPORTED, "cannot load LAPACK: it has 64-bit integers, and not 32-bit ones");
    else
        library = opened;
}

bool enter_lapack(rbl_call *call) {
    if (call_is_ok(call) && !library)
        load(call);
    if (!call_is_ok(call))
        return false;
    const size_t room = (size_t)++callers * CALLER_ROOM;
    if (rbl_memory_is_limited() && find_symbol(library, "openblas_get_config") && !has_room(room)) {
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory: OpenBLAS needs %zu MiB of address space", room);
        leave_lapack();
    }
    return call_is_ok(call);
}

/* The other library may take all the memory that is left, so a trivial call makes OpenBLAS map its buffer first. */
bool enter_lapack_through_library(rbl_call *call, size_t bytes) {
    if (!enter_lapack(call) || !rbl_memory_is_limited())
        return call_is_ok(call);
    void (*getrf)(int *, int *, double *, int *, int *, int *) = lapack_routine(call, "dgetrf_");
    if (getrf)
        getrf(&(int){1}, &(int){1}, &(double){1}, &(int){1}, &(int){0}, &(int){0});
    if (!has_room((bytes >> 20) + LIBRARY_ROOM))
        rbl_fail(call, RBL_OUT_OF_MEMORY, "out of memory: the sparse factorization would need %zu MiB of address space",
                 (bytes >> 20) + LIBRARY_ROOM);
    if (!call_is_ok(call))
        leave_lapack();
    return call_is_ok(call);
}

void leave_lapack(void) {
    callers--;
}

void *lapack_routine(rbl_call *call, const char *name) {
    void *address = find_symbol(library, name);
    if (!address)
        rbl_fail(call, RBL_NOT_SUPPORTED, "cannot load LAPACK: it lacks %s", name);
    return address;
}
