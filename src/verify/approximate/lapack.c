/* LAPACK through its Fortran interface, where a size_t at the end is the length of each character argument. */
#include "verify/approximate/approximate.h"
#include "verify/approximate/lapack_library.h"

enum { GETRI_PANEL = 256, LARGEST_HEEVD = 32000 };

static void *find(proof *p, const char *real_name, const char *complex_name) {
    return lapack_routine(p, p->parts == 1 ? real_name : complex_name);
}

static void invert(proof *p, matrix a, matrix spare, matrix r) {
    const int n = (int)a.rows, ld = (int)r.ld, room = n * (int)rbl_min(n, GETRI_PANEL);
    int info;
    matrix pivots = new_matrix(p, n, 1, 1);
    RUN(p, COPY, .out = {r}, .in = {a});
    if (enter_lapack(p)) {
        void (*getrf)(const int *, const int *, void *, const int *, void *, int *) = find(p, "dgetrf_", "zgetrf_");
        void (*getri)(const int *, void *, const int *, void *, void *, const int *, int *) =
            find(p, "dgetri_", "zgetri_");
        if (going(p))
            getrf(&n, &n, r.data, &ld, pivots.data, &info);
        fix_zero_pivots(p, r);
        if (going(p))
            getri(&n, r.data, &ld, pivots.data, spare.data, &room, &info);
        leave_lapack();
    }
    release(p, &pivots);
}

static void factor(proof *p, matrix a) {
    if (!enter_lapack(p))
        return;
    void (*potrf)(const char *, const int *, void *, const int *, int *, size_t) = find(p, "dpotrf_", "zpotrf_");
    const int n = (int)a.rows, ld = (int)a.ld;
    int info;
    if (going(p))
        potrf("L", &n, a.data, &ld, &info, 1);
    leave_lapack();
}

typedef void syevd_routine(const char *, const char *, const int *, void *, const int *, double *, void *, const int *,
                           void *, const int *, int *, size_t, size_t);
typedef void heevd_routine(const char *, const char *, const int *, void *, const int *, double *, void *, const int *,
                           double *, const int *, void *, const int *, int *, size_t, size_t);

static void diagonalize(proof *p, matrix a, matrix values) {
    if (a.rows > LARGEST_HEEVD)
        fail(p, RBL_NOT_SUPPORTED, "LAPACK's 32-bit sizes allow eigenvalues up to order %d", LARGEST_HEEVD);
    if (!going(p))
        return;
    /* The documented least sizes, with room for blocked reductions. */
    const int n = (int)a.rows, ld = (int)a.ld, reals = 2 * n * n + 128 * n + 8192, integers = 5 * n + 3;
    const int complexes = a.parts == 2 ? n * n + 128 * n + 8192 : 0;
    matrix real_room = new_matrix(p, reals, 1, 1), integer_room = new_matrix(p, integers, 1, 1);
    matrix complex_room = new_matrix(p, complexes, 1, 2);
    if (enter_lapack(p)) {
        void *routine = find(p, "dsyevd_", "zheevd_");
        int info;
        if (going(p) && a.parts == 1)
            ((syevd_routine *)routine)("V", "L", &n, a.data, &ld, values.data, real_room.data, &reals,
                                       integer_room.data, &integers, &info, 1, 1);
        else if (going(p))
            ((heevd_routine *)routine)("V", "L", &n, a.data, &ld, values.data, complex_room.data, &complexes,
                                       real_room.data, &reals, integer_room.data, &integers, &info, 1, 1);
        leave_lapack();
    }
    release(p, &real_room);
    release(p, &integer_room);
    release(p, &complex_room);
}

const approximator lapack_approximator = {invert, factor, diagonalize};
