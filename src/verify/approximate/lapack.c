/* Approximations on the CPU, from LAPACK's Fortran interface. That interface ends with a size_t for each character
   argument, which gives its length. */
#include "verify/approximate/approximate.h"
#include "verify/approximate/lapack_library.h"

enum { GETRI_PANEL = 256, QR_PANEL = 64, LARGEST_HEEVD = 32000 };

static void *find(rbl_call *call, matrix a, const char *real_name, const char *complex_name) {
    return lapack_routine(call, a.view.is_real ? real_name : complex_name);
}

/* Returns the pivots, which count from 1, in a temporary. */
static int *run_getrf(rbl_call *call, matrix a) {
    const int n = (int)a.rows, ld = (int)leading_dimension(a);
    int *pivots = rbl_temporary(call, n * sizeof *pivots), info;
    if (!enter_lapack(call))
        return NULL;
    void (*getrf)(const int *, const int *, void *, const int *, int *, int *) = find(call, a, "dgetrf_", "zgetrf_");
    if (call_is_ok(call))
        getrf(&n, &n, data_of(a), &ld, pivots, &info);
    leave_lapack();
    return call_is_ok(call) ? pivots : NULL;
}

static void factor_lu(rbl_call *call, matrix a, int64_t *swaps) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int *pivots = run_getrf(call, a);
    for (int64_t i = 0; pivots && i < a.rows; i++)
        swaps[i] = (int64_t)pivots[i] - 1;
    rbl_release_to(call, mark);
}

static void invert(rbl_call *call, matrix r, matrix a, matrix spare) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int n = (int)a.rows, ld = (int)leading_dimension(r), size = n * (int)rbl_min(n, GETRI_PANEL);
    copy_matrix(call, r, a);
    int *pivots = run_getrf(call, r), info;
    fix_zero_pivots(call, r);
    if (enter_lapack(call)) {
        void (*getri)(const int *, void *, const int *, int *, void *, const int *, int *) =
            find(call, a, "dgetri_", "zgetri_");
        if (call_is_ok(call))
            getri(&n, data_of(r), &ld, pivots, data_of(spare), &size, &info);
        leave_lapack();
    }
    rbl_release_to(call, mark);
}

static void factor_qr(rbl_call *call, matrix a, matrix scalars) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int m = (int)a.rows, n = (int)a.cols, ld = (int)leading_dimension(a), size = n * QR_PANEL;
    void *work = rbl_temporary(call, size * entry_bytes(a));
    if (enter_lapack(call)) {
        void (*geqrf)(const int *, const int *, void *, const int *, void *, void *, const int *, int *) =
            find(call, a, "dgeqrf_", "zgeqrf_");
        int info;
        if (call_is_ok(call))
            geqrf(&m, &n, data_of(a), &ld, data_of(scalars), work, &size, &info);
        leave_lapack();
    }
    rbl_release_to(call, mark);
}

static void form_q(rbl_call *call, matrix a, matrix scalars) {
    const rbl_mark mark = rbl_mark_arena(call);
    const int m = (int)a.rows, n = (int)a.cols, ld = (int)leading_dimension(a), size = n * QR_PANEL;
    void *work = rbl_temporary(call, size * entry_bytes(a));
    if (enter_lapack(call)) {
        void (*orgqr)(const int *, const int *, const int *, void *, const int *, void *, void *, const int *, int *) =
            find(call, a, "dorgqr_", "zungqr_");
        int info;
        if (call_is_ok(call))
            orgqr(&m, &n, &n, data_of(a), &ld, data_of(scalars), work, &size, &info);
        leave_lapack();
    }
    rbl_release_to(call, mark);
}

static void factor_cholesky(rbl_call *call, matrix a) {
    if (!enter_lapack(call))
        return;
    void (*potrf)(const char *, const int *, void *, const int *, int *, size_t) = find(call, a, "dpotrf_", "zpotrf_");
    const int n = (int)a.rows, ld = (int)leading_dimension(a);
    int info;
    if (call_is_ok(call))
        potrf("L", &n, data_of(a), &ld, &info, 1);
    leave_lapack();
}

typedef void syevd_routine(const char *, const char *, const int *, void *, const int *, double *, void *, const int *,
                           void *, const int *, int *, size_t, size_t);
