/* Rescales the arguments of syr, spr, her and hpr. The library forms alpha x x^T as alpha (x x^T), and the reference
   BLAS as (alpha x) x^T. LAPACK's symmetric factorizations rely on the second order: they pass a huge or tiny x with
   alpha near 1 / x, where x x^T would overflow or underflow. So we move a power of two from such an alpha to x, if that
   is exact. The exact result does not change, so bounds still hold. */
#include "compat/settings.h"

#include <stdlib.h>

/* Returns the exponent of a normal number, or else 0. This reads bits, since arithmetic here would meet the caller's
   traps and flush-to-zero. */
static int exponent_of(const void *number, bool is_wide) {
    uint64_t bits = 0;
    memcpy(&bits, number, is_wide ? sizeof(double) : sizeof(float));
    const int all_ones = is_wide ? 0x7ff : 0xff, field = (int)(bits >> (is_wide ? 52 : 23)) & all_ones;
    return field == 0 || field == all_ones ? 0 : field - all_ones / 2;
}

static void scale(rbl_handle h, rbl_round mode, bool is_wide, int exponent, int64_t n, void *x) {
    const union {
        uint64_t bits;
        double wide;
        float narrow;
    } factor = {is_wide ? (uint64_t)(1023 + exponent) << 52 : (uint64_t)(127 + exponent) << 23};
    if (is_wide)
        rbl_dscal(h, mode, n, &factor.wide, x, 1);
    else
        rbl_sscal(h, mode, n, &factor.narrow, x, 1);
}

void *dropin_balance(rbl_handle h, rbl_type type, const dropin_arguments *given, dropin_arguments *balanced) {
    const bool is_wide = dropin_is_binary64(type);
    if (!given->alpha)
        return NULL;
    const int half = exponent_of(given->alpha, is_wide) / 2;
    if (abs(half) < (is_wide ? 128 : 16) || given->n <= 0 || !given->x || !given->incx)
        return NULL;
    const int64_t parts = type >= RBL_TYPE_C ? 2 : 1, real_size = is_wide ? sizeof(double) : sizeof(float);
    const int64_t size = parts * real_size, n = given->n;
    char *lower = calloc(2 * n + 1, size);
    if (!lower)
        return NULL;
    char *upper = lower + n * size, *alpha = upper + n * size;
    for (int64_t i = 0; i < n; i++)
        memcpy(lower + i * size, (char *)given->x + i * llabs(given->incx) * size, size);
    scale(h, RBL_UP, is_wide, half, n * parts, memcpy(upper, lower, n * size));
    scale(h, RBL_DOWN, is_wide, half, n * parts, lower);
    if (memcmp(lower, upper, n * size) != 0) {
        free(lower);
        return NULL;
    }
    memcpy(alpha, given->alpha, real_size);
    for (int twice = 0; twice < 2; twice++)
        scale(h, RBL_NEAREST, is_wide, -half, 1, alpha);
    *balanced = *given;
    balanced->alpha = alpha;
    balanced->x = lower;
    balanced->incx = given->incx > 0 ? 1 : -1;
    return lower;
}
