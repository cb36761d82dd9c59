/* Tests the interval norms of distributed matrices. */
#include "harness.h"

#include <roundblas/mpi.h>

/* Computes the norm of the entries' magnitudes in long double, whose error is far below the margins of the checks. */
static long double norm_of(const matrix *a, const void *upper, rbl_norm norm, int m, int n) {
    const void *ends[] = {submatrix(a, a->whole), submatrix(a, upper ? upper : a->whole)};
    long double largest = 0, squares = 0;
    for (int line = 0; line < (norm == RBL_NORM_1 ? n : m); line++) {
        long double sum = 0;
        for (int across = 0; across < (norm == RBL_NORM_1 ? m : n); across++) {
            const int64_t at = norm == RBL_NORM_1 ? across + line * a->size[0] : line + across * a->size[0];
            long double square = 0;
            for (int part = 0; part < parts_of(a->type); part++) {
                const int64_t real = at * parts_of(a->type) + part;
                const long double size =
                    fmax(fabs(get_real(a->type, ends[0], real)), fabs(get_real(a->type, ends[1], real)));
                square += size * size;
            }
            sum += sqrtl(square);
            squares += square;
        }
        largest = fmaxl(largest, sum);
    }
    return norm == RBL_NORM_FROBENIUS ? sqrtl(squares) : largest;
}

static void check_norms(const grid *g, rbl_type type, int m, int n) {
    const matrix a = draw_matrix(g, type, m, n, RANDOM, -1);
    void *upper = draw(0, 1) ? new_array(bytes_of(&a)) : NULL, *result = new_array(8);
    for (int64_t at = 0; upper && at < (int64_t)a.size[0] * a.size[1] * parts_of(type); at++)
        set_real(type, upper, at, get_real(type, a.whole, at) + draw(0, 3));
    const void *lo = scattered(&a, a.whole), *hi = scattered(&a, upper);
    for (rbl_norm norm = RBL_NORM_1; norm <= RBL_NORM_FROBENIUS; norm++) {
        OK(BY_TYPE(type, snorm_interval_mpi, dnorm_interval_mpi, scnorm_interval_mpi, dznorm_interval_mpi, h, norm, m,
                   n, lo, hi, a.first[0], a.first[1], a.descriptor, result));
        const long double exact = norm_of(&a, upper, norm, m, n), ulp = is_binary32(type) ? 0x1p-23 : 0x1p-52;
        CHECK(get_real(type, result, 0) >= exact * (1 - 0x1p-58L) &&
              get_real(type, result, 0) <= exact * (1 + (m + n + 8) * ulp));
    }
    end_trial();
}

/* Each rank's sum is exact, and the norm lies between 1 and the next number. */
static void check_sum_between_ranks(const grid *g) {
    const double entry = g->place[0] + g->place[1] == 0 ? -1 : 0x1p-80, *own = placed(&entry, sizeof entry);
    const int descriptor[] = {1, g->context, g->shape[0], g->shape[1], 1, 1, 0, 0, 1};
    for (rbl_norm norm = RBL_NORM_1; norm <= RBL_NORM_FROBENIUS; norm++) {
        const int terms = norm == RBL_NORM_FROBENIUS ? ranks : g->shape[norm == RBL_NORM_INFINITY];
        double bound;
        OK(rbl_dnorm_interval_mpi(h, norm, g->shape[0], g->shape[1], own, NULL, 1, 1, descriptor, &bound));
        CHECK(terms == 1 ? bound == 1 : bound > 1 && bound < 1 + terms * 0x1p-52);
    }
    end_trial();
}

void test_norms(const grid *g) {
    for (int trial = 0; trial < 12; trial++) {
        const int m = draw(0, 20);
        check_norms(g, trial % 4, m, draw(0, 20));
    }
    if (ranks <= 2) /* a rank's part is more than one strip */
        check_norms(g, RBL_TYPE_S, 800, 700);
    check_sum_between_ranks(g);
}
