/* Generated from codegen/routines_level3.c. Do not edit. */
/* clang-format off */
/* The untyped bodies, which are written by hand in src/blas. */
#ifndef RBL_BLAS_TYPED_LEVEL3_H
#define RBL_BLAS_TYPED_LEVEL3_H

#include "runtime/arguments.h"

#include <roundblas/level3.h>

void rbl_gemm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
              const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);
void rbl_gemm_down_up(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                      void *Cdown, void *Cup, int64_t ldc);
void rbl_gemm_batched(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                      const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta,
                      const void *C, int64_t ldc, int64_t batch_count);
void rbl_gemm_strided_batched(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k,
                              const void *alpha, const void *A, int64_t lda, int64_t stride_a, const void *B,
                              int64_t ldb, int64_t stride_b, const void *beta, void *C, int64_t ldc, int64_t stride_c,
                              int64_t batch_count);
void rbl_gemmtr(rbl_call *call, rbl_fill uplo, rbl_op transa, rbl_op transb, int64_t n, int64_t k, const void *alpha,
                const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);
void rbl_symm(rbl_call *call, rbl_structure structure, rbl_side side, rbl_fill uplo, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C,
              int64_t ldc);
void rbl_syrk(rbl_call *call, rbl_structure structure, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
              const void *alpha, const void *A, int64_t lda, const void *beta, void *C, int64_t ldc);
void rbl_syr2k(rbl_call *call, rbl_structure structure, rbl_fill uplo, rbl_op trans, int64_t n, int64_t k,
               const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, const void *beta, void *C,
               int64_t ldc);
void rbl_trmm(rbl_call *call, rbl_side side, rbl_fill uplo, rbl_op trans, rbl_diag diag, int64_t m, int64_t n,
              const void *alpha, const void *A, int64_t lda, const void *B, int64_t ldb, void *C, int64_t ldc);

#endif
