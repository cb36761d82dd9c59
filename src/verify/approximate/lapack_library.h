/* Loads LAPACK so that it neither binds to the wrong BLAS, nor hangs for lack of memory or after a fork. */
#ifndef RBL_VERIFY_APPROXIMATE_LAPACK_LIBRARY_H
#define RBL_VERIFY_APPROXIMATE_LAPACK_LIBRARY_H

#include "enclose/matrix.h"

/* Gives the path of SciPy's module cython_lapack. If the system has no LAPACK, we take the one that this module is
   linked to. The Python package calls this as it is imported. */
RBL_PRIVATE_API void rbl_offer_scipy_lapack(const char *module);

/* Returns whether LAPACK may be called, or else fails the call. Allocate its workspace first, since this checks
   that LAPACK has room for its own. Call leave_lapack afterwards if this returned true. */
bool enter_lapack(rbl_call *call);
void leave_lapack(void);

/* The same for a library that allocates memory of its own before it calls LAPACK. Its `bytes` must fit as well. */
bool enter_lapack_through_library(rbl_call *call, size_t bytes);

/* The address of a routine, such as "dgetrf_". If there is none, this fails the call. */
void *lapack_routine(rbl_call *call, const char *name);

/* Takes the place of dlopen for LAPACK, and for any library that calls LAPACK. */
void *open_with_its_own_blas(const char *name);

#endif
