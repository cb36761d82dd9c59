/* The state behind <roundblas/program.h>. */
#ifndef RBL_REWRITE_PROGRAM_H
#define RBL_REWRITE_PROGRAM_H

#include "rewrite/modes.h"

#include <cuda_runtime_api.h>
#include <pthread.h>
#include <roundblas/program.h>

struct rbl_kernel_state {
    rbl_program program;
    rbl_kernel next;
    char *entry;                               /* the name in the PTX */
    char *cxx_name;                            /* without parameters; null for extern "C" */
    char *requested;                           /* as --kernel spelt it, or null */
    _Atomic(cudaKernel_t) loaded[PTX_MODES];   /* read without the lock */
    _Atomic uint64_t all_shared_on[PTX_MODES]; /* a bit for each device where the limit was raised */
};

/* CUDA may use the options that a library was loaded with for as long as it is loaded. */
typedef struct {
    rbl_rewrite rewritten;
    cudaLibrary_t library;
    enum cudaJitOption jit_options[2];
    void *jit_values[2];
    char jit_errors[4096];
} program_variant;

struct rbl_program_state {
    char *ptx, *log;
    rbl_kernel kernels;
    pthread_mutex_t lock; /* guards the variants */
    program_variant variants[PTX_MODES];
};

/* Replaces RBL_HANDLE_MODE with the handle's mode, and refuses anything but the four IEEE modes. */
rbl_status program_resolve_mode(rbl_handle h, rbl_round *mode);

/* Returns an error that names the argument, if it is null. */
#define PROGRAM_REQUIRE(h, argument)                                                                                   \
    do {                                                                                                               \
        if (!(argument))                                                                                               \
            return rbl_private_fail(h, RBL_INVALID_ARGUMENT, #argument " is null");                                    \
    } while (0)

rbl_status program_out_of_memory(rbl_handle h);

#endif
