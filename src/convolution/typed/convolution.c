/* Generated from codegen/routines_convolution.c. Do not edit. */
/* clang-format off */
#include "convolution/typed/convolution.h"

rbl_status rbl_sconv(rbl_handle h, rbl_round mode, int64_t m, const float *x, int64_t n, const float *y,
                     int64_t first, int64_t k, float *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sconv", RBL_TYPE_S, mode, true))
        rbl_conv(&call, m, x, n, y, first, k, z);
    return rbl_end(&call);
}

rbl_status rbl_dconv(rbl_handle h, rbl_round mode, int64_t m, const double *x, int64_t n, const double *y,
                     int64_t first, int64_t k, double *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dconv", RBL_TYPE_D, mode, true))
        rbl_conv(&call, m, x, n, y, first, k, z);
    return rbl_end(&call);
}

rbl_status rbl_cconv(rbl_handle h, rbl_round mode, int64_t m, const void *x, int64_t n, const void *y, int64_t first,
                     int64_t k, void *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cconv", RBL_TYPE_C, mode, true))
        rbl_conv(&call, m, x, n, y, first, k, z);
    return rbl_end(&call);
}

rbl_status rbl_zconv(rbl_handle h, rbl_round mode, int64_t m, const void *x, int64_t n, const void *y, int64_t first,
                     int64_t k, void *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zconv", RBL_TYPE_Z, mode, true))
        rbl_conv(&call, m, x, n, y, first, k, z);
    return rbl_end(&call);
}

rbl_status rbl_sconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const float *x, int64_t n1,
                      int64_t n2, int64_t n3, const float *y, int64_t first1, int64_t first2, int64_t first3,
                      int64_t k1, int64_t k2, int64_t k3, float *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sconv3", RBL_TYPE_S, mode, true))
        rbl_conv3(&call, m1, m2, m3, x, n1, n2, n3, y, first1, first2, first3, k1, k2, k3, z);
    return rbl_end(&call);
}

rbl_status rbl_dconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const double *x, int64_t n1,
                      int64_t n2, int64_t n3, const double *y, int64_t first1, int64_t first2, int64_t first3,
                      int64_t k1, int64_t k2, int64_t k3, double *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dconv3", RBL_TYPE_D, mode, true))
        rbl_conv3(&call, m1, m2, m3, x, n1, n2, n3, y, first1, first2, first3, k1, k2, k3, z);
    return rbl_end(&call);
}

rbl_status rbl_cconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const void *x, int64_t n1,
                      int64_t n2, int64_t n3, const void *y, int64_t first1, int64_t first2, int64_t first3,
                      int64_t k1, int64_t k2, int64_t k3, void *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cconv3", RBL_TYPE_C, mode, true))
        rbl_conv3(&call, m1, m2, m3, x, n1, n2, n3, y, first1, first2, first3, k1, k2, k3, z);
    return rbl_end(&call);
}

rbl_status rbl_zconv3(rbl_handle h, rbl_round mode, int64_t m1, int64_t m2, int64_t m3, const void *x, int64_t n1,
                      int64_t n2, int64_t n3, const void *y, int64_t first1, int64_t first2, int64_t first3,
                      int64_t k1, int64_t k2, int64_t k3, void *z) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zconv3", RBL_TYPE_Z, mode, true))
        rbl_conv3(&call, m1, m2, m3, x, n1, n2, n3, y, first1, first2, first3, k1, k2, k3, z);
    return rbl_end(&call);
}

