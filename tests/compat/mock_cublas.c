/* A mock of the few cuBLAS functions that the drop-in relies on. A handle holds its RELEASE, and no other release
   accepts it. */
#include "mock_cublas.h"

#include <stdlib.h>

static int refuses(const void *handle) {
    return !handle || *(const int *)handle != RELEASE;
}

int cublasCreate_v2(void **handle) {
    int *release = *handle = malloc(sizeof *release);
    if (release)
        *release = RELEASE;
    return !release;
}

int cublasDestroy_v2(void *handle) {
    const int status = refuses(handle);
    free(handle);
    return status;
}

int cublasSetStream_v2(void *handle, void *stream) {
    (void)stream;
    return refuses(handle);
}

/* cuBLAS wants 256-byte alignment. */
int cublasSetWorkspace_v2(void *handle, void *workspace, size_t bytes) {
    (void)bytes;
    return (uintptr_t)workspace % 256 ? 7 : refuses(handle);
}

RBL_API int cublasGetStream_v2(void *handle, void **stream) {
    *stream = NULL;
    return refuses(handle);
}

RBL_API int cublasGetPointerMode_v2(void *handle, int *mode) {
    *mode = 0;
    return refuses(handle);
}

int cublasDdot_v2(void *handle, int n, const double *x, int incx, const double *y, int incy, double *result) {
    *result = 0;
    for (int i = 0; i < n; i++)
        *result += x[i * incx] * y[i * incy];
    return refuses(handle);
}

/* Encodes the release, uplo and ldc in its status, to show that the arguments arrived. */
int cublasDsyrkx(void *handle, int uplo, int trans, int n, int k, void *alpha, void *A, int lda, void *B, int ldb,
                 void *beta, void *C, int ldc) {
    return !refuses(handle) && !(trans || n || k || alpha || A || lda || B || ldb || beta || C)
               ? 1000 * RELEASE + 100 * uplo + ldc
               : -1;
}
