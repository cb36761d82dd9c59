/* Allocates and copies memory for a handle's routines, so that a program needs none of CUDA's headers. The memory is on
   the GPU if the handle has one, and on the host otherwise. Copies run on the handle's stream, and are complete when
   the call returns. */
#ifndef ROUNDBLAS_MEMORY_H
#define ROUNDBLAS_MEMORY_H

#include <roundblas/types.h>

/* Allocates or frees the handle's kind of memory. Asking for zero bytes gives a null pointer, which rbl_free
   ignores. */
RBL_API rbl_status rbl_malloc(rbl_handle h, void **pointer, size_t bytes);
RBL_API rbl_status rbl_free(rbl_handle h, void *pointer);

/* Copies n elements of element_size bytes each from x to y: into the handle's memory (set), or out of it (get). The
   increments count elements, and must be positive. */
RBL_API rbl_status rbl_set_vector(rbl_handle h, int64_t n, int64_t element_size, const void *x, int64_t incx, void *y,
                                  int64_t incy);
RBL_API rbl_status rbl_get_vector(rbl_handle h, int64_t n, int64_t element_size, const void *x, int64_t incx, void *y,
                                  int64_t incy);

/* Copies a column-major matrix from A to B: into the handle's memory (set), or out of it (get). */
RBL_API rbl_status rbl_set_matrix(rbl_handle h, int64_t rows, int64_t cols, int64_t element_size, const void *A,
                                  int64_t lda, void *B, int64_t ldb);
RBL_API rbl_status rbl_get_matrix(rbl_handle h, int64_t rows, int64_t cols, int64_t element_size, const void *A,
                                  int64_t lda, void *B, int64_t ldb);

/* Waits for the handle's stream, and reports a failure of the work that was queued on it. */
RBL_API rbl_status rbl_synchronize(rbl_handle h);

#endif
