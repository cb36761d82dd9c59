/* Generated from codegen/routines_verify.c. Do not edit. */
/* clang-format off */
/* Verified linear algebra, in libroundblas_verify: each call proves its answer or returns RBL_NOT_VERIFIED. */
#ifndef ROUNDBLAS_VERIFY_H
#define ROUNDBLAS_VERIFY_H

#include <roundblas/types.h>

#include <roundblas/sparse.h>

/* An interval operand is two arrays, its lower and its upper ends. If an input's upper array is null, the
   input is a point: an ordinary matrix. A complex interval is a rectangle. "Every matrix in A" means every
   matrix whose entries lie in those intervals.
   Arrays may be on the host or the GPU, and an output may overlap any input. Every call has finished its
   work when it returns. After RBL_NOT_VERIFIED the output intervals are the whole real line. A call that is
   refused for a bad argument leaves its outputs unchanged. */

/* How a sparse routine reached its proof. */
typedef enum {
    RBL_ROUTE_DENSE,    /* on a dense copy; the dense routines report this too */
    RBL_ROUTE_H_MATRIX, /* by a positive vector for the comparison matrix */
    RBL_ROUTE_CHOLESKY, /* by a shifted Cholesky factorization */
    RBL_ROUTE_INERTIA   /* by a shifted L D L^T factorization */
} rbl_route;

/* What a verified routine reports about its proof. Set `size` before the call, as in: rbl_verify_report
   report = {sizeof report}. Pass null if you want no report. */
typedef struct {
    size_t size;
    int32_t verified;    /* 1 if the call returned RBL_OK */
    int32_t stages;      /* 1, or 2 if the slower and more accurate method was tried */
    double digits;       /* -log10(widest entry / largest entry) in the worst column, from 0 to 17 */
    double entry_digits; /* -log10(width / magnitude) of the worst entry, from 0 to 17 */
    double seconds;
    char reason[256]; /* why it was not verified, or empty */
    int32_t disproved; /* 1 if RBL_NOT_VERIFIED came with a proof that the claim is false */
    int32_t route;     /* the rbl_route that was tried last */
} rbl_verify_report;

/* A solver holds the part of a verified solve that depends on A alone, for reuse with many right-hand
   sides. It has its own copy of A. It uses the handle that made it, and must be destroyed before that
   handle. */
typedef struct rbl_solver_state *rbl_solver;

/* Frees a solver. A null one is ignored. */
RBL_API rbl_status rbl_solver_destroy(rbl_solver solver);

/* Proves that every matrix in A is nonsingular, and encloses every solution of A X = B. */
RBL_API rbl_status rbl_dgesv_verified(rbl_handle h, int64_t n, int64_t nrhs, const double *Alo, const double *Ahi,
                                      int64_t lda, const double *Blo, const double *Bhi, int64_t ldb, double *Xlo,
                                      double *Xhi, int64_t ldx, rbl_verify_report *report);
RBL_API rbl_status rbl_zgesv_verified(rbl_handle h, int64_t n, int64_t nrhs, const void *Alo, const void *Ahi,
                                      int64_t lda, const void *Blo, const void *Bhi, int64_t ldb, void *Xlo,
                                      void *Xhi, int64_t ldx, rbl_verify_report *report);

/* Proves that every matrix in A has full rank, and encloses every least-squares solution of A X = B if m >= n, or
   every solution of least 2-norm if m < n. */
RBL_API rbl_status rbl_dgels_verified(rbl_handle h, int64_t m, int64_t n, int64_t nrhs, const double *Alo,
                                      const double *Ahi, int64_t lda, const double *Blo, const double *Bhi,
                                      int64_t ldb, double *Xlo, double *Xhi, int64_t ldx, rbl_verify_report *report);
RBL_API rbl_status rbl_zgels_verified(rbl_handle h, int64_t m, int64_t n, int64_t nrhs, const void *Alo,
                                      const void *Ahi, int64_t lda, const void *Blo, const void *Bhi, int64_t ldb,
                                      void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report);

/* Proves that every matrix in A is nonsingular, and makes a solver for A. On failure *solver is null. */
RBL_API rbl_status rbl_dsolver_create(rbl_handle h, int64_t n, const double *Alo, const double *Ahi, int64_t lda,
                                      rbl_solver *solver, rbl_verify_report *report);
RBL_API rbl_status rbl_zsolver_create(rbl_handle h, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                                      rbl_solver *solver, rbl_verify_report *report);

