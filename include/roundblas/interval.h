/* Generated from codegen/routines_interval.c. Do not edit. */
/* clang-format off */
/* Interval arithmetic on vectors and matrices. */
#ifndef ROUNDBLAS_INTERVAL_H
#define ROUNDBLAS_INTERVAL_H

#include <roundblas/types.h>

/* An interval operand is two arrays, its lower and its upper ends, with one increment or leading dimension.
   If an input's upper array is null, the input is a point: an ordinary number. A complex interval is a
   rectangle, whose arrays hold its lower left and upper right corners. "z encloses x + y" means that z
   contains the exact sum for every choice of members of x and y.
   Ends may be infinite, but each interval must contain a real number. So a NaN, lower > upper, lower = inf
   or upper = -inf is an error. The message names the entry, and nothing is written. These calls wait for
   the handle's stream. An int result is always written on the host. */

/* How an interval routine computes. A method takes the place of a rounding mode, and must never be or-ed
   onto one: RBL_UP | RBL_TIGHT equals RBL_DOWN. For the tightest bound from a BLAS routine, use RBL_ONCE. */
typedef enum {
    RBL_FAST = 0, /* by midpoints and radii: as fast as a few gemms, and up to 1.5 times too wide */
    RBL_TIGHT = 1 /* by end points: slower and narrower. A product of two points is rounded once */
} rbl_method;

/* The largest column sum of moduli, the largest row sum, the Frobenius norm, and the largest singular
   value. */
typedef enum { RBL_NORM_1 = 0, RBL_NORM_INFINITY = 1, RBL_NORM_FROBENIUS = 2, RBL_NORM_2 = 3 } rbl_norm;

/* Encloses x^T y. */
RBL_API rbl_status rbl_sdot_interval(rbl_handle h, rbl_method method, int64_t n, const float *xlo, const float *xhi,
                                     int64_t incx, const float *ylo, const float *yhi, int64_t incy, float *lower,
                                     float *upper);
RBL_API rbl_status rbl_ddot_interval(rbl_handle h, rbl_method method, int64_t n, const double *xlo, const double *xhi,
                                     int64_t incx, const double *ylo, const double *yhi, int64_t incy, double *lower,
                                     double *upper);
RBL_API rbl_status rbl_cdotu_interval(rbl_handle h, rbl_method method, int64_t n, const void *xlo, const void *xhi,
                                      int64_t incx, const void *ylo, const void *yhi, int64_t incy, void *lower,
                                      void *upper);
RBL_API rbl_status rbl_zdotu_interval(rbl_handle h, rbl_method method, int64_t n, const void *xlo, const void *xhi,
                                      int64_t incx, const void *ylo, const void *yhi, int64_t incy, void *lower,
                                      void *upper);

/* Encloses x^H y. */
RBL_API rbl_status rbl_cdotc_interval(rbl_handle h, rbl_method method, int64_t n, const void *xlo, const void *xhi,
                                      int64_t incx, const void *ylo, const void *yhi, int64_t incy, void *lower,
                                      void *upper);
RBL_API rbl_status rbl_zdotc_interval(rbl_handle h, rbl_method method, int64_t n, const void *xlo, const void *xhi,
                                      int64_t incx, const void *ylo, const void *yhi, int64_t incy, void *lower,
                                      void *upper);

/* y encloses alpha op(A) x + beta y. */
RBL_API rbl_status rbl_sgemv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                      const float *alpha, const float *Alo, const float *Ahi, int64_t lda,
                                      const float *xlo, const float *xhi, int64_t incx, const float *beta, float *ylo,
                                      float *yhi, int64_t incy);
RBL_API rbl_status rbl_dgemv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                      const double *alpha, const double *Alo, const double *Ahi, int64_t lda,
                                      const double *xlo, const double *xhi, int64_t incx, const double *beta,
                                      double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_cgemv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                      const void *alpha, const void *Alo, const void *Ahi, int64_t lda,
                                      const void *xlo, const void *xhi, int64_t incx, const void *beta, void *ylo,
                                      void *yhi, int64_t incy);
