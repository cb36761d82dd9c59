/* The real cuBLAS still makes the program's handles and keeps their settings. Each of them has a twin, which is a
   roundblas handle that does the arithmetic. */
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
    int64_t *indices; /* a ring of 64-bit results on the GPU, for 32-bit callers of iamax and iamin */
    unsigned searches;
} twin;

enum { TWIN_INDICES = 4096 };

/* Locks the handle's twin, and gives it the handle's stream and pointer mode. Returns null if that fails. */
twin *take_twin(void *handle);

/* Unlocks the twin, and converts the status to cuBLAS's. */
int release_twin(twin *t, rbl_status status);

/* Runs a routine on the handle's twin. */
int call_cublas(void *handle, dropin_number number, const dropin_arguments *arguments);

/* Returns the function of this name in the cuBLAS that made the handle. If the handle has no twin, as cuBLASLt's have
   not, the function comes from the cuBLAS that the code at `caller` is linked to or has opened. */
void *real_function(void *handle, const char *name, const void *caller);

#define REAL(function) ((__typeof__(&(function)))real_function(handle, __func__, __builtin_return_address(0)))

/* Ends the entry point `function` by handing its call to the real cuBLAS. */
#define PASS_THROUGH(function, ...)                                                                                    \
    rbl_private_count_escape(ESCAPE_CUBLAS, __func__);                                                                 \
    return REAL(function)(__VA_ARGS__)

#endif