rbl_status rbl_sconv_interval(rbl_handle h, rbl_method method, int64_t m, const float *xlo, const float *xhi,
                              int64_t n, const float *ylo, const float *yhi, int64_t first, int64_t k, float *zlo,
                              float *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sconv_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_conv(&call, method, m, xlo, xhi, n, ylo, yhi, first, k, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_dconv_interval(rbl_handle h, rbl_method method, int64_t m, const double *xlo, const double *xhi,
                              int64_t n, const double *ylo, const double *yhi, int64_t first, int64_t k, double *zlo,
                              double *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dconv_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_conv(&call, method, m, xlo, xhi, n, ylo, yhi, first, k, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_cconv_interval(rbl_handle h, rbl_method method, int64_t m, const void *xlo, const void *xhi, int64_t n,
                              const void *ylo, const void *yhi, int64_t first, int64_t k, void *zlo, void *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cconv_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_conv(&call, method, m, xlo, xhi, n, ylo, yhi, first, k, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_zconv_interval(rbl_handle h, rbl_method method, int64_t m, const void *xlo, const void *xhi, int64_t n,
                              const void *ylo, const void *yhi, int64_t first, int64_t k, void *zlo, void *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zconv_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_conv(&call, method, m, xlo, xhi, n, ylo, yhi, first, k, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_sconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const float *xlo,
                               const float *xhi, int64_t n1, int64_t n2, int64_t n3, const float *ylo,
                               const float *yhi, int64_t first1, int64_t first2, int64_t first3, int64_t k1,
                               int64_t k2, int64_t k3, float *zlo, float *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_sconv3_interval", RBL_TYPE_S, RBL_UP, false))
        rbl_interval_conv3(&call, method, m1, m2, m3, xlo, xhi, n1, n2, n3, ylo, yhi, first1, first2, first3, k1, k2,
                           k3, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_dconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const double *xlo,
                               const double *xhi, int64_t n1, int64_t n2, int64_t n3, const double *ylo,
                               const double *yhi, int64_t first1, int64_t first2, int64_t first3, int64_t k1,
                               int64_t k2, int64_t k3, double *zlo, double *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_dconv3_interval", RBL_TYPE_D, RBL_UP, false))
        rbl_interval_conv3(&call, method, m1, m2, m3, xlo, xhi, n1, n2, n3, ylo, yhi, first1, first2, first3, k1, k2,
                           k3, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_cconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const void *xlo,
                               const void *xhi, int64_t n1, int64_t n2, int64_t n3, const void *ylo, const void *yhi,
                               int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3,
                               void *zlo, void *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cconv3_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_conv3(&call, method, m1, m2, m3, xlo, xhi, n1, n2, n3, ylo, yhi, first1, first2, first3, k1, k2,
                           k3, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_zconv3_interval(rbl_handle h, rbl_method method, int64_t m1, int64_t m2, int64_t m3, const void *xlo,
                               const void *xhi, int64_t n1, int64_t n2, int64_t n3, const void *ylo, const void *yhi,
                               int64_t first1, int64_t first2, int64_t first3, int64_t k1, int64_t k2, int64_t k3,
                               void *zlo, void *zhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zconv3_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_conv3(&call, method, m1, m2, m3, xlo, xhi, n1, n2, n3, ylo, yhi, first1, first2, first3, k1, k2,
                           k3, zlo, zhi);
    return rbl_end(&call);
}

rbl_status rbl_cfft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                             void *ylo, void *yhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cfft_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_fft(&call, m, n, k, xlo, xhi, ylo, yhi);
    return rbl_end(&call);
}

rbl_status rbl_zfft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                             void *ylo, void *yhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zfft_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_fft(&call, m, n, k, xlo, xhi, ylo, yhi);
    return rbl_end(&call);
}

rbl_status rbl_cifft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                              void *ylo, void *yhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_cifft_interval", RBL_TYPE_C, RBL_UP, false))
        rbl_interval_ifft(&call, m, n, k, xlo, xhi, ylo, yhi);
    return rbl_end(&call);
}

rbl_status rbl_zifft_interval(rbl_handle h, int64_t m, int64_t n, int64_t k, const void *xlo, const void *xhi,
                              void *ylo, void *yhi) {
    rbl_call call;
    if (rbl_begin(&call, h, "rbl_zifft_interval", RBL_TYPE_Z, RBL_UP, false))
        rbl_interval_ifft(&call, m, n, k, xlo, xhi, ylo, yhi);
    return rbl_end(&call);
}
