/* The Fortran interface of legacy cuBLAS. An array is passed as an integer that holds an address from cublas_alloc,
   which allocates on the GPU, or on the host if there is no GPU. Scalars are on the host. */
#include "compat/convention.h"
#include "compat/cublas_status.h"

static _Thread_local int latest_error;

static rbl_handle handle(void) {
    return dropin_required_handle(RBL_AUTO);
}

static int noted(rbl_status status) {
    const int error = cublas_status(handle(), status);
    if (error)
        latest_error = error;
    return error;
}

static __attribute__((noinline)) void call_legacy(dropin_number number, dropin_arguments *arguments) {
    noted(rbl_private_run_on(handle(), number, arguments));
}

#include "generated/legacy_entries.h"

RBL_API int FORTRAN(init)(void) {
    return rbl_private_thread_handle(RBL_AUTO) ? CUBLAS_SUCCESS : cublas_status(NULL, RBL_NO_DEVICE);
}

RBL_API int FORTRAN(shutdown)(void) {
    return noted(rbl_synchronize(handle()));
}

RBL_API int FORTRAN(get_error)(void) {
    const int error = latest_error;
    latest_error = CUBLAS_SUCCESS;
    return error;
}

RBL_API void FORTRAN(xerbla)(const char *name, const blas_int *position, size_t length) {
    fprintf(stderr, "roundblas: argument %d of %.*s is invalid\n", *position, (int)(length < 32 ? length : 32), name);
}

RBL_API int FORTRAN(alloc)(const blas_int *n, const blas_int *element_size, void **address) {
    *address = NULL;
    if (*n <= 0 || *element_size <= 0)
        return latest_error = CUBLAS_INVALID_VALUE;
    return noted(rbl_malloc(handle(), address, (size_t)*n * *element_size));
}

RBL_API int FORTRAN(free)(void *const *address) {
    return noted(rbl_free(handle(), *address));
}

RBL_API int FORTRAN(set_vector)(const blas_int *n, const blas_int *element_size, const void *x, const blas_int *incx,
                                void *const *y, const blas_int *incy) {
    return noted(rbl_set_vector(handle(), *n, *element_size, x, *incx, *y, *incy));
}

RBL_API int FORTRAN(get_vector)(const blas_int *n, const blas_int *element_size, void *const *x, const blas_int *incx,
                                void *y, const blas_int *incy) {
    return noted(rbl_get_vector(handle(), *n, *element_size, *x, *incx, y, *incy));
}

RBL_API int FORTRAN(set_matrix)(const blas_int *rows, const blas_int *cols, const blas_int *element_size, const void *A,
                                const blas_int *lda, void *const *B, const blas_int *ldb) {
    return noted(rbl_set_matrix(handle(), *rows, *cols, *element_size, A, *lda, *B, *ldb));
}

RBL_API int FORTRAN(get_matrix)(const blas_int *rows, const blas_int *cols, const blas_int *element_size,
                                void *const *A, const blas_int *lda, void *B, const blas_int *ldb) {
    return noted(rbl_get_matrix(handle(), *rows, *cols, *element_size, *A, *lda, B, *ldb));
}
