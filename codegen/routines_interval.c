#include "tables.h"

#define X "in:xlo,xhi?[n] incx "
#define Y "in:ylo,yhi?[n] incy "
#define NEW_Y "out:ylo,yhi[n] incy"
#define NEW_Z "out:zlo,zhi[n] incz"
#define A_TO_B "m n in:Alo,Ahi?[m,n] lda out:Blo,Bhi[m,n] ldb"

const char interval_preamble[] =
    "/* An interval operand is two arrays, its lower and its upper ends, with one increment or leading dimension.\n"
    "   If an input's upper array is null, the input is a point: an ordinary number. A complex interval is a\n"
    "   rectangle, whose arrays hold its lower left and upper right corners. \"z encloses x + y\" means that z\n"
    "   contains the exact sum for every choice of members of x and y.\n"
    "   Ends may be infinite, but each interval must contain a real number. So a NaN, lower > upper, lower = inf\n"
    "   or upper = -inf is an error. The message names the entry, and nothing is written. These calls wait for\n"
    "   the handle's stream. An int result is always written on the host. */\n"
    "\n"
    "/* How an interval routine computes. A method takes the place of a rounding mode, and must never be or-ed\n"
    "   onto one: RBL_UP | RBL_TIGHT equals RBL_DOWN. For the tightest bound from a BLAS routine, use RBL_ONCE. */\n"
    "typedef enum {\n"
    "    RBL_FAST = 0, /* by midpoints and radii: as fast as a few gemms, and up to 1.5 times too wide */\n"
    "    RBL_TIGHT = 1 /* by end points: slower and narrower. A product of two points is rounded once */\n"
    "} rbl_method;\n"
    "\n"
    "/* The largest column sum of moduli, the largest row sum, the Frobenius norm, and the largest singular\n"
    "   value. */\n"
    "typedef enum { RBL_NORM_1 = 0, RBL_NORM_INFINITY = 1, RBL_NORM_FROBENIUS = 2, RBL_NORM_2 = 3 } rbl_norm;\n";

