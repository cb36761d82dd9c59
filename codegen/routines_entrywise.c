#include "tables.h"

const routine_row entrywise_routines[] = {
    {"add", "sdcz", "rbl_binary RBL_MAP_ADD", "n in:x[n] incx in:y[n] incy out:z[n] incz", "z = x + y", OFFERS_ONCE},
    {"sub", "sdcz", "rbl_binary RBL_MAP_SUBTRACT", "n in:x[n] incx in:y[n] incy out:z[n] incz", "z = x - y",
     OFFERS_ONCE},
    {"mul", "sdcz", "rbl_binary RBL_MAP_MULTIPLY", "n in:x[n] incx in:y[n] incy out:z[n] incz", "z = x y", OFFERS_ONCE},
    {"div", "sdcz", "rbl_binary RBL_MAP_DIVIDE", "n in:x[n] incx in:y[n] incy out:z[n] incz", "z = x / y",
     OFFERS_REAL_ONCE},
    {"sqrt", "sdcz", "rbl_unary RBL_MAP_ROOT", "n in:x[n] incx out:y[n] incy", "y = the square root of x",
     OFFERS_REAL_ONCE},
    {"fma", "sdcz", "rbl_ternary RBL_MAP_FMA", "n in:x[n] incx in:y[n] incy in:z[n] incz out:w[n] incw", "w = x y + z",
     OFFERS_ONCE},
    {"abs", "- - scabs dzabs", "rbl_unary RBL_MAP_MODULUS", "n in:x[n] incx out.real:y[n] incy", "y = the modulus of x",
     OFFERS_ONCE},
    {"narrow", "dz", "rbl_unary RBL_MAP_NARROW", "n in:x[n] incx out.narrow:y[n] incy", "y = x, rounded to binary32",
     OFFERS_ONCE},
    {"geam", "sdcz", "rbl_geam",
     "transa transb m n in:alpha in:A[m,n|n,m@transa] lda in:beta in:B[m,n|n,m@transb] ldb out:C[m,n] ldc",
     "C = alpha op(A) + beta op(B)", OFFERS_ONCE},
    {"dgmm", "sdcz", "rbl_dgmm", "side m n in:A[m,n] lda in:x[m|n@side] incx out:C[m,n] ldc",
     "C = diag(x) A or A diag(x)", OFFERS_ONCE},
    {0},
};
