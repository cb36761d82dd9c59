/* Generated from codegen/routines_functions.c. Do not edit. */
/* clang-format off */
#include "interval/typed/functions.h"

rbl_status rbl_sexp_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                             float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sexp_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXP, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dexp_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx, double *ylo,
                             double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dexp_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXP, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_cexp_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *ylo,
                             void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cexp_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXP, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_zexp_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *ylo,
                             void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zexp_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXP, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_sexpm1_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                               float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sexpm1_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXPM1, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dexpm1_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                               double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dexpm1_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_EXPM1, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_slog_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                             float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_slog_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dlog_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx, double *ylo,
                             double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dlog_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_clog_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *ylo,
                             void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_clog_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_zlog_interval(rbl_handle h, int64_t n, const void *xlo, const void *xhi, int64_t incx, void *ylo,
                             void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zlog_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_slog1p_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                               float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_slog1p_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG1P, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dlog1p_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                               double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dlog1p_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_LOG1P, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_ssin_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                             float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssin_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_SIN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dsin_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx, double *ylo,
                             double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsin_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_SIN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_scos_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                             float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_scos_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_COS, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dcos_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx, double *ylo,
                             double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dcos_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_COS, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_stan_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                             float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stan_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_TAN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dtan_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx, double *ylo,
                             double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtan_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_TAN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_sasin_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sasin_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ASIN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dasin_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dasin_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ASIN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_sacos_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sacos_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ACOS, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dacos_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dacos_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ACOS, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_satan_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_satan_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ATAN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_datan_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_datan_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_ATAN, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_ssinh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_ssinh_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_SINH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dsinh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dsinh_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_SINH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_scosh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_scosh_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_COSH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dcosh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dcosh_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_COSH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_stanh_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx, float *ylo,
                              float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_stanh_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_TANH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dtanh_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                              double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dtanh_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_function(&call, RBL_FUNCTION_TANH, n, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_satan2_interval(rbl_handle h, int64_t n, const float *ylo, const float *yhi, int64_t incy,
                               const float *xlo, const float *xhi, int64_t incx, float *zlo, float *zhi, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_satan2_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_atan2(&call, n, ylo, yhi, incy, xlo, xhi, incx, zlo, zhi, incz);
    return rbl_end(&call);
}

rbl_status rbl_datan2_interval(rbl_handle h, int64_t n, const double *ylo, const double *yhi, int64_t incy,
                               const double *xlo, const double *xhi, int64_t incx, double *zlo, double *zhi,
                               int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_datan2_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_atan2(&call, n, ylo, yhi, incy, xlo, xhi, incx, zlo, zhi, incz);
    return rbl_end(&call);
}

rbl_status rbl_spow_interval(rbl_handle h, int64_t n, const float *xlo, const float *xhi, int64_t incx,
                             const float *ylo, const float *yhi, int64_t incy, float *zlo, float *zhi, int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_spow_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_pow(&call, n, xlo, xhi, incx, ylo, yhi, incy, zlo, zhi, incz);
    return rbl_end(&call);
}

rbl_status rbl_dpow_interval(rbl_handle h, int64_t n, const double *xlo, const double *xhi, int64_t incx,
                             const double *ylo, const double *yhi, int64_t incy, double *zlo, double *zhi,
                             int64_t incz) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dpow_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_pow(&call, n, xlo, xhi, incx, ylo, yhi, incy, zlo, zhi, incz);
    return rbl_end(&call);
}

rbl_status rbl_spown_interval(rbl_handle h, int64_t n, int64_t exponent, const float *xlo, const float *xhi,
                              int64_t incx, float *ylo, float *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_spown_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_pown(&call, n, exponent, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_dpown_interval(rbl_handle h, int64_t n, int64_t exponent, const double *xlo, const double *xhi,
                              int64_t incx, double *ylo, double *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dpown_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_pown(&call, n, exponent, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_cpown_interval(rbl_handle h, int64_t n, int64_t exponent, const void *xlo, const void *xhi,
                              int64_t incx, void *ylo, void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cpown_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_pown(&call, n, exponent, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}

rbl_status rbl_zpown_interval(rbl_handle h, int64_t n, int64_t exponent, const void *xlo, const void *xhi,
                              int64_t incx, void *ylo, void *yhi, int64_t incy) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zpown_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_pown(&call, n, exponent, xlo, xhi, incx, ylo, yhi, incy);
    return rbl_end(&call);
}
