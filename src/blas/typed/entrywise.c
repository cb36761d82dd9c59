/* Generated from codegen/routines_entrywise.c. Do not edit. */
/* clang-format off */
#include "blas/typed/entrywise.h"

rbl_status rbl_sadd(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                    int64_t incy, float *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sadd", RBL_TYPE_S, mode, true))
        rbl_binary(&call, RBL_MAP_ADD, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_dadd(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                    int64_t incy, double *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dadd", RBL_TYPE_D, mode, true))
        rbl_binary(&call, RBL_MAP_ADD, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_cadd(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cadd", RBL_TYPE_C, mode, true))
        rbl_binary(&call, RBL_MAP_ADD, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_zadd(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zadd", RBL_TYPE_Z, mode, true))
        rbl_binary(&call, RBL_MAP_ADD, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_ssub(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                    int64_t incy, float *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssub", RBL_TYPE_S, mode, true))
        rbl_binary(&call, RBL_MAP_SUBTRACT, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_dsub(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                    int64_t incy, double *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsub", RBL_TYPE_D, mode, true))
        rbl_binary(&call, RBL_MAP_SUBTRACT, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_csub(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csub", RBL_TYPE_C, mode, true))
        rbl_binary(&call, RBL_MAP_SUBTRACT, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_zsub(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsub", RBL_TYPE_Z, mode, true))
        rbl_binary(&call, RBL_MAP_SUBTRACT, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_smul(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                    int64_t incy, float *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_smul", RBL_TYPE_S, mode, true))
        rbl_binary(&call, RBL_MAP_MULTIPLY, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_dmul(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                    int64_t incy, double *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dmul", RBL_TYPE_D, mode, true))
        rbl_binary(&call, RBL_MAP_MULTIPLY, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_cmul(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cmul", RBL_TYPE_C, mode, true))
        rbl_binary(&call, RBL_MAP_MULTIPLY, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_zmul(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zmul", RBL_TYPE_Z, mode, true))
        rbl_binary(&call, RBL_MAP_MULTIPLY, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_sdiv(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                    int64_t incy, float *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sdiv", RBL_TYPE_S, mode, true))
        rbl_binary(&call, RBL_MAP_DIVIDE, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_ddiv(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                    int64_t incy, double *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ddiv", RBL_TYPE_D, mode, true))
        rbl_binary(&call, RBL_MAP_DIVIDE, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_cdiv(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cdiv", RBL_TYPE_C, mode, false))
        rbl_binary(&call, RBL_MAP_DIVIDE, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_zdiv(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    void *z, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zdiv", RBL_TYPE_Z, mode, false))
        rbl_binary(&call, RBL_MAP_DIVIDE, n, x, incx, y, incy, z, incz);
    return rbl_end(&call);
}

rbl_status rbl_ssqrt(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssqrt", RBL_TYPE_S, mode, true))
        rbl_unary(&call, RBL_MAP_ROOT, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dsqrt(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, double *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsqrt", RBL_TYPE_D, mode, true))
        rbl_unary(&call, RBL_MAP_ROOT, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_csqrt(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_csqrt", RBL_TYPE_C, mode, false))
        rbl_unary(&call, RBL_MAP_ROOT, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_zsqrt(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zsqrt", RBL_TYPE_Z, mode, false))
        rbl_unary(&call, RBL_MAP_ROOT, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_sfma(rbl_handle h, rbl_round mode, int64_t n, const float *x, int64_t incx, const float *y,
                    int64_t incy, const float *z, int64_t incz, float *w, int64_t incw) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sfma", RBL_TYPE_S, mode, true))
        rbl_ternary(&call, RBL_MAP_FMA, n, x, incx, y, incy, z, incz, w, incw);
    return rbl_end(&call);
}

rbl_status rbl_dfma(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, const double *y,
                    int64_t incy, const double *z, int64_t incz, double *w, int64_t incw) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dfma", RBL_TYPE_D, mode, true))
        rbl_ternary(&call, RBL_MAP_FMA, n, x, incx, y, incy, z, incz, w, incw);
    return rbl_end(&call);
}

rbl_status rbl_cfma(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    const void *z, int64_t incz, void *w, int64_t incw) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cfma", RBL_TYPE_C, mode, true))
        rbl_ternary(&call, RBL_MAP_FMA, n, x, incx, y, incy, z, incz, w, incw);
    return rbl_end(&call);
}

rbl_status rbl_zfma(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, const void *y, int64_t incy,
                    const void *z, int64_t incz, void *w, int64_t incw) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zfma", RBL_TYPE_Z, mode, true))
        rbl_ternary(&call, RBL_MAP_FMA, n, x, incx, y, incy, z, incz, w, incw);
    return rbl_end(&call);
}

rbl_status rbl_scabs(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_scabs", RBL_TYPE_C, mode, true))
        rbl_unary(&call, RBL_MAP_MODULUS, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dzabs(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, double *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dzabs", RBL_TYPE_Z, mode, true))
        rbl_unary(&call, RBL_MAP_MODULUS, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_dnarrow(rbl_handle h, rbl_round mode, int64_t n, const double *x, int64_t incx, float *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dnarrow", RBL_TYPE_D, mode, true))
        rbl_unary(&call, RBL_MAP_NARROW, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_znarrow(rbl_handle h, rbl_round mode, int64_t n, const void *x, int64_t incx, void *y, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_znarrow", RBL_TYPE_Z, mode, true))
        rbl_unary(&call, RBL_MAP_NARROW, n, x, incx, y, incy);
    return rbl_end(&call);
}

rbl_status rbl_sgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                     const float *alpha, const float *A, int64_t lda, const float *beta, const float *B, int64_t ldb,
                     float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sgeam", RBL_TYPE_S, mode, true))
        rbl_geam(&call, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_dgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                     const double *alpha, const double *A, int64_t lda, const double *beta, const double *B,
                     int64_t ldb, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dgeam", RBL_TYPE_D, mode, true))
        rbl_geam(&call, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *beta, const void *B, int64_t ldb,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cgeam", RBL_TYPE_C, mode, true))
        rbl_geam(&call, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zgeam(rbl_handle h, rbl_round mode, rbl_op transa, rbl_op transb, int64_t m, int64_t n,
                     const void *alpha, const void *A, int64_t lda, const void *beta, const void *B, int64_t ldb,
                     void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zgeam", RBL_TYPE_Z, mode, true))
        rbl_geam(&call, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_sdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const float *A, int64_t lda,
                     const float *x, int64_t incx, float *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sdgmm", RBL_TYPE_S, mode, true))
        rbl_dgmm(&call, side, m, n, A, lda, x, incx, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_ddgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const double *A, int64_t lda,
                     const double *x, int64_t incx, double *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ddgmm", RBL_TYPE_D, mode, true))
        rbl_dgmm(&call, side, m, n, A, lda, x, incx, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_cdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const void *A, int64_t lda,
                     const void *x, int64_t incx, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cdgmm", RBL_TYPE_C, mode, true))
        rbl_dgmm(&call, side, m, n, A, lda, x, incx, C, ldc);
    return rbl_end(&call);
}

rbl_status rbl_zdgmm(rbl_handle h, rbl_round mode, rbl_side side, int64_t m, int64_t n, const void *A, int64_t lda,
                     const void *x, int64_t incx, void *C, int64_t ldc) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zdgmm", RBL_TYPE_Z, mode, true))
        rbl_dgmm(&call, side, m, n, A, lda, x, incx, C, ldc);
    return rbl_end(&call);
}
