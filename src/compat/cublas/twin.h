/* The real cuBLAS keeps the program's handles and their settings. Each has a twin of ours, which does the work. */
#ifndef RBL_COMPAT_CUBLAS_TWIN_H
#define RBL_COMPAT_CUBLAS_TWIN_H

#include "compat/cublas_status.h"
#include "compat/routines.h"

#include <pthread.h>

typedef struct twin {
    struct twin *next;
    void *cublas;
    const void *library; /* an address in the cuBLAS that made the handle, since a process may hold several */
    int (*get_stream)(void *, void **), (*get_pointer_mode)(void *, int *);
    rbl_handle ours;
    pthread_mutex_t lock; /* threads may share a cuBLAS handle, but not one of ours */
    bool scalars_on_gpu;
    int64_t *indices; /* GPU memory, used in turn, for searches whose caller wants 32 bits */
    unsigned searches;
} twin;

enum { TWIN_INDICES = 4096 };

/* Locks the handle's twin, and gives it the handle's stream and pointer mode. Null if that fails. */
twin *take_twin(void *handle);

/* Unlocks it, and returns the status as cuBLAS's. */
int release_twin(twin *t, rbl_status status);

/* Runs a routine on the handle's twin. */
int call_cublas(void *handle, dropin_number number, const dropin_arguments *arguments);

/* The function of this name in the cuBLAS that made the handle. If we know of none, as for cuBLASLt's handles, it is in
   the cuBLAS that the code at `caller` is linked to, or asked dlsym for. */
void *real_function(void *handle, const char *name, const void *caller);

#define REAL(function) ((__typeof__(&(function)))real_function(handle, __func__, __builtin_return_address(0)))

/* Ends the entry point `function` by handing its call to the real cuBLAS. */
#define PASS_THROUGH(function, ...)                                                                                    \
    rbl_private_count_escape(ESCAPE_CUBLAS, __func__);                                                                 \
    return REAL(function)(__VA_ARGS__)

#endif
