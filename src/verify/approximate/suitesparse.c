/* Loads CHOLMOD and UMFPACK. */
#include "verify/approximate/suitesparse.h"

#include "verify/approximate/lapack_library.h"

#include <dlfcn.h>

enum { MOST_VERSIONS = 3 };

/* The libraries' names in SuiteSparse 5 to 7, newest first. Other major versions are not loaded, since their structs
   may have another layout. */
static const char *const file_names[][MOST_VERSIONS] = {
    [CHOLMOD_LIBRARY] = {"libcholmod.so.5", "libcholmod.so.4", "libcholmod.so.3"},
    [UMFPACK_LIBRARY] = {"libumfpack.so.6", "libumfpack.so.5"}};

static void *_Atomic libraries[2];

/* LAPACK is loaded first. Otherwise SuiteSparse would bring it in without the precautions of lapack_library.h. */
static void load(rbl_call *call, suitesparse_library library) {
    const char *const *names = file_names[library];
    if (!enter_lapack(call))
        return;
    for (int i = 0; i < MOST_VERSIONS && names[i] && !libraries[library]; i++) {
        void *opened = open_with_its_own_blas(names[i]);
        if (opened)
            libraries[library] = opened;
    }
    leave_lapack();
    if (!libraries[library])
        rbl_fail(call, RBL_NOT_SUPPORTED, "cannot load SuiteSparse 5 to 7 (such as %s), which sparse proofs need",
                 names[0]);
}

void *suitesparse_routine(rbl_call *call, suitesparse_library library, const char *name) {
    if (!libraries[library])
        load(call, library);
    void *address = call_is_ok(call) ? dlsym(libraries[library], name) : NULL;
    if (!address)
        rbl_fail(call, RBL_NOT_SUPPORTED, "cannot load SuiteSparse: it lacks %s", name);
    return address;
}

const double *midpoints_of(rbl_call *call, const rbl_sparse *a) {
    if (a->is_point)
        return a->lo;
    const double *lo = a->lo, *hi = a->hi;
    double *midpoints = rbl_temporary(call, a->entries * sizeof *midpoints);
    for (int64_t k = 0; k < a->entries && midpoints; k++)
        midpoints[k] = lo[k] / 2 + hi[k] / 2;
    return midpoints;
}
