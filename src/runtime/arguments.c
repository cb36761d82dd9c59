/* Checks options and sizes. */
#include "runtime/arguments.h"

void rbl_check_leading(rbl_call *call, const char *name, int64_t ld, int64_t rows) {
    if (ld < rbl_max(rows, 1))
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s = %" PRId64 " is less than %" PRId64, name, ld, rbl_max(rows, 1));
}

void rbl_check_increment(rbl_call *call, const char *name, int64_t increment) {
    if (increment == 0)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s is zero", name);
}

static void check_option(rbl_call *call, const char *name, int value, int last, const char *choices) {
    if (value < 0 || value > last)
        rbl_fail(call, RBL_INVALID_ARGUMENT, "%s = %d is not %s", name, value, choices);
}

void rbl_check_op(rbl_call *call, const char *name, rbl_op op) {
    check_option(call, name, (int)op, RBL_OP_C, "RBL_OP_N, RBL_OP_T or RBL_OP_C");
}

void rbl_check_fill(rbl_call *call, rbl_fill uplo) {
    check_option(call, "uplo", (int)uplo, RBL_FILL_UPPER, "RBL_FILL_LOWER or RBL_FILL_UPPER");
}

void rbl_check_side(rbl_call *call, rbl_side side) {
    check_option(call, "side", (int)side, RBL_SIDE_RIGHT, "RBL_SIDE_LEFT or RBL_SIDE_RIGHT");
}

void rbl_check_diag(rbl_call *call, rbl_diag diag) {
    check_option(call, "diag", (int)diag, RBL_DIAG_UNIT, "RBL_DIAG_NON_UNIT or RBL_DIAG_UNIT");
}

void rbl_check_gemm(rbl_call *call, rbl_op transa, rbl_op transb, int64_t m, int64_t n, int64_t k, int64_t lda,
                    int64_t ldb, int64_t ldc) {
    rbl_check_op(call, "transa", transa);
    rbl_check_op(call, "transb", transb);
    rbl_check_size(call, "m", m);
    rbl_check_size(call, "n", n);
    rbl_check_size(call, "k", k);
    rbl_check_leading(call, "lda", lda, transa == RBL_OP_N ? m : k);
    rbl_check_leading(call, "ldb", ldb, transb == RBL_OP_N ? k : n);
    rbl_check_leading(call, "ldc", ldc, m);
}