RBL_API rbl_status rbl_zgemv_interval(rbl_handle h, rbl_method method, rbl_op trans, int64_t m, int64_t n,
                                      const void *alpha, const void *Alo, const void *Ahi, int64_t lda,
                                      const void *xlo, const void *xhi, int64_t incx, const void *beta, void *ylo,
                                      void *yhi, int64_t incy);

/* C encloses alpha op(A) op(B) + beta C. alpha and beta are finite points. */
RBL_API rbl_status rbl_sgemm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                      int64_t n, int64_t k, const float *alpha, const float *Alo, const float *Ahi,
                                      int64_t lda, const float *Blo, const float *Bhi, int64_t ldb, const float *beta,
                                      float *Clo, float *Chi, int64_t ldc);
RBL_API rbl_status rbl_dgemm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                      int64_t n, int64_t k, const double *alpha, const double *Alo, const double *Ahi,
                                      int64_t lda, const double *Blo, const double *Bhi, int64_t ldb,
                                      const double *beta, double *Clo, double *Chi, int64_t ldc);
RBL_API rbl_status rbl_cgemm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                      int64_t n, int64_t k, const void *alpha, const void *Alo, const void *Ahi,
                                      int64_t lda, const void *Blo, const void *Bhi, int64_t ldb, const void *beta,
                                      void *Clo, void *Chi, int64_t ldc);
RBL_API rbl_status rbl_zgemm_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                      int64_t n, int64_t k, const void *alpha, const void *Alo, const void *Ahi,
                                      int64_t lda, const void *Blo, const void *Bhi, int64_t ldb, const void *beta,
                                      void *Clo, void *Chi, int64_t ldc);

/* The interval gemm on each member of a batch, given by arrays of pointers. */
RBL_API rbl_status rbl_sgemm_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                              int64_t m, int64_t n, int64_t k, const float *alpha,
                                              const float *const *Alo, const float *const *Ahi, int64_t lda,
                                              const float *const *Blo, const float *const *Bhi, int64_t ldb,
                                              const float *beta, float *const *Clo, float *const *Chi, int64_t ldc,
                                              int64_t batch_count);
RBL_API rbl_status rbl_dgemm_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                              int64_t m, int64_t n, int64_t k, const double *alpha,
                                              const double *const *Alo, const double *const *Ahi, int64_t lda,
                                              const double *const *Blo, const double *const *Bhi, int64_t ldb,
                                              const double *beta, double *const *Clo, double *const *Chi, int64_t ldc,
                                              int64_t batch_count);
RBL_API rbl_status rbl_cgemm_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                              int64_t m, int64_t n, int64_t k, const void *alpha,
                                              const void *const *Alo, const void *const *Ahi, int64_t lda,
                                              const void *const *Blo, const void *const *Bhi, int64_t ldb,
                                              const void *beta, void *const *Clo, void *const *Chi, int64_t ldc,
                                              int64_t batch_count);
RBL_API rbl_status rbl_zgemm_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                              int64_t m, int64_t n, int64_t k, const void *alpha,
                                              const void *const *Alo, const void *const *Ahi, int64_t lda,
                                              const void *const *Blo, const void *const *Bhi, int64_t ldb,
                                              const void *beta, void *const *Clo, void *const *Chi, int64_t ldc,
                                              int64_t batch_count);

/* The interval gemm on each member of a batch, whose members are a fixed stride apart. */
RBL_API rbl_status rbl_sgemm_strided_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                                      int64_t m, int64_t n, int64_t k, const float *alpha,
                                                      const float *Alo, const float *Ahi, int64_t lda,
                                                      int64_t stride_a, const float *Blo, const float *Bhi,
                                                      int64_t ldb, int64_t stride_b, const float *beta, float *Clo,
                                                      float *Chi, int64_t ldc, int64_t stride_c, int64_t batch_count);
RBL_API rbl_status rbl_dgemm_strided_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                                      int64_t m, int64_t n, int64_t k, const double *alpha,
                                                      const double *Alo, const double *Ahi, int64_t lda,
                                                      int64_t stride_a, const double *Blo, const double *Bhi,
                                                      int64_t ldb, int64_t stride_b, const double *beta, double *Clo,
                                                      double *Chi, int64_t ldc, int64_t stride_c, int64_t batch_count);
