#include "tables.h"

#define PATTERN(rows) "index_type in.indices:row_ptr[" rows "] in.indices:col_ind[nnz] "
#define MV_PATTERN PATTERN("m+1")
#define MM_PATTERN PATTERN("m+1|k+1@transa")

const char sparse_preamble[] =
    "#include <roundblas/interval.h>\n"
    "\n"
    "/* A matrix in compressed sparse rows (CSR) has nnz stored entries. Row i has entries row_ptr[i] to\n"
    "   row_ptr[i + 1] - 1, and entry e has the value A[e] and the column col_ind[e]. All indices count from\n"
    "   zero. The entries of a row may come in any order, and repeated ones stand for their exact sum. Every call\n"
    "   checks the indices. */\n"
    "\n"
    "/* Whether row_ptr and col_ind hold int32_t or int64_t. */\n"
    "typedef enum { RBL_INDEX_32 = 32, RBL_INDEX_64 = 64 } rbl_index_type;\n";

const routine_row sparse_routines[] = {
    {"csrmv", "sdcz", "rbl_csrmv",
     "trans m n nnz in:alpha in:A[nnz] " MV_PATTERN "in:x[n|m@trans] incx in:beta inout:y[m|n@trans] incy",
     "y = alpha op(A) x + beta y, where A is m by n", OFFERS_ONCE},
    {"csrmm", "sdcz", "rbl_csrmm",
     "transa transb m n k nnz in:alpha in:A[nnz] " MM_PATTERN "in:B[k,n|n,k@transb] ldb in:beta inout:C[m,n] ldc",
     "C = alpha op(A) op(B) + beta C, where op(A) is m by k, and B and C are dense", OFFERS_ONCE},
    {"csrmv_interval", "sdcz", "rbl_interval_csrmv",
     "method trans m n nnz in:alpha in:Alo,Ahi?[nnz] " MV_PATTERN
     "in:xlo,xhi?[n|m@trans] incx in:beta inout:ylo,yhi[m|n@trans] incy",
     "y encloses alpha op(A) x + beta y", NO_MODE},
    {"csrmm_interval", "sdcz", "rbl_interval_csrmm",
     "method transa transb m n k nnz in:alpha in:Alo,Ahi?[nnz] " MM_PATTERN
     "in:Blo,Bhi?[k,n|n,k@transb] ldb in:beta inout:Clo,Chi[m,n] ldc",
     "C encloses alpha op(A) op(B) + beta C", NO_MODE},
    {"csr_transpose", "sdcz", "rbl_csr_transpose",
     "m n nnz in:A[nnz] " MV_PATTERN "out:AT[nnz] out.indices:AT_row_ptr[n+1] out.indices:AT_col_ind[nnz]",
     "AT = A^T. A product with AT gives the same bits as one with A and RBL_OP_T, and is faster", NO_MODE},
    {0},
};
