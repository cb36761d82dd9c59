#include "tables.h"

const char stochastic_preamble[] =
    "/* Each routine is short for its counterpart in <roundblas/formats.h>, called with the type's own format,\n"
    "   RBL_STOCHASTIC and a new generator with this seed. Calls with the same seed use the same random numbers,\n"
    "   so give each call a different seed. */\n";

const routine_row stochastic_routines[] = {
    {"sum_stochastic", "sdcz", "rbl_stochastic_sum", "n in:x[n] incx out:result", "The sum of x[i]", SEEDED},
    {"dot_stochastic", "sdot_stochastic ddot_stochastic cdotu_stochastic zdotu_stochastic",
     "rbl_stochastic_dot RBL_OP_T", "n in:x[n] incx in:y[n] incy out:result", "The sum of x[i] y[i]", SEEDED},
    {"dotc_stochastic", "cz", "rbl_stochastic_dot RBL_OP_C", "n in:x[n] incx in:y[n] incy out:result",
     "The sum of conj(x[i]) y[i]", SEEDED},
    {"gemv_stochastic", "sdcz", "rbl_stochastic_gemv",
     "trans m n in:alpha in:A[m,n] lda in:x[n|m@trans] incx in:beta inout:y[m|n@trans] incy",
     "y = alpha op(A) x + beta y", SEEDED},
    {"gemm_stochastic", "sdcz", "rbl_stochastic_gemm",
     "transa transb m n k in:alpha in:A[m,k|k,m@transa] lda in:B[k,n|n,k@transb] ldb in:beta inout:C[m,n] ldc",
     "C = alpha op(A) op(B) + beta C", SEEDED},
    {0},
};
