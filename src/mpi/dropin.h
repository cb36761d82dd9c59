/* The product across ranks for the drop-in of p?gemm, whose local products are calls of the BLAS drop-in. */
#ifndef RBL_MPI_DROPIN_H
#define RBL_MPI_DROPIN_H

#include <roundblas/types.h>

/* A gemm on host arrays, which cannot fail. */
typedef struct {
    void (*multiply)(void *context, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                     const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);
    void *context;
} rbl_foreign_gemm;

/* Works as rbl_?gemm_mpi does, but multiplies the tiles of C with `gemm`. Only the RBL_ONCE bit of the mode matters:
   with it, `gemm` is given all of k in one call. On failure C is unchanged. */
RBL_API rbl_status rbl_private_gemm_mpi(rbl_handle h, const char *routine, rbl_type type, rbl_round mode,
                                        const rbl_foreign_gemm *gemm, rbl_op transa, rbl_op transb, int64_t m,
                                        int64_t n, int64_t k, const void *alpha, const void *A, int64_t ia, int64_t ja,
                                        const int *desca, const void *B, int64_t ib, int64_t jb, const int *descb,
                                        const void *beta, void *C, int64_t ic, int64_t jc, const int *descc);

#endif
