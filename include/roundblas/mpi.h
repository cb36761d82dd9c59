/* Generated from codegen/routines_mpi.c. Do not edit. */
/* clang-format off */
/* Sums, products and norms across MPI ranks, in libroundblas_mpi. */
#ifndef ROUNDBLAS_MPI_H
#define ROUNDBLAS_MPI_H

#include <roundblas/types.h>

#include <mpi.h>
#include <roundblas/interval.h>

/* Every rank of the communicator, or of the descriptors' BLACS grid, makes the same call with a handle of
   its own. If one rank fails, all return its status and its message. A vector argument is this rank's share
   of the whole vector. A matrix is given as in ScaLAPACK: this rank's blocks, the row and column at which
   the operand starts (counted from 1), and a descriptor of nine integers in host memory. These calls wait
   for the handle's stream. */

/* The sum of every rank's x[i], on every rank. Takes RBL_ONCE. */
RBL_API rbl_status rbl_ssum_mpi(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *result,
                                MPI_Comm comm);
RBL_API rbl_status rbl_dsum_mpi(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx,
                                double *result, MPI_Comm comm);
RBL_API rbl_status rbl_csum_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result,
                                MPI_Comm comm);
RBL_API rbl_status rbl_zsum_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result,
                                MPI_Comm comm);

/* The sum of every rank's x[i] y[i], on every rank. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sdot_mpi(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                                int64_t incy, float *result, MPI_Comm comm);
RBL_API rbl_status rbl_ddot_mpi(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx,
                                const double *y, int64_t incy, double *result, MPI_Comm comm);
RBL_API rbl_status rbl_cdotu_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                                 int64_t incy, void *result, MPI_Comm comm);
RBL_API rbl_status rbl_zdotu_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                                 int64_t incy, void *result, MPI_Comm comm);

/* The sum of every rank's conj(x[i]) y[i], on every rank. Takes RBL_ONCE. */
RBL_API rbl_status rbl_cdotc_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                                 int64_t incy, void *result, MPI_Comm comm);
RBL_API rbl_status rbl_zdotc_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y,
                                 int64_t incy, void *result, MPI_Comm comm);

/* The Euclidean norm of all the ranks' shares together, on every rank. Takes RBL_ONCE. */
RBL_API rbl_status rbl_snrm2_mpi(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *result,
                                 MPI_Comm comm);
RBL_API rbl_status rbl_dnrm2_mpi(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx,
                                 double *result, MPI_Comm comm);
RBL_API rbl_status rbl_scnrm2_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, float *result,
                                  MPI_Comm comm);
RBL_API rbl_status rbl_dznrm2_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx,
                                  double *result, MPI_Comm comm);

/* y[i] = the sum of x[i] over the ranks, which all give the same n. y may be x. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sallreduce_mpi(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *y,
                                      int64_t incy, MPI_Comm comm);
RBL_API rbl_status rbl_dallreduce_mpi(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx,
                                      double *y, int64_t incy, MPI_Comm comm);
RBL_API rbl_status rbl_callreduce_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y,
                                      int64_t incy, MPI_Comm comm);
RBL_API rbl_status rbl_zallreduce_mpi(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y,
                                      int64_t incy, MPI_Comm comm);

/* C = alpha op(A) op(B) + beta C, with the arguments of ScaLAPACK's `p?gemm`. Takes RBL_ONCE. */
RBL_API rbl_status rbl_sgemm_mpi(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                 int64_t k, const float *alpha, const float *A, int64_t ia, int64_t ja,
                                 const int *desca, const float *B, int64_t ib, int64_t jb, const int *descb,
                                 const float *beta, float *C, int64_t ic, int64_t jc, const int *descc);
RBL_API rbl_status rbl_dgemm_mpi(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                 int64_t k, const double *alpha, const double *A, int64_t ia, int64_t ja,
                                 const int *desca, const double *B, int64_t ib, int64_t jb, const int *descb,
                                 const double *beta, double *C, int64_t ic, int64_t jc, const int *descc);
RBL_API rbl_status rbl_cgemm_mpi(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                 int64_t k, const void *alpha, const void *A, int64_t ia, int64_t ja,
                                 const int *desca, const void *B, int64_t ib, int64_t jb, const int *descb,
                                 const void *beta, void *C, int64_t ic, int64_t jc, const int *descc);
RBL_API rbl_status rbl_zgemm_mpi(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                                 int64_t k, const void *alpha, const void *A, int64_t ia, int64_t ja,
                                 const int *desca, const void *B, int64_t ib, int64_t jb, const int *descb,
                                 const void *beta, void *C, int64_t ic, int64_t jc, const int *descc);

/* C encloses alpha op(A) op(B) + beta C. The two ends of a matrix share its descriptor. */
RBL_API rbl_status rbl_sgemm_interval_mpi(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                          int64_t n, int64_t k, const float *alpha, const float *Alo,
                                          const float *Ahi, int64_t ia, int64_t ja, const int *desca,
                                          const float *Blo, const float *Bhi, int64_t ib, int64_t jb,
                                          const int *descb, const float *beta, float *Clo, float *Chi, int64_t ic,
                                          int64_t jc, const int *descc);
RBL_API rbl_status rbl_dgemm_interval_mpi(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                          int64_t n, int64_t k, const double *alpha, const double *Alo,
                                          const double *Ahi, int64_t ia, int64_t ja, const int *desca,
                                          const double *Blo, const double *Bhi, int64_t ib, int64_t jb,
                                          const int *descb, const double *beta, double *Clo, double *Chi, int64_t ic,
                                          int64_t jc, const int *descc);
RBL_API rbl_status rbl_cgemm_interval_mpi(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                          int64_t n, int64_t k, const void *alpha, const void *Alo, const void *Ahi,
                                          int64_t ia, int64_t ja, const int *desca, const void *Blo, const void *Bhi,
                                          int64_t ib, int64_t jb, const int *descb, const void *beta, void *Clo,
                                          void *Chi, int64_t ic, int64_t jc, const int *descc);
RBL_API rbl_status rbl_zgemm_interval_mpi(rbl_handle h, rbl_method method, rbl_op transa, rbl_op transb, int64_t m,
                                          int64_t n, int64_t k, const void *alpha, const void *Alo, const void *Ahi,
                                          int64_t ia, int64_t ja, const int *desca, const void *Blo, const void *Bhi,
                                          int64_t ib, int64_t jb, const int *descb, const void *beta, void *Clo,
                                          void *Chi, int64_t ic, int64_t jc, const int *descc);

/* *result >= the 1-norm, the infinity-norm or the Frobenius norm of every member of A, on every rank. */
RBL_API rbl_status rbl_snorm_interval_mpi(rbl_handle h, rbl_norm norm, int64_t m, int64_t n, const float *Alo,
                                          const float *Ahi, int64_t ia, int64_t ja, const int *desca, float *result);
RBL_API rbl_status rbl_dnorm_interval_mpi(rbl_handle h, rbl_norm norm, int64_t m, int64_t n, const double *Alo,
                                          const double *Ahi, int64_t ia, int64_t ja, const int *desca, double *result);
RBL_API rbl_status rbl_scnorm_interval_mpi(rbl_handle h, rbl_norm norm, int64_t m, int64_t n, const void *Alo,
                                           const void *Ahi, int64_t ia, int64_t ja, const int *desca, float *result);
RBL_API rbl_status rbl_dznorm_interval_mpi(rbl_handle h, rbl_norm norm, int64_t m, int64_t n, const void *Alo,
                                           const void *Ahi, int64_t ia, int64_t ja, const int *desca, double *result);

#endif
