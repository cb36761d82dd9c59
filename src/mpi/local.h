/* A rank's own work, done by calling the public routines on its handle and in the call's type. Scalars are on the host,
   and the workspace limit is what the call has left. Once the call has failed, these functions do nothing. */
#ifndef RBL_MPI_LOCAL_H
#define RBL_MPI_LOCAL_H

#include "runtime/arguments.h"

#include <roundblas/interval.h>

/* The handle's latest message, without the routine's name. */
const char *rbl_cause_of_failure(rbl_handle h);

/* These read and write a scalar through a caller's pointer, in either pointer mode. Only the first checks the
   pointer. */
rbl_scalar rbl_fetch_scalar(rbl_call *call, const char *name, const void *pointer);
void rbl_deliver_scalar(rbl_call *call, void *pointer, rbl_type type, const double *parts);

/* Copies a matrix from the GPU. */
void rbl_local_get_matrix(rbl_call *call, int64_t rows, int64_t cols, const void *from, int64_t ld, void *to);

/* Copies between vectors on either side. */
void rbl_local_copy(rbl_call *call, int64_t n, const void *x, int64_t incx, void *y, int64_t incy);

void rbl_local_sum(rbl_call *call, rbl_round mode, int64_t n, const void *x, int64_t incx, void *result);
void rbl_local_dot(rbl_call *call, rbl_round mode, rbl_op op, int64_t n, const void *x, int64_t incx, const void *y,
                   int64_t incy, void *result);

/* The same plus an addend, rounded once, for n > 0. */
void rbl_local_dot_plus(rbl_call *call, rbl_round mode, rbl_op op, int64_t n, const rbl_scalar *addend, const void *x,
                        int64_t incx, const void *y, int64_t incy, void *result);

void rbl_local_nrm2(rbl_call *call, rbl_round mode, rbl_type type, int64_t n, const void *x, int64_t incx,
                    void *result);

/* Upper bounds of the moduli of n contiguous intervals. */
void rbl_local_magnitudes(rbl_call *call, int64_t n, const void *lo, const void *hi, void *magnitudes);

/* sums = op(A) ones, or that plus sums, for a real A without gaps. */
void rbl_local_line_sums(rbl_call *call, rbl_round mode, rbl_op op, int64_t rows, int64_t cols, const void *A,
                         const void *ones, bool adds, void *sums);

/* A point has no upper end. */
typedef struct {
    void *ends[2];
    int64_t ld;
    rbl_op op;
} rbl_local_matrix;

/* c = alpha op(a) op(b) + beta c: of points in the mode, or of intervals by the method. */
typedef struct {
    bool encloses;
    rbl_round mode;
    rbl_method method;
    int64_t m, n, k;
    rbl_scalar alpha, beta;
    rbl_local_matrix a, b, c;
} rbl_local_product;

void rbl_local_multiply(rbl_call *call, const rbl_local_product *product);

/* Waits for the handle's stream, and takes any failure of its work. */
void rbl_local_wait(rbl_call *call);

#endif