const routine_row interval_routines[] = {
    {"dot_interval", "sdot_interval ddot_interval cdotu_interval zdotu_interval", "rbl_interval_dot RBL_OP_T",
     "method n " X Y "out:lower,upper", "Encloses x^T y", NO_MODE},
    {"dotc_interval", "cz", "rbl_interval_dot RBL_OP_C", "method n " X Y "out:lower,upper", "Encloses x^H y", NO_MODE},
    {"gemv_interval", "sdcz", "rbl_interval_gemv",
     "method trans m n in:alpha in:Alo,Ahi?[m,n] lda in:xlo,xhi?[n|m@trans] incx in:beta inout:ylo,yhi[m|n@trans] incy",
     "y encloses alpha op(A) x + beta y", NO_MODE},
    {"gemm_interval", "sdcz", "rbl_interval_gemm",
     "method transa transb m n k in:alpha in:Alo,Ahi?[m,k|k,m@transa] lda in:Blo,Bhi?[k,n|n,k@transb] ldb in:beta "
     "inout:Clo,Chi[m,n] ldc",
     "C encloses alpha op(A) op(B) + beta C. alpha and beta are finite points", NO_MODE},
    {"gemm_batched_interval", "sdcz", "rbl_interval_gemm_batched",
     "method transa transb m n k in:alpha in.list:Alo,Ahi?[m,k|k,m@transa] lda in.list:Blo,Bhi?[k,n|n,k@transb] ldb "
     "in:beta inout.list:Clo,Chi[m,n] ldc batch_count",
     "The interval gemm on each member of a batch, given by arrays of pointers", NO_MODE},
    {"gemm_strided_batched_interval", "sdcz", "rbl_interval_gemm_strided_batched",
     "method transa transb m n k in:alpha in:Alo,Ahi?[m,k|k,m@transa] lda stride_a in:Blo,Bhi?[k,n|n,k@transb] ldb "
     "stride_b in:beta inout:Clo,Chi[m,n] ldc stride_c batch_count",
     "The interval gemm on each member of a batch, whose members are a fixed stride apart", NO_MODE},
    {"gemm_midrad_interval", "dz", "rbl_interval_gemm_midrad",
     "transa transb m n k in:Amid[m,k|k,m@transa] lda in.real:Arad?[m,k|k,m@transa] ldar in:Bmid[k,n|n,k@transb] ldb "
     "in.real:Brad?[k,n|n,k@transb] ldbr out:Cmid[m,n] ldc out.real:Crad[m,n] ldcr",
     "|op(A) op(B) - Cmid| <= Crad in each entry, whenever |A - Amid| <= Arad and |B - Bmid| <= Brad. The radii are "
     "real, so a complex entry is a disc. A null radius is zero",
     NO_MODE},

    {"add_interval", "sdcz", "rbl_interval_binary RBL_FORMULA_ADD", "n " X Y NEW_Z, "z encloses x + y", NO_MODE},
    {"sub_interval", "sdcz", "rbl_interval_binary RBL_FORMULA_SUBTRACT", "n " X Y NEW_Z, "z encloses x - y", NO_MODE},
    {"mul_interval", "sdcz", "rbl_interval_binary RBL_FORMULA_MULTIPLY", "n " X Y NEW_Z, "z encloses x y", NO_MODE},
    {"div_interval", "sdcz", "rbl_interval_binary RBL_FORMULA_DIVIDE", "n " X Y NEW_Z,
     "z encloses x / y for every nonzero member of y", NO_MODE},
    {"sqrt_interval", "sdcz", "rbl_interval_sqrt", "n " X NEW_Y,
     "y encloses the principal square root of x. A real x must have no negative member", NO_MODE},
    {"max_interval", "sd", "rbl_interval_binary RBL_FORMULA_MAXIMUM", "n " X Y NEW_Z,
     "z = the range of max(x, y) in each entry", NO_MODE},
    {"min_interval", "sd", "rbl_interval_binary RBL_FORMULA_MINIMUM", "n " X Y NEW_Z,
     "z = the range of min(x, y) in each entry", NO_MODE},
    {"hull_interval", "sdcz", "rbl_interval_binary RBL_FORMULA_HULL", "n " X Y NEW_Z,
     "z = the narrowest interval that contains x and y", NO_MODE},
    {"intersect_interval", "sdcz", "rbl_interval_intersect", "n " X Y NEW_Z " out.flag:empty",
     "z = the intersection of x and y. *empty is set to 1 if some entry is empty, and otherwise to 0. An empty entry "
     "has lower > upper",
     NO_MODE},
    {"inflate_interval", "sdcz", "rbl_interval_inflate", "n in.real:relative,absolute " X NEW_Y,
     "y encloses x + [-d, d], where d = relative radius(x) + absolute", NO_MODE},

    {"cumsum_interval", "sdcz", "rbl_interval_running RBL_FORMULA_ADD", A_TO_B,
     "B encloses the running sums down each column of A", NO_MODE},
    {"cumprod_interval", "sdcz", "rbl_interval_running RBL_FORMULA_MULTIPLY", A_TO_B,
     "B encloses the running products down each column of A", NO_MODE},

    {"to_midrad_interval", "sdcz", "rbl_interval_to_midrad", "n " X "out:mid,rad[n] incy",
     "Finds a finite member mid of x, and a radius rad such that mid +- rad contains x. For complex types, rad has one "
     "radius for the real part and one for the imaginary part",
     NO_MODE},
    {"from_midrad_interval", "sdcz", "rbl_interval_from_midrad", "n in:mid,rad[n] incx " NEW_Y, "y encloses mid +- rad",
     NO_MODE},
    {"mag_interval", "smag_interval dmag_interval scmag_interval dzmag_interval",
     "rbl_interval_size RBL_FORMULA_MAGNITUDE", "n " X "out.real:y[n] incy",
     "The magnitude: y >= the modulus of every member of x", NO_MODE},
    {"mig_interval", "smig_interval dmig_interval scmig_interval dzmig_interval",
     "rbl_interval_size RBL_FORMULA_MIGNITUDE", "n " X "out.real:y[n] incy",
     "The mignitude: 0 <= y <= the modulus of every member of x", NO_MODE},

    {"subset_interval", "sdcz", "rbl_interval_compare RBL_FORMULA_SUBSET", "n " X Y "out.flag:result",
     "*result is 1 if every entry of x is contained in that of y, and otherwise 0", NO_MODE},
    {"interior_interval", "sdcz", "rbl_interval_compare RBL_FORMULA_INTERIOR", "n " X Y "out.flag:result",
     "*result is 1 if ylo < xlo and xhi < yhi in every entry, so that x is bounded and in the interior of y, and "
     "otherwise 0",
     NO_MODE},
    {"disjoint_interval", "sdcz", "rbl_interval_compare RBL_FORMULA_DISJOINT", "n " X Y "out.flag:result",
     "*result is 1 if some entry of x is disjoint from that of y, so that no vector is in both, and otherwise 0",
     NO_MODE},

    {"norm_interval", "snorm_interval dnorm_interval scnorm_interval dznorm_interval", "rbl_interval_norm",
     "method norm m n in:Alo,Ahi?[m,n] lda in.real:u?[m] in.real:v?[n] out.real:result",
     "*result >= the norm of diag(u)^-1 A diag(v) for every member of A. The weights u and v are positive, and a null "
     "vector stands for all ones. "
     "The method matters only to the 2-norm",
     NO_MODE},
    {"weighted_norm_interval",
     "sweighted_norm_interval dweighted_norm_interval scweighted_norm_interval dzweighted_norm_interval",
     "rbl_interval_weighted_norm",
     "method norm m n in:Alo,Ahi?[m,n] lda in.real:ulo?,uhi?[m] in.real:vlo?,vhi?[n] out.real:result",
     "*result >= the norm of diag(u) A diag(v)^-1 for every member of A, u and v. The weights are positive "
     "intervals, and a vector that is null at both ends stands for all ones",
     NO_MODE},
    {0},
};
