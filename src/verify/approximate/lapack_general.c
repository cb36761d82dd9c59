/* LAPACK's eigenvectors and Schur forms of general matrices. These functions work on copies on the host, so they serve
   both back ends. */
#include "verify/approximate/approximate.h"
#include "verify/approximate/lapack_library.h"

/* The workspace, in entries, is enough for LAPACK's blocked reductions and back substitutions. */
enum { WORK_PER_ROW = 160, LEAST_WORK = 8192, LARGEST_ORDER = 46340 /* n^2 fits an int */ };

typedef void dgeev_routine(const char *, const char *, const int *, void *, const int *, double *, double *, void *,
                           const int *, void *, const int *, void *, const int *, int *, size_t, size_t);
typedef void zgeev_routine(const char *, const char *, const int *, void *, const int *, void *, void *, const int *,
                           void *, const int *, void *, const int *, double *, int *, size_t, size_t);
typedef void zgees_routine(const char *, const char *, void *, const int *, void *, const int *, int *, void *, void *,
                           const int *, void *, const int *, double *, void *, int *, size_t, size_t);

typedef struct {
    int n, work_size;
    double *a, *vectors, *values, *real_work, *work;
} host_problem;

static host_problem bring_to_host(rbl_call *call, matrix a, matrix vectors) {
    if (a.rows > LARGEST_ORDER)
        rbl_fail(call, RBL_NOT_SUPPORTED, "LAPACK's 32-bit sizes allow eigenvalues up to order %d", LARGEST_ORDER);
    host_problem p = {(int)a.rows, (int)a.rows * WORK_PER_ROW + LEAST_WORK, .a = fetch(call, a),
                      .vectors = fetch(call, vectors)};
    p.values = rbl_host_temporary(call, 2 * a.rows * sizeof(double));
    p.real_work = rbl_host_temporary(call, 2 * a.rows * sizeof(double));
    p.work = rbl_host_temporary(call, p.work_size * entry_bytes(a));
    for (int64_t k = 0; k < 2 * a.rows && call_is_ok(call); k++) /* LAPACK may give up before it writes them */
        p.values[k] = p.real_work[k] = 0;
    return p;
}

void find_eigenvectors_on_host(rbl_call *call, matrix vectors, matrix values, matrix a) {
    const rbl_mark mark = rbl_mark_arena(call);
    const host_problem p = bring_to_host(call, a, vectors);
    if (enter_lapack(call)) {
        void *routine = lapack_routine(call, a.view.is_real ? "dgeev_" : "zgeev_");
        const int one = 1;
        double no_left_vectors[2], *re = p.real_work, *im = re + p.n;
        int info;
        if (routine && a.view.is_real) {
            ((dgeev_routine *)routine)("N", "V", &p.n, p.a, &p.n, re, im, no_left_vectors, &one, p.vectors, &p.n,
                                       p.work, &p.work_size, &info, 1, 1);
            for (int64_t i = 0; i < p.n; i++) {
                p.values[2 * i] = re[i];
                p.values[2 * i + 1] = im[i];
            }
        } else if (routine) {
            ((zgeev_routine *)routine)("N", "V", &p.n, p.a, &p.n, p.values, no_left_vectors, &one, p.vectors, &p.n,
                                       p.work, &p.work_size, p.real_work, &info, 1, 1);
        }
        leave_lapack();
    }
    send(call, values, p.values);
    send(call, vectors, p.vectors);
    rbl_release_to(call, mark);
}

void find_schur_form(rbl_call *call, matrix a, matrix q) {
    const rbl_mark mark = rbl_mark_arena(call);
    const host_problem p = bring_to_host(call, a, q);
    if (enter_lapack(call)) {
        zgees_routine *gees = lapack_routine(call, "zgees_");
        int selected, info;
        if (gees)
            gees("V", "N", NULL, &p.n, p.a, &p.n, &selected, p.values, p.vectors, &p.n, p.work, &p.work_size,
                 p.real_work, NULL, &info, 1, 1);
        leave_lapack();
    }
    send(call, a, p.a);
    send(call, q, p.vectors);
    rbl_release_to(call, mark);
}