RBL_API rbl_status rbl_cgemm_strided_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                                      int64_t m, int64_t n, int64_t k, const void *alpha,
                                                      const void *Alo, const void *Ahi, int64_t lda, int64_t stride_a,
                                                      const void *Blo, const void *Bhi, int64_t ldb, int64_t stride_b,
                                                      const void *beta, void *Clo, void *Chi, int64_t ldc,
                                                      int64_t stride_c, int64_t batch_count);
RBL_API rbl_status rbl_zgemm_strided_batched_interval(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb,
                                                      int64_t m, int64_t n, int64_t k, const void *alpha,
                                                      const void *Alo, const void *Ahi, int64_t lda, int64_t stride_a,
                                                      const void *Blo, const void *Bhi, int64_t ldb, int64_t stride_b,
                                                      const void *beta, void *Clo, void *Chi, int64_t ldc,
                                                      int64_t stride_c, int64_t batch_count);

/* |op(A) op(B) - Cmid| <= Crad in each entry, whenever |A - Amid| <= Arad and |B - Bmid| <= Brad. The radii are real,
   so a complex entry is a disc. A null radius is zero. */
RBL_API rbl_status rbl_dgemm_midrad_interval(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                             int64_t k, const double *Amid, int64_t lda, const double *Arad,
                                             int64_t ldar, const double *Bmid, int64_t ldb, const double *Brad,
                                             int64_t ldbr, double *Cmid, int64_t ldc, double *Crad, int64_t ldcr);
RBL_API rbl_status rbl_zgemm_midrad_interval(rbl_handle h, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                             int64_t k, const void *Amid, int64_t lda, const double *Arad,
                                             int64_t ldar, const void *Bmid, int64_t ldb, const double *Brad,
                                             int64_t ldbr, void *Cmid, int64_t ldc, double *Crad, int64_t ldcr);

/* z encloses x + y. */
RBL_API rbl_status rbl_sadd_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dadd_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_cadd_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_zadd_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);

/* z encloses x - y. */
RBL_API rbl_status rbl_ssub_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dsub_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_csub_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_zsub_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);

/* z encloses x y. */
RBL_API rbl_status rbl_smul_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dmul_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_cmul_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_zmul_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);

/* z encloses x / y for every nonzero member of y. */
RBL_API rbl_status rbl_sdiv_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_ddiv_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_cdiv_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_zdiv_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                     const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                     int64_t incz);

/* y encloses the principal square root of x. A real x must have no negative member. */
RBL_API rbl_status rbl_ssqrt_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dsqrt_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_csqrt_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      void *ylo, void *yhi, int64_t incy);
RBL_API rbl_status rbl_zsqrt_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      void *ylo, void *yhi, int64_t incy);

/* z = the range of max(x, y) in each entry. */
RBL_API rbl_status rbl_smax_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dmax_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);

/* z = the range of min(x, y) in each entry. */
RBL_API rbl_status rbl_smin_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                     int64_t incz);
RBL_API rbl_status rbl_dmin_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                     int64_t incz);

/* z = the narrowest interval that contains x and y. */
RBL_API rbl_status rbl_shull_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                      const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                      int64_t incz);
RBL_API rbl_status rbl_dhull_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                      const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                                      int64_t incz);
RBL_API rbl_status rbl_chull_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                      int64_t incz);
RBL_API rbl_status rbl_zhull_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                      int64_t incz);

/* z = the intersection of x and y. *empty is set to 1 if some entry is empty, and otherwise to 0. An empty entry has
   lower > upper. */
RBL_API rbl_status rbl_sintersect_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                           const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi,
                                           int64_t incz, int *empty);
RBL_API rbl_status rbl_dintersect_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi,
                                           int64_t incx, const double *ylo, const double *yhi, int64_t incy,
                                           double *zlo, double *zhi, int64_t incz, int *empty);
RBL_API rbl_status rbl_cintersect_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                           const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                           int64_t incz, int *empty);
RBL_API rbl_status rbl_zintersect_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                           const void *ylo, const void *yhi, int64_t incy, void *zlo, void *zhi,
                                           int64_t incz, int *empty);

