/* Sparse factorizations from SuiteSparse, which is loaded when a call first needs it. No proof trusts them. A breakdown
   does not fail the call, but a missing library or a lack of memory does.

   Each factors the midpoints of a matrix that end_assembly made. The factors point into that matrix and into
   temporaries of their own, so free them before releasing either. */
#ifndef RBL_VERIFY_APPROXIMATE_SUITESPARSE_H
#define RBL_VERIFY_APPROXIMATE_SUITESPARSE_H

#include "verify/sparse/matrix.h"

/* F and the diagonal of signs J, where F J F^T is about P (M - s I) P^T. Row i of the permuted matrix is row order[i]
   of M. Supernode k has the columns of F from first_columns[k] on, and the rows that are listed from
   rows[row_starts[k]] on. Its entries are a dense matrix at values[value_starts[k]]. Each of the three lists has one
   more number, for the end of the last supernode. */
typedef struct {
    int64_t n, supernodes, row_count, value_count;
    const int64_t *order, *first_columns, *row_starts, *value_starts, *rows;
    const double *values;
    const bool *is_negative; /* for each column, whether J has -1 there; null if none does */
} supernodal_factor;

/* CHOLMOD's factorization of a symmetric matrix, at one shift after another. */
typedef struct symmetric_factors symmetric_factors;

typedef enum {
    CHOLESKY,
    LDL,         /* with signs, and no pivoting */
    LDL_IN_ORDER /* the same, in the order that the matrix already has */
} symmetric_kind;

/* Chooses an elimination order, and fails the call if the factors would not fit in memory. Returns null if the call
   fails. */
symmetric_factors *analyze_symmetric(rbl_call *call, const rbl_sparse *m, symmetric_kind kind);

/* Returns whether m - shift I was factored to the end. */
bool factor_symmetric(rbl_call *call, symmetric_factors *factors, double shift);

/* The shift of the latest factorization, or NaN if there is none or it broke down. The next two functions need a
   complete factorization. */
double shift_of(const symmetric_factors *factors);
supernodal_factor supernodes_of(const symmetric_factors *factors);
void solve_by_cholesky(rbl_call *call, symmetric_factors *factors, double *x);

void free_symmetric(symmetric_factors *factors); /* ignores null */

/* UMFPACK's factorization of a square matrix. */
typedef struct lu_factors lu_factors;

/* In order from the least fill to the most stable. An M-matrix needs no pivoting. */
typedef enum { NO_PIVOTING, THRESHOLD_PIVOTING, PARTIAL_PIVOTING } pivoting;

/* Returns null if a pivot is zero, or the call fails. */
lu_factors *factor_sparse_lu(rbl_call *call, const rbl_sparse *a, pivoting way);
void solve_by_lu(rbl_call *call, const lu_factors *factors, rbl_op op, double *x);

/* Pivot k is in row rows[k] and column columns[k]. */
void list_pivots(rbl_call *call, const lu_factors *factors, int64_t *rows, int64_t *columns);

void free_lu(lu_factors *factors); /* ignores null */

/* For the two files that call SuiteSparse. */

typedef enum { CHOLMOD_LIBRARY, UMFPACK_LIBRARY } suitesparse_library;

/* The address of a routine. If there is none, this fails the call. */
void *suitesparse_routine(rbl_call *call, suitesparse_library library, const char *name);

const double *midpoints_of(rbl_call *call, const rbl_sparse *a);

#endif
