/* A module that is linked to one release of cuBLAS, as PyTorch's and CuPy's are. It offers cuBLAS's functions under
   other names. The compiler makes these tail calls, which hide the module from the function that it calls. */
#include "mock_cublas.h"

RBL_API int moduleCreate_v2(void **handle) {
    return cublasCreate_v2(handle);
}

RBL_API int moduleDestroy_v2(void *handle) {
    return cublasDestroy_v2(handle);
}

RBL_API int moduleDdot_v2(void *handle, int n, const double *x, int incx, const double *y, int incy, double *result) {
    return cublasDdot_v2(handle, n, x, incx, y, incy, result);
}

RBL_API int moduleDsyrkx(void *handle, int uplo, int trans, int n, int k, void *alpha, void *A, int lda, void *B,
                         int ldb, void *beta, void *C, int ldc) {
    return cublasDsyrkx(handle, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}