/* Encloses every solution of A X = B for the solver's A, in time proportional to n^2 nrhs. */
RBL_API rbl_status rbl_dsolver_solve(rbl_solver solver, int64_t nrhs, const double *Blo, const double *Bhi,
                                     int64_t ldb, double *Xlo, double *Xhi, int64_t ldx, rbl_verify_report *report);
RBL_API rbl_status rbl_zsolver_solve(rbl_solver solver, int64_t nrhs, const void *Blo, const void *Bhi, int64_t ldb,
                                     void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report);

/* Encloses the inverse of every matrix in A. */
RBL_API rbl_status rbl_dinverse_verified(rbl_handle h, int64_t n, const double *Alo, const double *Ahi, int64_t lda,
                                         double *Xlo, double *Xhi, int64_t ldx, rbl_verify_report *report);
RBL_API rbl_status rbl_zinverse_verified(rbl_handle h, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                                         void *Xlo, void *Xhi, int64_t ldx, rbl_verify_report *report);

/* Proves that every symmetric or Hermitian matrix in A is positive definite. It reads one triangle, and ignores the
   imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report. */
RBL_API rbl_status rbl_dposdef_verified(rbl_handle h, rbl_fill uplo, int64_t n, const double *Alo, const double *Ahi,
                                        int64_t lda, rbl_verify_report *report);
RBL_API rbl_status rbl_zposdef_verified(rbl_handle h, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi,
                                        int64_t lda, rbl_verify_report *report);

/* Wlo[i] <= eigenvalue i <= Whi[i] for every symmetric or Hermitian matrix in A, counting upward and with
   multiplicity. It reads one triangle, and ignores the imaginary parts of the diagonal. */
RBL_API rbl_status rbl_dsyev_verified(rbl_handle h, rbl_fill uplo, int64_t n, const double *Alo, const double *Ahi,
                                      int64_t lda, double *Wlo, double *Whi, rbl_verify_report *report);
RBL_API rbl_status rbl_zheev_verified(rbl_handle h, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi,
                                      int64_t lda, double *Wlo, double *Whi, rbl_verify_report *report);

/* Encloses the eigenvalues of every matrix in A. W and V are complex even if A is real. Any two rectangles of W are
   disjoint, or are equal and adjacent. W[i] occurs counts[i] times, and holds exactly that many eigenvalues, with
   multiplicity. The matching columns of V enclose a basis of their invariant subspace. `counts` is in host memory. Pass
   null for it, or for both ends of V, to leave that output out. */
RBL_API rbl_status rbl_dgeev_verified(rbl_handle h, int64_t n, const double *Alo, const double *Ahi, int64_t lda,
                                      void *Wlo, void *Whi, void *Vlo, void *Vhi, int64_t ldv, int64_t *counts,
                                      rbl_verify_report *report);
RBL_API rbl_status rbl_zgeev_verified(rbl_handle h, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                                      void *Wlo, void *Whi, void *Vlo, void *Vhi, int64_t ldv, int64_t *counts,
                                      rbl_verify_report *report);

/* Proves every Hermitian matrix in B positive definite, and encloses the eigenvalues of A x = lambda B x in rising
   order. A null B is the identity. Unless both ends of X are null, X encloses a matrix with X^H B X = I whose columns
   are eigenvectors, or for a cluster a basis of its invariant subspace. A cluster is a run of eigenvalues that the
   proof could not separate, and counts[i] is the size of the cluster of eigenvalue i. The counts are on the host, and
   may be null. */
RBL_API rbl_status rbl_dsygv_verified(rbl_handle h, rbl_fill uplo, int64_t n, const double *Alo, const double *Ahi,
                                      int64_t lda, const double *Blo, const double *Bhi, int64_t ldb, double *Wlo,
                                      double *Whi, double *Xlo, double *Xhi, int64_t ldx, int64_t *counts,
                                      rbl_verify_report *report);
RBL_API rbl_status rbl_zhegv_verified(rbl_handle h, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi,
                                      int64_t lda, const void *Blo, const void *Bhi, int64_t ldb, double *Wlo,
                                      double *Whi, void *Xlo, void *Xhi, int64_t ldx, int64_t *counts,
                                      rbl_verify_report *report);

/* Proves that exactly `count` eigenvalues of A x = lambda B x are less than T, with multiplicity. A null B is the
   identity. The count is written on the host, and RBL_NOT_VERIFIED makes it -1. */