/* y encloses x + [-d, d], where d = relative radius(x) + absolute. */
RBL_API rbl_status rbl_sinflate_interval(rbl_handle h, int64_t n, const float *relative, const float *absolute,
                                         const float *xlo, const float *xhi, int64_t incx, float *ylo, float *yhi,
                                         int64_t incy);
RBL_API rbl_status rbl_dinflate_interval(rbl_handle h, int64_t n, const double *relative, const double *absolute,
                                         const double *xlo, const double *xhi, int64_t incx, double *ylo, double *yhi,
                                         int64_t incy);
RBL_API rbl_status rbl_cinflate_interval(rbl_handle h, int64_t n, const float *relative, const float *absolute,
                                         const void *xlo, const void *xhi, int64_t incx, void *ylo, void *yhi,
                                         int64_t incy);
RBL_API rbl_status rbl_zinflate_interval(rbl_handle h, int64_t n, const double *relative, const double *absolute,
                                         const void *xlo, const void *xhi, int64_t incx, void *ylo, void *yhi,
                                         int64_t incy);

/* B encloses the running sums down each column of A. */
RBL_API rbl_status rbl_scumsum_interval(rbl_handle h, int64_t m, int64_t n, const float *Alo, const float *Ahi,
                                        int64_t lda, float *Blo, float *Bhi, int64_t ldb);
RBL_API rbl_status rbl_dcumsum_interval(rbl_handle h, int64_t m, int64_t n, const double *Alo, const double *Ahi,
                                        int64_t lda, double *Blo, double *Bhi, int64_t ldb);
RBL_API rbl_status rbl_ccumsum_interval(rbl_handle h, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                                        int64_t lda, void *Blo, void *Bhi, int64_t ldb);
RBL_API rbl_status rbl_zcumsum_interval(rbl_handle h, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                                        int64_t lda, void *Blo, void *Bhi, int64_t ldb);

/* B encloses the running products down each column of A. */
RBL_API rbl_status rbl_scumprod_interval(rbl_handle h, int64_t m, int64_t n, const float *Alo, const float *Ahi,
                                         int64_t lda, float *Blo, float *Bhi, int64_t ldb);
RBL_API rbl_status rbl_dcumprod_interval(rbl_handle h, int64_t m, int64_t n, const double *Alo, const double *Ahi,
                                         int64_t lda, double *Blo, double *Bhi, int64_t ldb);
RBL_API rbl_status rbl_ccumprod_interval(rbl_handle h, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                                         int64_t lda, void *Blo, void *Bhi, int64_t ldb);
RBL_API rbl_status rbl_zcumprod_interval(rbl_handle h, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                                         int64_t lda, void *Blo, void *Bhi, int64_t ldb);

/* Finds a finite member mid of x, and a radius rad such that mid +- rad contains x. For complex types, rad has one
   radius for the real part and one for the imaginary part. */
RBL_API rbl_status rbl_sto_midrad_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                           float *mid, float *rad, int64_t incy);
RBL_API rbl_status rbl_dto_midrad_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi,
                                           int64_t incx, double *mid, double *rad, int64_t incy);
RBL_API rbl_status rbl_cto_midrad_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                           void *mid, void *rad, int64_t incy);
RBL_API rbl_status rbl_zto_midrad_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                           void *mid, void *rad, int64_t incy);

/* y encloses mid +- rad. */
RBL_API rbl_status rbl_sfrom_midrad_interval(rbl_handle h, int64_t n, const float *mid, const float *rad,
                                             int64_t incx, float *ylo, float *yhi, int64_t incy);
RBL_API rbl_status rbl_dfrom_midrad_interval(rbl_handle h, int64_t n, const double *mid, const double *rad,
                                             int64_t incx, double *ylo, double *yhi, int64_t incy);
RBL_API rbl_status rbl_cfrom_midrad_interval(rbl_handle h, int64_t n, const void *mid, const void *rad, int64_t incx,
                                             void *ylo, void *yhi, int64_t incy);
