/* Generated from codegen/routines_formats.c. Do not edit. */
/* clang-format off */
/* Arithmetic in other formats, such as binary16 and bfloat16, in seven modes. */
#ifndef ROUNDBLAS_FORMATS_H
#define ROUNDBLAS_FORMATS_H

#include <roundblas/types.h>

/* Each routine works as its BLAS counterpart does, in the same order of operations, but takes an
   rbl_arithmetic in place of the mode. The numbers are stored in float or double arrays. Except in a cast,
   every input must already be a number of the format, or the call fails before it writes. The complex
   routines refuse RBL_UP and RBL_DOWN. */

/* Three more modes, which only an rbl_arithmetic accepts. */
enum {
    RBL_STOCHASTIC = 4, /* to either neighbour, with the probability that makes the mean error zero */
    RBL_TIES_AWAY = 5,  /* to nearest, with ties away from zero */
    RBL_ODD = 6         /* an inexact result goes to the neighbour whose last bit is 1 */
};

/* The flags of a format. */
enum {
    RBL_NO_SUBNORMALS = 32, /* a tiny result rounds to zero or to the least normal number */
    RBL_NO_INFINITIES = 64, /* NaN takes the place of infinity */
    RBL_TOP_IS_NAN = 128    /* the largest significand at the largest exponent is NaN, as in e4m3 */
};

/* A binary format: binary64, or one whose numbers all fit in binary32. */
typedef struct {
    int32_t precision;                  /* in bits, with the leading one; at least 2 */
    int32_t min_exponent, max_exponent; /* of normal numbers, such as -14 and 15 for binary16 */
    int32_t flags;
} rbl_float_format;

/* A source of random bits. Each stochastic call that succeeds adds 1 to `calls`, so that the next call
   draws different bits. */
typedef struct {
    uint64_t seed, calls;
} rbl_generator;

/* The flags of an arithmetic. */
enum {
    RBL_UNFUSED = 256, /* axpy and the products round each product before they add it */
    RBL_SATURATE = 512 /* overflow gives the largest finite number, so results are not bounds */
};

/* How a call computes. This struct and its generator must be in host memory. Only `format` is required:
   zero selects the default of every other field. */
typedef struct {
    rbl_float_format format;      /* of the operands and the results, and by default of partial sums */
    rbl_float_format accumulator; /* of the partial sums in sum, dot, gemv and gemm */
    rbl_round mode;               /* one of the seven, or RBL_HANDLE_MODE */
    int32_t flags;
    int32_t random_bits;      /* used by each stochastic rounding: 1 to 24, by default 24 */
    rbl_generator *generator; /* only stochastic rounding needs one */
} rbl_arithmetic;

/* Returns the format named "binary64", "binary32", "tf32", "bfloat16", "binary16", "e5m2" or "e4m3". Any
   other name gives a precision of -1, which every routine refuses. */
RBL_API rbl_float_format rbl_format_named(const char *name);

/* y = x, rounded to the format. */
RBL_API rbl_status rbl_scast_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                    int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_dcast_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                    int64_t incx, double *y, int64_t incy);

/* z = x + y. */
RBL_API rbl_status rbl_sadd_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dadd_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, double *z, int64_t incz);

/* z = x - y. */
RBL_API rbl_status rbl_ssub_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dsub_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, double *z, int64_t incz);

/* z = x y. */
RBL_API rbl_status rbl_smul_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_dmul_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, double *z, int64_t incz);

/* z = x / y. */
RBL_API rbl_status rbl_sdiv_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, float *z, int64_t incz);
RBL_API rbl_status rbl_ddiv_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, double *z, int64_t incz);

/* y = the square root of x. */
RBL_API rbl_status rbl_ssqrt_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                    int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_dsqrt_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                    int64_t incx, double *y, int64_t incy);

/* w = x y + z. */
RBL_API rbl_status rbl_sfma_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, const float *z, int64_t incz, float *w,
                                   int64_t incw);
RBL_API rbl_status rbl_dfma_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, const double *z, int64_t incz,
                                   double *w, int64_t incw);

/* y = alpha x + y. */
RBL_API rbl_status rbl_saxpy_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *alpha,
                                    const float *x, int64_t incx, float *y, int64_t incy);
RBL_API rbl_status rbl_daxpy_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *alpha,
                                    const double *x, int64_t incx, double *y, int64_t incy);
RBL_API rbl_status rbl_caxpy_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *alpha,
                                    const void *x, int64_t incx, void *y, int64_t incy);
RBL_API rbl_status rbl_zaxpy_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *alpha,
                                    const void *x, int64_t incx, void *y, int64_t incy);

/* The sum of x[i]. */
RBL_API rbl_status rbl_ssum_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, float *result);
RBL_API rbl_status rbl_dsum_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, double *result);
RBL_API rbl_status rbl_csum_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                   int64_t incx, void *result);
RBL_API rbl_status rbl_zsum_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                   int64_t incx, void *result);

/* The sum of x[i] y[i]. */
RBL_API rbl_status rbl_sdot_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const float *x,
                                   int64_t incx, const float *y, int64_t incy, float *result);
RBL_API rbl_status rbl_ddot_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const double *x,
                                   int64_t incx, const double *y, int64_t incy, double *result);
