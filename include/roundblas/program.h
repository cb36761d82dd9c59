/* Compiles CUDA source or loads PTX once, and launches its kernels in any rounding mode.
   Link with libroundblas_program, which needs NVRTC. */
#ifndef ROUNDBLAS_PROGRAM_H
#define ROUNDBLAS_PROGRAM_H

#include <roundblas/rewrite.h>
#include <roundblas/types.h>

/* A program and its kernels are not tied to a handle, and threads may share them. The handle passed to each call
   supplies the stream and the default mode, and receives any error message. */
typedef struct rbl_program_state *rbl_program;
typedef struct rbl_kernel_state *rbl_kernel;

/* As CUDA's dim3. Every extent is at least 1. */
typedef struct {
    unsigned x, y, z;
} rbl_dim3;

/* Compiles source with NVRTC, by default for the current device. The source may include <roundblas/rounded.cuh>. `name`
   is its file name in messages. `options` is null, or a null-terminated list of NVRTC's options, to which roundblas
   adds two. --strict turns optimisation off, so that the compiler cannot move a minus sign across a rounding.
   --kernel=NAME instantiates a template, or picks an overload, for rbl_program_kernel.
   This call needs no GPU. On failure *program is null, and rbl_last_error starts with the compiler's log. */
RBL_API rbl_status rbl_program_compile(rbl_handle h, rbl_program *program, const char *source, const char *name,
                                       const char *const *options);

/* Makes a program from PTX, which should have been compiled with <roundblas/prepare.cuh>. */
RBL_API rbl_status rbl_program_load(rbl_handle h, rbl_program *program, const char *ptx);

/* The compiler's warnings, or "". If the program is null, the whole log of this thread's latest failed compilation. */
RBL_API const char *rbl_program_log(rbl_program program);

/* Gives the program's PTX as rewritten for a mode, with its report. The program owns the result. */
RBL_API rbl_status rbl_program_rewrite(rbl_handle h, rbl_round mode, rbl_program program, rbl_rewrite *result);

/* Finds a kernel by its name in the PTX, its name in C++ (such as "physics::step"), or a NAME of --kernel.
   The program owns the result. */
RBL_API rbl_status rbl_program_kernel(rbl_handle h, rbl_program program, const char *name, rbl_kernel *kernel);

/* The address and size of a __device__ or __constant__ variable, by its name in the PTX. Each mode has its own
   copy. `bytes` may be null. */
RBL_API rbl_status rbl_program_variable(rbl_handle h, rbl_round mode, rbl_program program, const char *name,
                                        void **address, size_t *bytes);

/* Queues a kernel on the handle's stream. `mode` may be RBL_HANDLE_MODE. `arguments` points to each of the kernel's
   arguments, as for cudaLaunchKernel. A mode's machine code is compiled on its first use, and kept. */
RBL_API rbl_status rbl_launch(rbl_handle h, rbl_round mode, rbl_kernel kernel, rbl_dim3 grid, rbl_dim3 block,
                              size_t shared_bytes, void **arguments);

/* Frees a program and its kernels, which must have finished. A null program is ignored. */
RBL_API rbl_status rbl_program_destroy(rbl_program program);

#endif
