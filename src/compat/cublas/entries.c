/* cuBLAS's typed functions, compiled once for 32-bit sizes and once for the _64 forms. */
#include "compat/convention.h"
#include "compat/cublas/twin.h"

#include <stdlib.h>

/* Unlike the reference BLAS, cuBLAS's nrm2 treats a vector as empty if its increment is not positive. */
static int call_norm(void *handle, dropin_number number, dropin_arguments *arguments) {
    if (arguments->incx <= 0)
        arguments->n = 0;
    return call_cublas(handle, number, arguments);
}

/* Our iamax and iamin write a 64-bit index, so a caller with 32-bit integers gets a narrowed copy. */
static int call_search(void *handle, dropin_number number, dropin_arguments *arguments) {
    if (sizeof(blas_int) == sizeof(int64_t) || !arguments->result)
        return call_cublas(handle, number, arguments);
    twin *t = take_twin(handle);
    if (!t)
        return CUBLAS_NOT_INITIALIZED;
    int64_t index = 0;
    dropin_arguments wide = *arguments;
    wide.result = t->scalars_on_gpu ? &t->indices[t->searches++ % TWIN_INDICES] : &index;
    rbl_status status = rbl_private_run_on(t->ours, number, &wide);
    if (status == RBL_OK && t->scalars_on_gpu) /* the low half, on the stream */
        status = rbl_scopy(t->ours, 1, wide.result, 1, arguments->result, 1);
    else if (status == RBL_OK)
        *(blas_int *)arguments->result = (blas_int)index;
    return release_twin(t, status);
}

#include "generated/cublas_entries.h"

/* The three-multiplication complex product gives no bound, so these names are aliases of the ordinary product. */
#define SAME_AS(other, name) RBL_API __typeof__(CUBLAS(other)) CUBLAS(name) __attribute__((alias(TEXT(CUBLAS(other)))))
#define TEXT(name) TEXT_NOW(name)
#define TEXT_NOW(name) #name

SAME_AS(Cgemm_v2, Cgemm3m);
SAME_AS(Zgemm_v2, Zgemm3m);
SAME_AS(CgemmBatched, Cgemm3mBatched);
SAME_AS(CgemmStridedBatched, Cgemm3mStridedBatched);

/* The members are solved one by one, which needs their addresses on the host and so waits for the stream. */
static int solve_batch(void *handle, dropin_number number, dropin_arguments batch) {
    const int64_t count = batch.batch_count;
    if (count <= 0)
        return count < 0 ? CUBLAS_INVALID_VALUE : CUBLAS_SUCCESS;
    void **addresses = calloc(count, 2 * sizeof *addresses);
    twin *t = addresses ? take_twin(handle) : NULL;
    if (!t) {
        const int status = addresses ? CUBLAS_NOT_INITIALIZED : CUBLAS_ALLOC_FAILED;
        free(addresses);
        return status;
    }
    rbl_status status = rbl_get_vector(t->ours, count, sizeof *addresses, batch.A, 1, addresses, 1);
    if (status == RBL_OK)
        status = rbl_get_vector(t->ours, count, sizeof *addresses, batch.B, 1, addresses + count, 1);
    for (int64_t i = 0; i < count && status == RBL_OK; i++) {
        batch.A = addresses[i];
        batch.B = addresses[count + i];
        status = rbl_private_run_on(t->ours, number, &batch);
    }
    free(addresses);
    return release_twin(t, status);
}

#define TRSM_BATCHED(name, number)                                                                                     \
    RBL_API int CUBLAS(name)(void *handle, int side, int uplo, int trans, int diag, blas_int m, blas_int n,            \
                             void *alpha, void *A, blas_int lda, void *B, blas_int ldb, blas_int batch_count) {        \
        return solve_batch(handle, number,                                                                             \
                           (dropin_arguments){.side = side,                                                            \
                                              .uplo = uplo,                                                            \
                                              .trans = trans,                                                          \
                                              .diag = diag,                                                            \
                                              .m = m,                                                                  \
                                              .n = n,                                                                  \
                                              .alpha = alpha,                                                          \
                                              .A = A,                                                                  \
                                              .lda = lda,                                                              \
                                              .B = B,                                                                  \
                                              .ldb = ldb,                                                              \
                                              .batch_count = batch_count});                                            \
    }

TRSM_BATCHED(StrsmBatched, ROUTINE_strsm)
TRSM_BATCHED(DtrsmBatched, ROUTINE_dtrsm)
TRSM_BATCHED(CtrsmBatched, ROUTINE_ctrsm)
TRSM_BATCHED(ZtrsmBatched, ROUTINE_ztrsm)