RBL_API rbl_status rbl_cdotu_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                    int64_t incx, const void *y, int64_t incy, void *result);
RBL_API rbl_status rbl_zdotu_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                    int64_t incx, const void *y, int64_t incy, void *result);

/* The sum of conj(x[i]) y[i]. */
RBL_API rbl_status rbl_cdotc_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                    int64_t incx, const void *y, int64_t incy, void *result);
RBL_API rbl_status rbl_zdotc_format(rbl_handle h, const rbl_arithmetic *arithmetic, int64_t n, const void *x,
                                    int64_t incx, const void *y, int64_t incy, void *result);

/* y = alpha op(A) x + beta y. */
RBL_API rbl_status rbl_sgemv_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op trans, int64_t m,
                                    int64_t n, const float *alpha, const float *A, int64_t lda, const float *x,
                                    int64_t incx, const float *beta, float *y, int64_t incy);
RBL_API rbl_status rbl_dgemv_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op trans, int64_t m,
                                    int64_t n, const double *alpha, const double *A, int64_t lda, const double *x,
                                    int64_t incx, const double *beta, double *y, int64_t incy);
RBL_API rbl_status rbl_cgemv_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op trans, int64_t m,
                                    int64_t n, const void *alpha, const void *A, int64_t lda, const void *x,
                                    int64_t incx, const void *beta, void *y, int64_t incy);
RBL_API rbl_status rbl_zgemv_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op trans, int64_t m,
                                    int64_t n, const void *alpha, const void *A, int64_t lda, const void *x,
                                    int64_t incx, const void *beta, void *y, int64_t incy);

/* C = alpha op(A) op(B) + beta C. */
RBL_API rbl_status rbl_sgemm_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb,
                                    int64_t m, int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda,
                                    const float *B, int64_t ldb, const float *beta, float *C, int64_t ldc);
RBL_API rbl_status rbl_dgemm_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb,
                                    int64_t m, int64_t n, int64_t k, const double *alpha, const double *A,
                                    int64_t lda, const double *B, int64_t ldb, const double *beta, double *C,
                                    int64_t ldc);
RBL_API rbl_status rbl_cgemm_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb,
                                    int64_t m, int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                    const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);
RBL_API rbl_status rbl_zgemm_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa, rbl_op transb,
                                    int64_t m, int64_t n, int64_t k, const void *alpha, const void *A, int64_t lda,
                                    const void *B, int64_t ldb, const void *beta, void *C, int64_t ldc);

/* gemm on each member of a batch, given by three arrays of pointers. */
RBL_API rbl_status rbl_sgemm_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                            rbl_op transb, int64_t m, int64_t n, int64_t k, const float *alpha,
                                            const float *const *A, int64_t lda, const float *const *B, int64_t ldb,
                                            const float *beta, float *const *C, int64_t ldc, int64_t batch_count);
RBL_API rbl_status rbl_dgemm_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                            rbl_op transb, int64_t m, int64_t n, int64_t k, const double *alpha,
                                            const double *const *A, int64_t lda, const double *const *B, int64_t ldb,
                                            const double *beta, double *const *C, int64_t ldc, int64_t batch_count);
RBL_API rbl_status rbl_cgemm_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                            rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                                            const void *const *A, int64_t lda, const void *const *B, int64_t ldb,
                                            const void *beta, void *const *C, int64_t ldc, int64_t batch_count);
RBL_API rbl_status rbl_zgemm_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                            rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                                            const void *const *A, int64_t lda, const void *const *B, int64_t ldb,
                                            const void *beta, void *const *C, int64_t ldc, int64_t batch_count);

/* gemm on each member of a batch, whose members are a fixed stride apart. */
RBL_API rbl_status rbl_sgemm_strided_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                                    rbl_op transb, int64_t m, int64_t n, int64_t k,
                                                    const float *alpha, const float *A, int64_t lda, int64_t stride_a,
                                                    const float *B, int64_t ldb, int64_t stride_b, const float *beta,
                                                    float *C, int64_t ldc, int64_t stride_c, int64_t batch_count);
RBL_API rbl_status rbl_dgemm_strided_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                                    rbl_op transb, int64_t m, int64_t n, int64_t k,
                                                    const double *alpha, const double *A, int64_t lda,
                                                    int64_t stride_a, const double *B, int64_t ldb, int64_t stride_b,
                                                    const double *beta, double *C, int64_t ldc, int64_t stride_c,
                                                    int64_t batch_count);
RBL_API rbl_status rbl_cgemm_strided_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                                    rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                                                    const void *A, int64_t lda, int64_t stride_a, const void *B,
                                                    int64_t ldb, int64_t stride_b, const void *beta, void *C,
                                                    int64_t ldc, int64_t stride_c, int64_t batch_count);
RBL_API rbl_status rbl_zgemm_strided_batched_format(rbl_handle h, const rbl_arithmetic *arithmetic, rbl_op transa,
                                                    rbl_op transb, int64_t m, int64_t n, int64_t k, const void *alpha,
                                                    const void *A, int64_t lda, int64_t stride_a, const void *B,
                                                    int64_t ldb, int64_t stride_b, const void *beta, void *C,
                                                    int64_t ldc, int64_t stride_c, int64_t batch_count);

#endif
