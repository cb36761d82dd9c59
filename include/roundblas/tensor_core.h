/* Generated from codegen/routines_tensor_core.c. Do not edit. */
/* clang-format off */
/* What tensor cores compute, bit for bit. */
#ifndef ROUNDBLAS_TENSOR_CORE_H
#define ROUNDBLAS_TENSOR_CORE_H

#include <roundblas/types.h>

#include <roundblas/formats.h>

/* A model of a tensor core. In one step, it adds a block of exact products to the running sum. It truncates
   each product, and the running sum, to `alignment_bits` bits below the largest exponent among them. Then
   it adds them exactly, and rounds the total to the accumulator's format. */
typedef struct {
    rbl_float_format input;       /* of A and B; it must fit in binary32 */
    rbl_float_format accumulator; /* of C; it must fit in binary32, and have infinities */
    int32_t block;                /* the products in one step: 1 to 32 */
    int32_t alignment_bits;       /* 0 to 44 */
    int32_t floor;                /* a largest exponent below this is raised to it */
    rbl_round mode;               /* of the total: RBL_TOWARD_ZERO or RBL_NEAREST */
} rbl_tensor_core;

/* Gives the model of a card: "volta", "ampere", "ada", "hopper" or "blackwell". The input format is
   binary16, bfloat16 or tf32, but only binary16 for "volta". The accumulator is binary32, or may be
   binary16 if the input is. After a failure, rbl_last_error(NULL) says why. */
RBL_API rbl_status rbl_tensor_core_of(const char *card, const rbl_float_format *input,
                                      const rbl_float_format *accumulator, rbl_tensor_core *model);

/* C = op(A) op(B) + C, as the model computes it, block after block. Each entry must be a number of its format. */
RBL_API rbl_status rbl_sgemm_tensor_core(rbl_handle h, const rbl_tensor_core *model, rbl_op transa, rbl_op transb,
                                         int64_t m, int64_t n, int64_t k, const float *A, int64_t lda, const float *B,
                                         int64_t ldb, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgemm_tensor_core(rbl_handle h, const rbl_tensor_core *model, rbl_op transa, rbl_op transb,
                                         int64_t m, int64_t n, int64_t k, const double *A, int64_t lda,
                                         const double *B, int64_t ldb, double *C, int64_t ldc);

#endif
