#include "tables.h"

const char tensor_core_preamble[] =
    "#include <roundblas/formats.h>\n"
    "\n"
    "/* A model of a tensor core. In one step, it adds a block of exact products to the running sum. It truncates\n"
    "   each product, and the running sum, to `alignment_bits` bits below the largest exponent among them. Then\n"
    "   it adds them exactly, and rounds the total to the accumulator's format. */\n"
    "typedef struct {\n"
    "    rbl_float_format input;       /* of A and B; it must fit in binary32 */\n"
    "    rbl_float_format accumulator; /* of C; it must fit in binary32, and have infinities */\n"
    "    int32_t block;                /* the products in one step: 1 to 32 */\n"
    "    int32_t alignment_bits;       /* 0 to 44 */\n"
    "    int32_t floor;                /* a largest exponent below this is raised to it */\n"
    "    rbl_round mode;               /* of the total: RBL_TOWARD_ZERO or RBL_NEAREST */\n"
    "} rbl_tensor_core;\n"
    "\n"
    "/* Gives the model of a card: \"volta\", \"ampere\", \"ada\", \"hopper\" or \"blackwell\". The input format is\n"
    "   binary16, bfloat16 or tf32, but only binary16 for \"volta\". The accumulator is binary32, or may be\n"
    "   binary16 if the input is. After a failure, rbl_last_error(NULL) says why. */\n"
    "RBL_API rbl_status rbl_tensor_core_of(const char *card, const rbl_float_format *input,\n"
    "                                      const rbl_float_format *accumulator, rbl_tensor_core *model);\n";

const routine_row tensor_core_routines[] = {
    {"gemm_tensor_core", "sd", "rbl_tensor_core_gemm",
     "in.model:model transa transb m n k in:A[m,k|k,m@transa] lda in:B[k,n|n,k@transb] ldb inout:C[m,n] ldc",
     "C = op(A) op(B) + C, as the model computes it, block after block. Each entry must be a number of its format",
     NO_MODE},
    {0},
};