RBL_API rbl_status rbl_dsycount_verified(rbl_handle h, rbl_fill uplo, int64_t n, const double *Alo, const double *Ahi,
                                         int64_t lda, const double *Blo, const double *Bhi, int64_t ldb,
                                         const double *Tlo, const double *Thi, int64_t *count,
                                         rbl_verify_report *report);
RBL_API rbl_status rbl_zhecount_verified(rbl_handle h, rbl_fill uplo, int64_t n, const void *Alo, const void *Ahi,
                                         int64_t lda, const void *Blo, const void *Bhi, int64_t ldb,
                                         const double *Tlo, const double *Thi, int64_t *count,
                                         rbl_verify_report *report);

/* Encloses the min(m, n) singular values of every matrix in A, in falling order. The first is the 2-norm. */
RBL_API rbl_status rbl_dgesvd_verified(rbl_handle h, int64_t m, int64_t n, const double *Alo, const double *Ahi,
                                       int64_t lda, double *Slo, double *Shi, rbl_verify_report *report);
RBL_API rbl_status rbl_zgesvd_verified(rbl_handle h, int64_t m, int64_t n, const void *Alo, const void *Ahi,
                                       int64_t lda, double *Slo, double *Shi, rbl_verify_report *report);

/* The determinant of every matrix in A, singular or not, is between Dlo 2^exponent and Dhi 2^exponent. The exponent is
   written on the host. It is chosen so that |Dlo| and |Dhi| are about 1 or less, which avoids overflow. */
RBL_API rbl_status rbl_ddet_verified(rbl_handle h, int64_t n, const double *Alo, const double *Ahi, int64_t lda,
                                     double *Dlo, double *Dhi, int64_t *exponent, rbl_verify_report *report);
RBL_API rbl_status rbl_zdet_verified(rbl_handle h, int64_t n, const void *Alo, const void *Ahi, int64_t lda,
                                     void *Dlo, void *Dhi, int64_t *exponent, rbl_verify_report *report);

/* Proves that every matrix in the sparse A is nonsingular, and encloses every solution of A X = B. */
RBL_API rbl_status rbl_dcsrsv_verified(rbl_handle h, int64_t n, int64_t nrhs, int64_t nnz, const double *Alo,
                                       const double *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const double *Blo, const double *Bhi, int64_t ldb,
                                       double *Xlo, double *Xhi, int64_t ldx, rbl_verify_report *report);
RBL_API rbl_status rbl_zcsrsv_verified(rbl_handle h, int64_t n, int64_t nrhs, int64_t nnz, const void *Alo,
                                       const void *Ahi, rbl_index_type index_type, const void *row_ptr,
                                       const void *col_ind, const void *Blo, const void *Bhi, int64_t ldb, void *Xlo,
                                       void *Xhi, int64_t ldx, rbl_verify_report *report);

/* Proves that every symmetric or Hermitian matrix in the sparse A is positive definite. It uses one triangle, and
   ignores the imaginary parts of the diagonal. If it proves that none of them is, it sets `disproved` in the report. */
RBL_API rbl_status rbl_dcsr_posdef_verified(rbl_handle h, rbl_fill uplo, int64_t n, int64_t nnz, const double *Alo,
                                            const double *Ahi, rbl_index_type index_type, const void *row_ptr,
                                            const void *col_ind, rbl_verify_report *report);
RBL_API rbl_status rbl_zcsr_posdef_verified(rbl_handle h, rbl_fill uplo, int64_t n, int64_t nnz, const void *Alo,
                                            const void *Ahi, rbl_index_type index_type, const void *row_ptr,
                                            const void *col_ind, rbl_verify_report *report);

/* Proves B positive definite, and that exactly `count` eigenvalues of A x = lambda B x are less than T, with
   multiplicity. A and B are Hermitian and share one pattern, and a null B is the identity. The count is written on the
   host, and RBL_NOT_VERIFIED makes it -1. */
RBL_API rbl_status rbl_dcsr_count_verified(rbl_handle h, rbl_fill uplo, int64_t n, int64_t nnz, const double *Alo,
                                           const double *Ahi, const double *Blo, const double *Bhi,
                                           rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                           const double *Tlo, const double *Thi, int64_t *count,
                                           rbl_verify_report *report);
RBL_API rbl_status rbl_zcsr_count_verified(rbl_handle h, rbl_fill uplo, int64_t n, int64_t nnz, const void *Alo,
                                           const void *Ahi, const void *Blo, const void *Bhi,
                                           rbl_index_type index_type, const void *row_ptr, const void *col_ind,
                                           const double *Tlo, const double *Thi, int64_t *count,
                                           rbl_verify_report *report);

#endif
