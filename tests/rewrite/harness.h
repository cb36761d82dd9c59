/* What the tests of <roundblas/program.h> share. */
#ifndef TESTS_REWRITE_HARNESS_H
#define TESTS_REWRITE_HARNESS_H

#include <criterion/criterion.h>
#include <roundblas.h>
#include <roundblas/program.h>

extern rbl_handle h;

#define OK(call) cr_assert_eq(call, RBL_OK, "%s", rbl_last_error(h))
#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define CUDA_HEADERS "-I" CUDA_HEADER_FOLDER, "-I" CUDA_HEADER_FOLDER "/cccl"

void open_cpu(void);
void open_gpu(void); /* skips the test without one */

/* Frees the handle, and the program that `compile` made last. */
void close_handle(void);

rbl_program compile(const char *source, const char *const *options);
rbl_kernel find_kernel(rbl_program program, const char *name);

#endif
