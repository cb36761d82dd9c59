/* The known cases (known.h) of matrix products and solves. */
#include "known.h"

#include <criterion/criterion.h>
#include <fenv.h>

enum { MOST = 257 };

static const rbl_op N = RBL_OP_N, T = RBL_OP_T;
static const double one = 1, minus_one = -1, zero = 0, ones[] = {1, 1};
static double A[MOST * MOST], B[MOST * MOST], C[MOST * MOST];

static void fill(double *x, double value) {
    for (int i = 0; i < MOST * MOST; i++)
        x[i] = value;
}

static int count_equal(const double *x, int count, int step, double value) {
    int equal = 0;
    for (int i = 0; i < count; i++)
        equal += same_number(x[i * step], value);
    return equal;
}

void worker_threads_take_the_mode(rbl_handle h) {
    const int n = 256;
    const double row[] = {1, 0x1p-60};
    const known_value by_parity[] = {
        {RBL_TYPE_D, 2, &one, row, ones, &zero, NULL, {1, 1, 0x1.0000000000001p+0, 1}, true},
        {RBL_TYPE_D, 2, &minus_one, row, ones, &zero, NULL, {-1, -1, -1, -0x1.0000000000001p+0}, true}};
    fill(A, 0);
    fill(B, 1);
    for (int i = 0; i < 2 * n; i++)
        A[i] = i % 2 ? -row[i / n] : row[i / n];
    rbl_set_threads(h, 4);
    FOR_EACH_MODE(mode) /* the first call, to nearest, starts the pool */
    if (RAN(rbl_dgemm, h, mode, N, N, n, n, n, &one, A, n, B, n, &zero, C, n))
        for (int parity = 0; parity < 2; parity++) {
            expect_known(&by_parity[parity], "gemm on 4 threads", mode, &C[parity]);
            cr_expect_eq(count_equal(C + parity, n * n / 2, 2, C[parity]), n * n / 2, "%s", mode_name(mode));
        }
}

void all_routines_obey_alike(rbl_handle h) {
    const double v[] = {3, 0x1p-40};
    const known_value square = {RBL_TYPE_D, 2, &one, v, v, &zero, NULL, {9, 9, 0x1.2000000000001p+3, 9}, true};
    const int sizes[] = {2, 33, MOST};
    for (int i = 0; i < 3; i++) {
        const int n = sizes[i];
        fill(A, 0); /* with v in its first row and its first column */
        A[0] = v[0];
        A[1] = A[n] = v[1];
        FOR_EACH_MODE(mode) {
            if (RAN(rbl_ddot, h, mode, n, A, 1, A, 1, C))
                expect_known(&square, "dot", mode, C);
            for (rbl_op op = N; op <= T; op++) {
                if (RAN(rbl_dgemv, h, mode, op, n, n, &one, A, n, A, 1, &zero, C, 1))
                    expect_known(&square, "gemv", mode, C);
                if (RAN(rbl_dsyrk, h, mode, RBL_FILL_LOWER, op, n, n, &one, A, n, &zero, C, n))
                    expect_known(&square, "syrk", mode, C);
                for (rbl_op other = N; other <= T; other++)
                    if (RAN(rbl_dgemm, h, mode, op, other, n, n, n, &one, A, n, A, n, &zero, C, n))
                        expect_known(&square, "gemm", mode, C);
            }
        }
    }
}

static void square_a_diagonal(rbl_handle h, const known_value *known, int n) {
    const rbl_type type = known->type;
    fill(A, 0);
    for (int i = 0; i < n; i++)
        set_real(type, A, i + i * n, get_real(type, known->a, 0));
    const void *a = A;
    void *c = C;
    FOR_EACH_MODE(mode) {
        if (type == RBL_TYPE_S ? !RAN(rbl_sgemm, h, mode, N, N, n, n, n, known->alpha, a, n, a, n, known->beta, c, n)
                               : !RAN(rbl_dgemm, h, mode, N, N, n, n, n, known->alpha, a, n, a, n, known->beta, c, n))
            continue;
        expect_known(known, "the square of a diagonal matrix", mode, c);
        int right = 0;
        for (int i = 0; i < n * n; i++)
            right += get_real(type, c, i) == (i % (n + 1) ? 0 : get_real(type, c, 0));
        cr_expect_eq(right, n * n, "order %d, rounding %s", n, mode_name(mode));
    }
}

void tensor_cores_keep_mode_and_precision(rbl_handle h) {
    const double t = 1 + 0x1p-52, low = 0x1.0000000000002p+0, low32 = 0x1.000004p+0;
    const float t32 = 1 + 0x1p-23F, one32 = 1, zero32 = 0;
    const known_value wide = {RBL_TYPE_D, 1, &one, &t, &t, &zero, NULL, {low, low, 0x1.0000000000003p+0, low}, true};
    const known_value narrow = {RBL_TYPE_S, 1, &one32, &t32, &t32, &zero32, NULL, {low32, low32, 0x1.000006p+0, low32},
                                true};
    for (int n = 128; n <= 129; n++) {
        square_a_diagonal(h, &wide, n);
        square_a_diagonal(h, &narrow, n);
    }
}

