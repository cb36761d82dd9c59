/* Queries of the dynamic loader: which library holds an address, and which function a name would reach without the
   drop-ins. */
#ifndef RBL_COMPAT_LOADER_LIBRARIES_H
#define RBL_COMPAT_LOADER_LIBRARIES_H

#include <roundblas/types.h>
#include <stdbool.h>
#include <string.h>

typedef enum {
    LIBRARY_OTHER,
    LIBRARY_OURS,
    LIBRARY_ALGEBRA, /* another BLAS or LAPACK, or cuSOLVER */
    LIBRARY_CUBLAS
} dropin_library_kind;

typedef struct {
    const char *path, *name; /* the name is the path's last part; both are empty for the program itself */
    dropin_library_kind kind;
    bool is_ilp64;
    uintptr_t start, end; /* of its code */
} dropin_library;

static inline bool dropin_is_scalapack(const dropin_library *library) {
    return strstr(library->name, "libscalapack") == library->name;
}

/* Whether a name matches any of the shell patterns, which end with a null. */
bool dropin_matches(const char *name, const char *const *patterns);

/* The C library's dlsym, which dlsym.c hides from the rest of the process. */
typedef void *dropin_dlsym(void *library, const char *name);
RBL_API dropin_dlsym *rbl_private_real_dlsym(void);

/* The library whose code holds the address. If there is none, the path and name are empty and `end` is 0. */
RBL_API dropin_library rbl_private_library_at(const void *address);

/* The function of this name in the library that holds `address`, or in one that it needs. Null if there is none. */
RBL_API void *rbl_private_function_beside(const void *address, const char *name);

/* The function that code at `caller` would have reached by this name without the drop-ins, or null. */
RBL_API void *rbl_private_own_function(const char *name, const void *caller);

/* Whether the name of a function in another BLAS or LAPACK shows that it does not round, as with a thread setter. */
RBL_API bool rbl_private_is_harmless(const char *name);

/* Whether a loaded LAPACK leaves its products to roundblas, and has no kernels of its own as OpenBLAS does. */
RBL_API bool rbl_private_calls_our_blas(const void *function);

/* Points each import of the library that holds `function` at what `choose` returns for its name, unless that is null.
 */
RBL_API void rbl_private_rebind(const void *function, void *choose(const char *name, void *context), void *context);

#endif