typedef void heevd_routine(const char *, const char *, const int *, void *, const int *, double *, void *, const int *,
                           double *, const int *, void *, const int *, int *, size_t, size_t);

static void diagonalize(rbl_call *call, matrix a, matrix values) {
    if (a.rows > LARGEST_HEEVD)
        rbl_fail(call, RBL_NOT_SUPPORTED, "LAPACK's 32-bit sizes allow eigenvalues up to order %d", LARGEST_HEEVD);
    if (!call_is_ok(call))
        return;
    /* The documented least sizes, with room for blocked reductions. */
    const int n = (int)a.rows, ld = (int)leading_dimension(a), reals = 2 * n * n + 128 * n + 8192, integers = 5 * n + 3;
    const int complexes = a.view.is_real ? 0 : n * n + 128 * n + 8192;
    const rbl_mark mark = rbl_mark_arena(call);
    double *real_work = rbl_temporary(call, reals * sizeof *real_work);
    int *integer_work = rbl_temporary(call, integers * sizeof *integer_work);
    void *complex_work = rbl_temporary(call, complexes * entry_bytes(a));
    if (enter_lapack(call)) {
        void *routine = find(call, a, "dsyevd_", "zheevd_");
        int info;
        if (call_is_ok(call) && a.view.is_real)
            ((syevd_routine *)routine)("V", "L", &n, data_of(a), &ld, data_of(values), real_work, &reals, integer_work,
                                       &integers, &info, 1, 1);
        else if (call_is_ok(call))
            ((heevd_routine *)routine)("V", "L", &n, data_of(a), &ld, data_of(values), complex_work, &complexes,
                                       real_work, &reals, integer_work, &integers, &info, 1, 1);
        leave_lapack();
    }
    rbl_release_to(call, mark);
}

typedef void dgesdd_routine(const char *, const int *, const int *, void *, const int *, double *, void *, const int *,
                            void *, const int *, void *, const int *, int *, int *, size_t);
typedef void zgesdd_routine(const char *, const int *, const int *, void *, const int *, double *, void *, const int *,
                            void *, const int *, void *, const int *, double *, int *, int *, size_t);

static void decompose_singular(rbl_call *call, matrix left, matrix values, matrix right, matrix a) {
    /* The documented least sizes, with room for blocked reductions. */
    const int64_t square = a.cols * a.cols;
    const int64_t entries = (a.view.is_real ? 4 : 1) * square + 64 * rbl_min(a.rows, 2 * a.cols) + 128 * a.cols + 8192;
    const int64_t reals = a.view.is_real ? 0 : rbl_max(5 * square, 2 * a.rows * a.cols + 2 * square) + 7 * a.cols;
    if (rbl_max(entries, reals) > INT32_MAX)
        rbl_fail(call, RBL_NOT_SUPPORTED, "LAPACK's 32-bit sizes are too small for the singular values of this matrix");
    const rbl_mark mark = rbl_mark_arena(call);
    const matrix copy = new_like(call, a), right_adjoint = new_like(call, right);
    void *work = rbl_temporary(call, entries * entry_bytes(a));
    double *real_work = rbl_temporary(call, reals * sizeof *real_work);
    int *integer_work = rbl_temporary(call, 8 * a.cols * sizeof *integer_work);
    copy_matrix(call, copy, a);
    if (enter_lapack(call)) {
        void *routine = find(call, a, "dgesdd_", "zgesdd_");
        const int m = (int)a.rows, n = (int)a.cols, ld = (int)leading_dimension(left), size = (int)entries;
        int info;
        if (call_is_ok(call) && a.view.is_real)
            ((dgesdd_routine *)routine)("S", &m, &n, data_of(copy), &m, data_of(values), data_of(left), &ld,
                                        data_of(right_adjoint), &n, work, &size, integer_work, &info, 1);
        else if (call_is_ok(call))
            ((zgesdd_routine *)routine)("S", &m, &n, data_of(copy), &m, data_of(values), data_of(left), &ld,
                                        data_of(right_adjoint), &n, work, &size, real_work, integer_work, &info, 1);
        leave_lapack();
    }
    copy_matrix(call, right, adjoint(right_adjoint));
    rbl_release_to(call, mark);
}

const approximator lapack_approximator = {
    invert, factor_lu, factor_qr, form_q, factor_cholesky, diagonalize, find_eigenvectors_on_host, decompose_singular};
