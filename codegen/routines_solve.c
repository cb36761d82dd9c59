#include "tables.h"

const routine_row solve_routines[] = {
    {"trsv", "sdcz", "rbl_trsv", "uplo trans diag n in:A[n,n] lda inout:x[n] incx",
     "Replaces x by the solution of op(A) solution = x", 0},
    {"tbsv", "sdcz", "rbl_tbsv", "uplo trans diag n k in:A[k+1,n] lda inout:x[n] incx", "trsv for a band matrix", 0},
    {"tpsv", "sdcz", "rbl_tpsv", "uplo trans diag n in:AP[packed] inout:x[n] incx", "trsv for a packed matrix", 0},
    {"trsm", "sdcz", "rbl_trsm", "side uplo trans diag m n in:alpha in:A[m,m|n,n@side] lda inout:B[m,n] ldb",
     "Replaces B by the solution X of op(A) X = alpha B or X op(A) = alpha B", 0},
    {0},
};