RBL_API rbl_status rbl_zfrom_midrad_interval(rbl_handle h, int64_t n, const void *mid, const void *rad, int64_t incx,
                                             void *ylo, void *yhi, int64_t incy);

/* The magnitude: y >= the modulus of every member of x. */
RBL_API rbl_status rbl_smag_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *y, int64_t incy);
RBL_API rbl_status rbl_dmag_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *y, int64_t incy);
RBL_API rbl_status rbl_scmag_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      float *y, int64_t incy);
RBL_API rbl_status rbl_dzmag_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      double *y, int64_t incy);

/* The mignitude: 0 <= y <= the modulus of every member of x. */
RBL_API rbl_status rbl_smig_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                     float *y, int64_t incy);
RBL_API rbl_status rbl_dmig_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                     double *y, int64_t incy);
RBL_API rbl_status rbl_scmig_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      float *y, int64_t incy);
RBL_API rbl_status rbl_dzmig_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                      double *y, int64_t incy);

/* *result is 1 if every entry of x is contained in that of y, and otherwise 0. */
RBL_API rbl_status rbl_ssubset_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                        const float *ylo, const float *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_dsubset_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                        const double *ylo, const double *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_csubset_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                        const void *ylo, const void *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_zsubset_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                        const void *ylo, const void *yhi, int64_t incy, int *result);

/* *result is 1 if ylo < xlo and xhi < yhi in every entry, so that x is bounded and in the interior of y, and otherwise
   0. */
RBL_API rbl_status rbl_sinterior_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                          const float *ylo, const float *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_dinterior_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                          const double *ylo, const double *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_cinterior_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                          const void *ylo, const void *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_zinterior_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                          const void *ylo, const void *yhi, int64_t incy, int *result);

/* *result is 1 if some entry of x is disjoint from that of y, so that no vector is in both, and otherwise 0. */
RBL_API rbl_status rbl_sdisjoint_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                                          const float *ylo, const float *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_ddisjoint_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                                          const double *ylo, const double *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_cdisjoint_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                          const void *ylo, const void *yhi, int64_t incy, int *result);
RBL_API rbl_status rbl_zdisjoint_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx,
                                          const void *ylo, const void *yhi, int64_t incy, int *result);

/* *result >= the norm of diag(u)^-1 A diag(v) for every member of A. The weights u and v are positive, and a null
   vector stands for all ones. The method matters only to the 2-norm. */
RBL_API rbl_status rbl_snorm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                      const float *Alo, const float *Ahi, int64_t lda, const float *u, const float *v,
                                      float *result);
RBL_API rbl_status rbl_dnorm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                      const double *Alo, const double *Ahi, int64_t lda, const double *u,
                                      const double *v, double *result);
RBL_API rbl_status rbl_scnorm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                       const void *Alo, const void *Ahi, int64_t lda, const float *u, const float *v,
                                       float *result);
RBL_API rbl_status rbl_dznorm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                       const void *Alo, const void *Ahi, int64_t lda, const double *u,
                                       const double *v, double *result);

/* *result >= the norm of diag(u) A diag(v)^-1 for every member of A, u and v. The weights are positive intervals, and
   a vector that is null at both ends stands for all ones. */
RBL_API rbl_status rbl_sweighted_norm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                               const float *Alo, const float *Ahi, int64_t lda, const float *ulo,
                                               const float *uhi, const float *vlo, const float *vhi, float *result);
RBL_API rbl_status rbl_dweighted_norm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                               const double *Alo, const double *Ahi, int64_t lda, const double *ulo,
                                               const double *uhi, const double *vlo, const double *vhi,
                                               double *result);
RBL_API rbl_status rbl_scweighted_norm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                                const void *Alo, const void *Ahi, int64_t lda, const float *ulo,
                                                const float *uhi, const float *vlo, const float *vhi, float *result);
RBL_API rbl_status rbl_dzweighted_norm_interval(rbl_handle h, rbl_method method, rbl_norm norm, int64_t m, int64_t n,
                                                const void *Alo, const void *Ahi, int64_t lda, const double *ulo,
                                                const double *uhi, const double *vlo, const double *vhi,
                                                double *result);

#endif
