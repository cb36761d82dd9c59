/* Whatever LAPACK returns, an answer must be true or refused. Poor approximations also make every error term of a proof
   matter. */
#include "general.h"

#include <dlfcn.h>

static double *noise;
static int *spoils_factors;
static const double **inverses;

/* The library loads LAPACK by its soname, which the faulty one has too. So loading that first replaces the real one. */
static void load_faulty_lapack(void) {
    void *library = dlopen(FAULTY_LAPACK, RTLD_NOW);
    cr_assert(library, "%s", dlerror());
    noise = dlsym(library, "lapack_noise");
    spoils_factors = dlsym(library, "lapack_spoils_factors");
    inverses = dlsym(library, "lapack_inverses");
}

TestSuite(distrust, .init = load_faulty_lapack);

static void choose_noise(int trial) {
    *noise = trial % 50 == 0 ? NAN : trial % 50 == 1 ? INFINITY : ldexp(1, -draw(0, trial % 2 ? 8 : 30));
}

static void check_solves(void) {
    int verified = 0;
    for (int trial = 0; trial < 600; trial++) {
        choose_noise(trial);
        const int n = draw(1, 3);
        dense a = random_reals(n, n, 1), b = random_reals(n, 1, 1);
        a = trial % 3 ? a : widened(a, trial % 2 ? 0x1p-6 : 0.5);
        *spoils_factors = trial % 4 == 0; /* which may look like pivot growth */
        b = trial % 5 < 2 ? b : widened(b, 1);
        const answer got = solve(a, b);
        verified += got.status == RBL_OK;
        if (got.status != RBL_OK)
            expect_refused(got, RBL_NOT_VERIFIED, "singular");
        for (int corner = 0; corner < 8 && got.status == RBL_OK; corner++)
            expect_solves(got, random_corner(a), random_corner(b));
    }
    cr_assert(verified > 450 && verified < 600, "%d were verified", verified);
}

Test(distrust, solves) {
    run_on_cpu(check_solves);
}

static void check_least_squares(void) {
    int verified = 0;
    for (int trial = 0; trial < 1500; trial++) {
        choose_noise(trial);
        const int n = draw(1, 2), m = n + draw(1, 2);
        dense a = draw(0, 1) ? random_reals(m, n, 1) : random_reals(n, m, 1), b = random_reals(a.rows, 1, 1);
        a = trial % 3 ? a : widened(a, ldexp(1, -draw(1, 8)));
        b = trial % 5 < 2 ? b : widened(b, 1);
        const answer got = least_squares(a, b);
        verified += got.status == RBL_OK;
        if (got.status != RBL_OK)
            expect_refused(got, RBL_NOT_VERIFIED, "full rank");
        for (int corner = 0; corner < 8 && got.status == RBL_OK; corner++)
            expect_least_squares(got, random_corner(a), random_corner(b));
    }
    cr_assert(verified > 900 && verified < 1440, "%d were verified", verified);
}

Test(distrust, least_squares) {
    run_on_cpu(check_least_squares);
}

/* A is singular, but the first inverse times A rounds to a head that is not, and the second inverse is exactly the
   head's. So I - R H is zero, and only the term |R| |T| of lemma 4 stands in the way of a false proof. */
static void check_singular_matrix_with_regular_head(void) {
    static const double script[2][4] = {{1, 1, 0, 0x15p-54},
                                        {-0x1.8000000000008p52, 0x1.0000000000006p52, 0x1.8p52, -0x1p52}};
    *inverses = (const double *)script;
    rbl_solver solver;
    cr_assert_eq(create_solver(by_rows(2, 2, (double[]){1, 1.5, 1, 1.5}, NULL), &solver), RBL_NOT_VERIFIED);
    cr_assert_eq(*inverses, (const double *)script + 8, "the second stage did not run");
}

Test(distrust, the_tail_of_the_second_stage_counts) {
    run_on_cpu(check_singular_matrix_with_regular_head);
}

