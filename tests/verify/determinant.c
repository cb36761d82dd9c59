/* Determinants, against elimination in exact rationals. */
#include "harness.h"

typedef struct {
    mpq_t re, im;
} complex_rational;

/* sum += sign x y. */
static void add_product(complex_rational *sum, int sign, const complex_rational *x, const complex_rational *y) {
    mpq_t term;
    mpq_init(term);
    for (int k = 0; k < 4; k++) {
        mpq_mul(term, k & 1 ? x->im : x->re, k & 2 ? y->im : y->re);
        mpq_ptr part = k == 0 || k == 3 ? sum->re : sum->im;
        ((k == 3 ? -sign : sign) > 0 ? mpq_add : mpq_sub)(part, part, term);
    }
    mpq_clear(term);
}

static void set_product(complex_rational *result, int sign, const complex_rational *x, const complex_rational *y) {
    complex_rational product;
    mpq_inits(product.re, product.im, NULL);
    add_product(&product, sign, x, y);
    mpq_swap(result->re, product.re);
    mpq_swap(result->im, product.im);
    mpq_clears(product.re, product.im, NULL);
}

static void set_reciprocal(complex_rational *result, const complex_rational *x) {
    mpq_t square;
    mpq_init(square);
    mpq_mul(square, x->re, x->re);
    mpq_mul(result->im, x->im, x->im);
    mpq_add(square, square, result->im);
    mpq_div(result->re, x->re, square);
    mpq_div(result->im, x->im, square);
    mpq_neg(result->im, result->im);
    mpq_clear(square);
}

void expect_determinant(answer got, dense a) {
    expect_verified(got);
    const int n = a.rows;
    const rationals numbers = new_rationals(2 * (n * n + 3));
    complex_rational *m = (complex_rational *)numbers.numbers, *det = m + n * n, *inverse = det + 1, *factor = det + 2;
    for (int k = 0; k < count_of(a); k++)
        mpq_set_d(k % a.parts ? m[k / a.parts].im : m[k / a.parts].re, a.lo[k]);
    mpq_set_ui(det->re, 1, 1);
    for (int p = 0; p < n; p++) {
        int row = p;
        while (row < n - 1 && !mpq_sgn(m[row + p * n].re) && !mpq_sgn(m[row + p * n].im))
            row++;
        for (int j = p; j < n; j++) {
            mpq_swap(m[p + j * n].re, m[row + j * n].re);
            mpq_swap(m[p + j * n].im, m[row + j * n].im);
        }
        set_product(det, row == p ? 1 : -1, det, &m[p + p * n]);
        if (!mpq_sgn(det->re) && !mpq_sgn(det->im))
            break;
        set_reciprocal(inverse, &m[p + p * n]);
        for (int i = p + 1; i < n; i++) {
            set_product(factor, 1, &m[i + p * n], inverse);
            for (int j = p + 1; j < n && (mpq_sgn(factor->re) || mpq_sgn(factor->im)); j++)
                add_product(&m[i + j * n], -1, factor, &m[p + j * n]);
        }
    }
    for (int part = 0; part < 2; part++)
        (got.exponent > 0 ? mpq_div_2exp : mpq_mul_2exp)(part ? det->im : det->re, part ? det->im : det->re,
                                                         labs(got.exponent));
    expect_contains(got.x, (rationals){a.parts, (mpq_t *)det});
    free_rationals(numbers);
}

/* In ulps of the modulus, since a part of a complex determinant may be tiny. */
static void expect_sharp(dense a, double ulps) {
    const answer got = determinant(a);
    expect_determinant(got, a);
    const double modulus = hypot(fmax(-got.x.lo[0], got.x.hi[0]), a.parts == 2 ? fmax(-got.x.lo[1], got.x.hi[1]) : 0);
    for (int part = 0; part < a.parts; part++)
        cr_assert_leq(got.x.hi[part] - got.x.lo[part], ulps * (nextafter(modulus, INFINITY) - modulus),
                      "order %d: [%a, %a]", a.rows, got.x.lo[part], got.x.hi[part]);
}

static void expect_ends(dense a, double lower, double upper) {
    const answer got = determinant(a);
    expect_verified(got);
    cr_assert(ldexp(got.x.lo[0], (int)got.exponent) == lower && ldexp(got.x.hi[0], (int)got.exponent) == upper,
              "[%a, %a] 2^%d", got.x.lo[0], got.x.hi[0], (int)got.exponent);
}

