/* Chooses where the calls of LAPACK and of the BLAS's extensions go.

   OpenBLAS and MKL factor matrices with kernels of their own, and the OpenBLAS in NumPy's wheel even binds LAPACK's
   calls of the BLAS inside its own file. So every LAPACK routine goes to the reference LAPACK, which leaves its
   products to us. It is loaded at the first call, and the program's own libraries load as they always do. */
#define _GNU_SOURCE /* RTLD_DEFAULT */
#include "compat/loader/forward.h"
#include "compat/loader/libraries.h"
#include "compat/tally.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { GFORTRAN, ILP64, F2C } convention;

/* The convention of the process's dgemm_, which roundblas run chooses by --abi. */
static convention process_convention(void) {
    const dropin_library blas = rbl_private_library_at(rbl_private_real_dlsym()(RTLD_DEFAULT, "dgemm_"));
    return blas.is_ilp64 ? ILP64 : strstr(blas.name, "_f2c") ? F2C : GFORTRAN;
}

static convention convention_of(const void *own) {
    return rbl_private_library_at(own).is_ilp64 ? ILP64 : process_convention();
}

/* Opens our complete BLAS, with the extensions, in one convention. Its file is in the same folder as this library. */
static void *open_our_blas(convention wanted) {
    static const char *const files[] = {"libblas.so.3", "libblas64.so.3", "f2c/libblas.so.3"};
    const dropin_library self = rbl_private_library_at((void *)open_our_blas);
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s%s", (int)(self.name - self.path), self.path, files[wanted]);
    void *blas = dlopen(path, RTLD_LAZY);
    if (!blas)
        rbl_private_stop("%s", dlerror());
    return blas;
}

typedef struct {
    void *blas, *lapack;
    uintptr_t blas_start, lapack_start;
} library_pair;

static void *function_of_pair(const char *name, void *context) {
    const library_pair *pair = context;
    void *function = rbl_private_real_dlsym()(pair->blas, name);
    if (function && rbl_private_library_at(function).start == pair->blas_start)
        return function;
    function = rbl_private_real_dlsym()(pair->lapack, name);
    return function && rbl_private_library_at(function).start == pair->lapack_start ? function : NULL;
}

static bool find_reference(char path[PATH_MAX], convention wanted) {
    const char *folder = getenv(LAPACK_VARIABLE), *width = wanted == ILP64 ? "64" : "";
    snprintf(path, PATH_MAX, "%s/liblapack%s.so.3", folder ? folder : "", width);
    if (!folder || access(path, R_OK) != 0)
        snprintf(path, PATH_MAX, REFERENCE_LAPACK "%s/liblapack%s.so.3", width, width);
    return access(path, R_OK) == 0;
}

/* Opens the reference LAPACK, or returns null if there is none. Two threads may both load it, which does no harm.
   Holding a lock across dlopen could deadlock. */
static void *open_reference(convention wanted) {
    static void *_Atomic opened[F2C];
    char path[PATH_MAX];
    if (wanted == F2C || opened[wanted] || !find_reference(path, wanted))
        return wanted == F2C ? NULL : opened[wanted];
    /* The LAPACKs with 32-bit and 64-bit integers use the same names. So if this one's width is not the process's, we
       bind its imports by hand. RTLD_DEEPBIND would also bind its own xerbla, which stops the program. */
    void *blas = wanted != process_convention() ? open_our_blas(wanted) : NULL, *lapack = dlopen(path, RTLD_NOW);
    void *sample = lapack ? rbl_private_real_dlsym()(lapack, "dgetrf_") : NULL;
    if (!sample)
        return NULL;
    if (blas)
        rbl_private_rebind(sample, function_of_pair,
                           &(library_pair){blas, lapack,
                                           rbl_private_library_at(rbl_private_real_dlsym()(blas, "dgemm_")).start,
                                           rbl_private_library_at(sample).start});
    opened[wanted] = lapack;
    return lapack;
}

/* The name that a wheel's scipy_dgesv_64_ has in the reference LAPACK: dgesv_. */
typedef struct {
    char text[32];
    bool has_prefix, has_suffix;
} plain_name;

static plain_name plain_name_of(const char *name) {
    plain_name plain = {.has_prefix = strstr(name, "scipy_") == name, .has_suffix = strstr(name, "_64_")};
    name += plain.has_prefix ? strlen("scipy_") : 0;
    snprintf(plain.text, sizeof plain.text, "%.*s", (int)(strlen(name) - (plain.has_suffix ? strlen("64_") : 0)), name);
    return plain;
}

/* Sends this call and all later ones straight to the function. */
static void *settle(dropin_stub *stub, void *function) {
    stub->target = function;
    return function;
}

/* Counts an escape and returns the function. A call from inside LAPACK is not counted, since the outer call already
   was. */
static void *escape(dropin_stub *stub, dropin_escape cause, const void *caller) {
    if (rbl_private_library_at(caller).kind != LIBRARY_ALGEBRA)
        rbl_private_count_escape(cause, plain_name_of(stub->name).text);
    return stub->function;
}

static void *route_to_own_kernels(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments;
    const bool is_ilp64 = plain_name_of(stub->name).has_suffix || rbl_private_library_at(stub->function).is_ilp64;
    return escape(stub, is_ilp64 ? ESCAPE_OWN_LAPACK64 : ESCAPE_OWN_LAPACK, caller);
}

static void *route_without_blas(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments;
    return escape(stub, ESCAPE_WITHOUT_BLAS, caller);
}

/* The routines for tridiagonal and bidiagonal matrices do nearly all their arithmetic themselves. */
static bool works_without_blas(const char *name) {
    return fnmatch("?[gp]t*", name, 0) == 0 || fnmatch("?ste*", name, 0) == 0 || fnmatch("?bds*", name, 0) == 0;
}

void *dropin_route_lapack(dropin_stub *stub, void *const *arguments, const void *caller) {
    const plain_name plain = plain_name_of(stub->name);
    void *own = rbl_private_own_function(stub->name, caller);
    void *reference = open_reference(plain.has_suffix ? ILP64 : plain.has_prefix ? GFORTRAN : convention_of(own));
    void *function = reference ? rbl_private_real_dlsym()(reference, plain.text) : NULL;
    /* The program keeps its own function in three cases. The reference may lack the routine. The program's copy may lie
       in an unknown library, whose convention could be any. Or dlsym may have found a newer routine in a library that
       the reference depends on, such as OpenBLAS. */
    if (own &&
        (!function || rbl_private_library_at(own).kind == LIBRARY_OTHER || !rbl_private_calls_our_blas(function)))
        function = own;
    if (!function)
        dropin_stop_for_lack_of(stub->name);
    stub->function = function;
    if (!rbl_private_is_harmless(plain.text) && !rbl_private_calls_our_blas(function))
        stub->route = route_to_own_kernels;
    else if (works_without_blas(plain.text))
        stub->route = route_without_blas;
    else
        return settle(stub, function);
    return stub->route(stub, arguments, caller);
}

/* No standard reserves these names, so a program may have a daxpby of its own, with other arguments. */
void *dropin_route_extension(dropin_stub *stub, void *const *arguments, const void *caller) {
    (void)arguments;
    void *own = rbl_private_own_function(stub->name, caller);
    if (own && rbl_private_library_at(own).kind == LIBRARY_OTHER)
        return settle(stub, own);
    void *ours = rbl_private_real_dlsym()(open_our_blas(convention_of(own)), stub->name);
    if (!ours)
        dropin_stop_for_lack_of(stub->name);
    return settle(stub, ours);
}
