/* The functions of the mock cuBLAS that the mock programs call. */
#ifndef ROUNDBLAS_TESTS_COMPAT_MOCK_CUBLAS_H
#define ROUNDBLAS_TESTS_COMPAT_MOCK_CUBLAS_H

#include <roundblas/types.h>

RBL_API int cublasCreate_v2(void **handle);
RBL_API int cublasDestroy_v2(void *handle);
RBL_API int cublasSetStream_v2(void *handle, void *stream);
RBL_API int cublasSetWorkspace_v2(void *handle, void *workspace, size_t bytes);
RBL_API int cublasDdot_v2(void *handle, int n, const double *x, int incx, const double *y, int incy, double *result);
RBL_API int cublasDsyrkx(void *handle, int uplo, int trans, int n, int k, void *alpha, void *A, int lda, void *B,
                         int ldb, void *beta, void *C, int ldc);

#endif