CHECK(known_determinants) {
    expect_ends(zeros(0, 0, 1), 1, 1);
    expect_ends(zeros(3, 3, 1), 0, 0);
    expect_ends(by_rows(2, 2, (double[]){0, 2, 3, 0}, NULL), -6, -6);
    expect_ends(by_rows(2, 2, (double[]){1, 1, 1, 0}, (double[]){1, 1, 1, 2}), -1, 1);
    expect_sharp(by_rows(2, 2, (double[]){1 + 0x1p-30, 1, 1, 1 - 0x1p-30}, NULL), 2);
    expect_sharp(by_rows(2, 2, (double[]){0x1p-1074, 0x3p1000, 0x1p-1070, 0x1p1023}, NULL), 2);
    expect_refused(determinant(by_rows(1, 1, (double[]){0}, (double[]){INFINITY})), RBL_NOT_VERIFIED, "is unbounded");
    expect_refused(determinant(by_rows(1, 1, (double[]){NAN}, NULL)), RBL_INVALID_ARGUMENT, "A[0, 0] has a NaN");
}

/* Singular values from 1 down to about 10^-digits. */
static dense graded(int n, int parts, double digits) {
    const dense scales = identity(n, parts);
    for (int i = 1; i < n; i++)
        scales.lo[place_of(scales, i, i)] = pow(10, -digits * i / (n - 1));
    return product(product(random_reals(n, n, parts), scales), random_reals(n, n, parts));
}

CHECK(point_determinants_are_within_two_ulps) {
    for (int trial = 0; trial < (on_gpu() ? 60 : 300); trial++) {
        const int parts = 1 + trial % 2, n = draw(1, trial % 30 < 2 ? 24 : 8);
        const dense a = graded(n, parts, trial % 17);
        /* The determinant is then far outside the range of binary64. */
        for (int k = 0; k < count_of(a) && trial % 5 == 0; k++)
            a.lo[k] = ldexp(a.lo[k], k / parts % n % 2 ? 900 : 500);
        expect_sharp(a, 2);
    }
    expect_sharp(unimodular(40, 1, 20), 2);
    expect_sharp(random_integers(150, 150, 1, 1), 2);
}

CHECK(pivot_growth_does_not_widen_a_determinant) {
    const int n = 202;
    const dense a = identity(n, 1);
    a.lo[place_of(a, 0, n - 2)] = a.lo[place_of(a, 1, n - 1)] = 1;
    for (int i = 2; i < n; i++)
        for (int j = i / 2 * 2 - 2; j < i / 2 * 2; j++)
            a.lo[place_of(a, i, j)] = i - j == 2 ? -1 : -0.5;
    expect_sharp(a, 2);
    const answer got = determinant(widened(a, 0x1p-50));
    expect_determinant(got, a);
    cr_assert_gt(got.report.digits, 10);
}

CHECK(singular_matrices_have_determinants_too) {
    for (int trial = 0; trial < 40; trial++) {
        const int parts = 1 + trial % 2, n = draw(2, 9), rank = draw(1, n - 1);
        const dense a = product(random_integers(n, rank, parts, 9), random_integers(rank, n, parts, 9));
        const answer got = determinant(a);
        expect_determinant(got, a);
        double hadamard = 1;
        for (int j = 0; j < n; j++) {
            double norm = 0;
            for (int k = 0; k < n * parts; k++)
                norm = hypot(norm, a.lo[place_of(a, 0, j) + k]);
            hadamard *= fmax(norm, 1);
        }
        cr_assert_leq(ldexp(got.x.hi[0] - got.x.lo[0], (int)got.exponent), 0x1p-48 * hadamard);
    }
}

CHECK(interval_determinants_hold_every_corner) {
    for (int trial = 0; trial < (on_gpu() ? 60 : 300); trial++) {
        const int parts = 1 + trial % 2, n = draw(1, 5), bits = trial % 3 ? draw(0, 8) : 40;
        const dense a = widened(random_reals(n, n, parts), ldexp(1, -bits));
        const answer got = determinant(a);
        for (int corner = 0; corner < 12; corner++)
            expect_determinant(got, random_corner(a));
        cr_assert(bits < 40 || got.report.digits > 7, "%g digits", got.report.digits);
    }
}