void signs_do_not_cross_a_rounding(rbl_handle h) {
    const double row[] = {1, 0x1p-60}, z[] = {1, 1 + 0x1p-52}, unit[] = {1, 0}, none[] = {0, 0}, re = -0x1p-51;
    const known_value negated = {RBL_TYPE_D, 2, &minus_one, row, ones, &zero, NULL, {-1, -1, -1, -0x1.0000000000001p+0},
                                 false};
    const known_value square = {RBL_TYPE_Z, 1, unit, z, z, none, NULL, {re, re, re, -0x1.0000000000001p-51}, false};
    FOR_EACH_MODE(mode) {
        if (RAN(rbl_dgemm, h, mode, N, N, 1, 1, 2, &minus_one, row, 1, ones, 2, &zero, C, 1))
            expect_known(&negated, "gemm", mode, C);
        if (RAN(rbl_dgemv, h, mode, N, 1, 2, &minus_one, row, 1, ones, 1, &zero, C, 1))
            expect_known(&negated, "gemv", mode, C);
        if (RAN(rbl_zdotu, h, mode, 1, z, 1, z, 1, C))
            expect_known(&square, "zdotu", mode, C);
        if (RAN(rbl_zgemm, h, mode, N, N, 1, 1, 1, unit, z, 1, z, 1, none, C, 1))
            expect_known(&square, "zgemm", mode, C);
    }
}

/* The true x[1] is -1/3, so the result of rounding up lies below it. The manual has this example. */
void a_directed_solve_is_no_bound(rbl_handle h) {
    const double L[] = {3, 1, 0, 1};
    double x[] = {1, 0};
    if (!RAN(rbl_dtrsv, h, RBL_UP, RBL_FILL_LOWER, N, RBL_DIAG_NON_UNIT, 2, L, 2, x, 1))
        return;
    expect_bits("trsv", RBL_UP, x[0], 0x1.5555555555556p-2);
    expect_bits("trsv", RBL_UP, x[1], -0x1.5555555555556p-2);
}

void the_mode_does_not_leak(rbl_handle h) {
    const double high = 0x1.999999999999ap-4, low = 0x1.9999999999999p-4, row[] = {1, 0x1p-60};
    const double tenth[] = {high, low, high, low}, minus_tenth[] = {-high, -low, -low, -high};
    const known_value sum = {RBL_TYPE_D, 2, &one, row, ones, &zero, NULL, {1, 1, 0x1.0000000000001p+0, 1}, true};
    volatile double numerators[] = {1, -1}, ten = 10;
    for (int host = 0; host < MODE_COUNT; host++)
        FOR_EACH_MODE(mode)
    for (int m = -1; m <= 1; m++) { /* refused, empty, and real work */
        fesetround(fenv_mode(host));
        const rbl_status status = rbl_dgemm(h, mode, N, N, m, 1, 2, &one, row, 1, ones, 2, &zero, C, 1);
        volatile double quotients[] = {numerators[0] / ten, numerators[1] / ten};
        cr_expect_eq(fegetround(), fenv_mode(host));
        fesetround(FE_TONEAREST);
        expect_bits("the caller's 1/10", host, quotients[0], tenth[host]);
        expect_bits("the caller's -1/10", host, quotients[1], minus_tenth[host]);
        if (m < 0)
            cr_expect_neq(status, RBL_OK);
        else if (succeeded(status, "gemm", h, mode) && m > 0)
            expect_known(&sum, "gemm", mode, C);
    }
}

static void scale_by_gemm_and_gemv(rbl_handle h, const known_value *known) {
    const int n = 17;
    fill(A, *(const double *)known->a);
    fill(B, 3);
    FOR_EACH_MODE(mode)
    for (int cols = 1; cols <= n; cols += n - 1) {
        fill(C, *(const double *)known->c);
        if (cols == 1 ? !RAN(rbl_dgemv, h, mode, N, n, 2, known->alpha, A, n, B, 1, known->beta, C, 1)
                      : !RAN(rbl_dgemm, h, mode, N, N, n, n, 2, known->alpha, A, n, B, 2, known->beta, C, n))
            continue;
        expect_known(known, cols == 1 ? "gemv" : "gemm", mode, C);
        cr_expect_eq(count_equal(C, n * cols, 1, C[0]), n * cols, "rounding %s", mode_name(mode));
    }
}

void zero_scalars_hide_their_operands(rbl_handle h) {
    const double twos[] = {2, 2}, threes[] = {3, 3}, nans[] = {NAN, NAN}, five = 5;
    scale_by_gemm_and_gemv(h, &(known_value){RBL_TYPE_D, 2, &one, twos, threes, &zero, nans, {12, 12, 12, 12}, true});
    scale_by_gemm_and_gemv(h, &(known_value){RBL_TYPE_D, 2, &zero, nans, threes, twos, &five, {10, 10, 10, 10}, true});
}
