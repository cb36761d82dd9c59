#include "tables.h"

const char formats_preamble[] =
    "/* Each routine works as its BLAS counterpart does, in the same order of operations, but takes an\n"
    "   rbl_arithmetic in place of the mode. The numbers are stored in float or double arrays. Except in a cast,\n"
    "   every input must already be a number of the format, or the call fails before it writes. The complex\n"
    "   routines refuse RBL_UP and RBL_DOWN. */\n"
    "\n"
    "/* Three more modes, which only an rbl_arithmetic accepts. */\n"
    "enum {\n"
    "    RBL_STOCHASTIC = 4, /* to either neighbour, with the probability that makes the mean error zero */\n"
    "    RBL_TIES_AWAY = 5,  /* to nearest, with ties away from zero */\n"
    "    RBL_ODD = 6         /* an inexact result goes to the neighbour whose last bit is 1 */\n"
    "};\n"
    "\n"
    "/* The flags of a format. */\n"
    "enum {\n"
    "    RBL_NO_SUBNORMALS = 32, /* a tiny result rounds to zero or to the least normal number */\n"
    "    RBL_NO_INFINITIES = 64, /* NaN takes the place of infinity */\n"
    "    RBL_TOP_IS_NAN = 128    /* the largest significand at the largest exponent is NaN, as in e4m3 */\n"
    "};\n"
    "\n"
    "/* A binary format: binary64, or one whose numbers all fit in binary32. */\n"
    "typedef struct {\n"
    "    int32_t precision;                  /* in bits, with the leading one; at least 2 */\n"
    "    int32_t min_exponent, max_exponent; /* of normal numbers, such as -14 and 15 for binary16 */\n"
    "    int32_t flags;\n"
    "} rbl_float_format;\n"
    "\n"
    "/* A source of random bits. Each stochastic call that succeeds adds 1 to `calls`, so that the next call\n"
    "   draws different bits. */\n"
    "typedef struct {\n"
    "    uint64_t seed, calls;\n"
    "} rbl_generator;\n"
    "\n"
    "/* The flags of an arithmetic. */\n"
    "enum {\n"
    "    RBL_UNFUSED = 256, /* axpy and the products round each product before they add it */\n"
    "    RBL_SATURATE = 512 /* overflow gives the largest finite number, so results are not bounds */\n"
    "};\n"
    "\n"
    "/* How a call computes. This struct and its generator must be in host memory. Only `format` is required:\n"
    "   zero selects the default of every other field. */\n"
    "typedef struct {\n"
    "    rbl_float_format format;      /* of the operands and the results, and by default of partial sums */\n"
    "    rbl_float_format accumulator; /* of the partial sums in sum, dot, gemv and gemm */\n"
    "    rbl_round mode;               /* one of the seven, or RBL_HANDLE_MODE */\n"
    "    int32_t flags;\n"
    "    int32_t random_bits;      /* used by each stochastic rounding: 1 to 24, by default 24 */\n"
    "    rbl_generator *generator; /* only stochastic rounding needs one */\n"
    "} rbl_arithmetic;\n"
    "\n"
    "/* Returns the format named \"binary64\", \"binary32\", \"tf32\", \"bfloat16\", \"binary16\", \"e5m2\" or "
    "\"e4m3\". Any\n"
    "   other name gives a precision of -1, which every routine refuses. */\n"
    "RBL_API rbl_float_format rbl_format_named(const char *name);\n";

#define ARITHMETIC "in.arithmetic:arithmetic "
#define UNARY ARITHMETIC "n in:x[n] incx out:y[n] incy"
#define BINARY ARITHMETIC "n in:x[n] incx in:y[n] incy out:z[n] incz"
#define INNER ARITHMETIC "n in:x[n] incx in:y[n] incy out:result"
#define GEMM ARITHMETIC "transa transb m n k in:alpha "

const routine_row formats_routines[] = {
    {"cast_format", "sd", "rbl_format_unary RBL_OPERATION_CAST", UNARY, "y = x, rounded to the format", NO_MODE},
    {"add_format", "sd", "rbl_format_binary RBL_OPERATION_ADD", BINARY, "z = x + y", NO_MODE},
    {"sub_format", "sd", "rbl_format_binary RBL_OPERATION_SUBTRACT", BINARY, "z = x - y", NO_MODE},
    {"mul_format", "sd", "rbl_format_binary RBL_OPERATION_MULTIPLY", BINARY, "z = x y", NO_MODE},
    {"div_format", "sd", "rbl_format_binary RBL_OPERATION_DIVIDE", BINARY, "z = x / y", NO_MODE},
    {"sqrt_format", "sd", "rbl_format_unary RBL_OPERATION_ROOT", UNARY, "y = the square root of x", NO_MODE},
    {"fma_format", "sd", "rbl_format_fma", ARITHMETIC "n in:x[n] incx in:y[n] incy in:z[n] incz out:w[n] incw",
     "w = x y + z", NO_MODE},
    {"axpy_format", "sdcz", "rbl_format_axpy", ARITHMETIC "n in:alpha in:x[n] incx inout:y[n] incy", "y = alpha x + y",
     NO_MODE},
    {"sum_format", "sdcz", "rbl_format_sum", ARITHMETIC "n in:x[n] incx out:result", "The sum of x[i]", NO_MODE},
    {"dot_format", "sdot_format ddot_format cdotu_format zdotu_format", "rbl_format_dot RBL_OP_T", INNER,
     "The sum of x[i] y[i]", NO_MODE},
    {"dotc_format", "cz", "rbl_format_dot RBL_OP_C", INNER, "The sum of conj(x[i]) y[i]", NO_MODE},
    {"gemv_format", "sdcz", "rbl_format_gemv",
     ARITHMETIC "trans m n in:alpha in:A[m,n] lda in:x[n|m@trans] incx in:beta inout:y[m|n@trans] incy",
     "y = alpha op(A) x + beta y", NO_MODE},
    {"gemm_format", "sdcz", "rbl_format_gemm",
     GEMM "in:A[m,k|k,m@transa] lda in:B[k,n|n,k@transb] ldb in:beta inout:C[m,n] ldc",
     "C = alpha op(A) op(B) + beta C", NO_MODE},
    {"gemm_batched_format", "sdcz", "rbl_format_gemm_batched",
     GEMM "in.list:A[m,k|k,m@transa] lda in.list:B[k,n|n,k@transb] ldb in:beta inout.list:C[m,n] ldc batch_count",
     "gemm on each member of a batch, given by three arrays of pointers", NO_MODE},
    {"gemm_strided_batched_format", "sdcz", "rbl_format_gemm_strided_batched",
     GEMM "in:A[m,k|k,m@transa] lda stride_a in:B[k,n|n,k@transb] ldb stride_b in:beta inout:C[m,n] ldc stride_c "
          "batch_count",
     "gemm on each member of a batch, whose members are a fixed stride apart", NO_MODE},
    {0},
};