static void check_hermitian(void) {
    int enclosed = 0, proved = 0;
    for (int trial = 0; trial < 1500; trial++) {
        choose_noise(trial);
        const int n = draw(1, 3);
        const dense a = hermitian(random_reals(n, n, 1));
        const answer got = eigenvalues(a, RBL_FILL_LOWER);
        enclosed += got.status == RBL_OK;
        if (got.status == RBL_OK)
            expect_eigenvalues(got, a);
        else
            expect_refused(got, RBL_NOT_VERIFIED, "approximate");
        if (definite(a, RBL_FILL_UPPER).status == RBL_OK) {
            cr_assert(is_definite(a), "trial %d", trial);
            proved++;
        }
    }
    cr_assert(enclosed > 900 && enclosed < 1440 && proved > 100, "%d enclosed, %d proved", enclosed, proved);
}

Test(distrust, eigenvalues_and_definiteness) {
    run_on_cpu(check_hermitian);
}

static void check_pencils(void) {
    int enclosed = 0;
    for (int trial = 0; trial < 3000; trial++) {
        const known_pencil p = new_known_pencil(draw(1, 3));
        choose_noise(trial);
        const bool is_wide = trial % 3 == 0;
        const dense a = is_wide ? hermitian(widened(p.a, 0x1p-9)) : p.a,
                    b = is_wide ? hermitian(widened(p.b, 0x1p-9)) : p.b;
        int64_t counts[3];
        const answer got = pencil(a, b, RBL_FILL_LOWER, counts);
        if (got.status != RBL_OK) {
            expect_refused(got, RBL_NOT_VERIFIED, "");
            cr_assert(!got.report.disproved);
            continue;
        }
        enclosed++;
        expect_pencil_eigenvalues(got, hermitian(random_corner(a)), hermitian(random_corner(b)));
        expect_known_vectors(got, counts, p, INFINITY);
    }
    cr_assert(enclosed > 1200 && enclosed < 2880, "%d were enclosed", enclosed);
}

Test(distrust, pencils) {
    run_on_cpu(check_pencils);
}

static void check_singular_values(void) {
    int enclosed = 0;
    for (int trial = 0; trial < 3000; trial++) {
        choose_noise(trial);
        const int m = draw(1, 4);
        const dense a = random_reals(m, draw(1, 3), 1);
        const answer got = singular_values(a);
        enclosed += got.status == RBL_OK;
        if (got.status == RBL_OK)
            expect_singular_values(got, a);
        else
            expect_refused(got, RBL_NOT_VERIFIED, "approximate");
    }
    cr_assert(enclosed > 1800 && enclosed < 2880, "%d were enclosed", enclosed);
}

Test(distrust, singular_values) {
    run_on_cpu(check_singular_values);
}

/* This routine never refuses, so the number of split spectra is what shows that the spoiled approximations were
   used. */
static void check_general(void) {
    int split = 0;
    for (int trial = 0; trial < 2400; trial++) {
        choose_noise(trial);
        const int n = draw(2, 4), longest = draw(1, 2);
        const known_spectrum known = new_known_spectrum(n, draw(1, 2), longest, longest == 1);
        int64_t counts[4];
        const dense a = trial % 5 ? known.a : with_corner(known.a, ldexp(1, -draw(4, 30)));
        expect_spectrum(general_eigenvalues(a, trial % 7 > 0, counts), counts, known);
        split += counts[0] < n;
    }
    cr_assert(split > 1200 && split < 2300, "%d were split", split);
}

Test(distrust, general_eigenvalues) {
    run_on_cpu(check_general);
}

static void check_determinants(void) {
    *spoils_factors = 1;
    for (int trial = 0; trial < 1500; trial++) {
        choose_noise(trial);
        const int n = draw(1, 4);
        const dense a = random_reals(n, n, 1),
                    given = trial % 3 ? widened(a, 0x1p-50) : a; /* intervals get one round */
        expect_determinant(determinant(given), a);
    }
}

Test(distrust, determinants) {
    run_on_cpu(check_determinants);
}
