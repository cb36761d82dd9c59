/* Tests Fourier transforms against their defining sums in MPFR. */
#include "convolution/exact.h"

#include <stdlib.h>

enum { BITS = 300, SAMPLES = 24 };

/* The cosine and sine of 2 pi j / n. MPFR makes the rational ones exact. */
typedef struct {
    mpfr_t parts[2];
} root;

static root *new_roots(int64_t n) {
    root *roots = malloc(n * sizeof *roots);
    MPFR_DECL_INIT(number, 64);
    for (int64_t j = 0; j < n; j++) {
        mpfr_inits2(BITS, roots[j].parts[0], roots[j].parts[1], NULL);
        mpfr_set_si(number, j, MPFR_RNDN);
        mpfr_cosu(roots[j].parts[0], number, n, MPFR_RNDN);
        mpfr_sinu(roots[j].parts[1], number, n, MPFR_RNDN);
    }
    return roots;
}

static void release_roots(root *roots, int64_t n) {
    for (int64_t j = 0; j < n; j++)
        mpfr_clears(roots[j].parts[0], roots[j].parts[1], NULL);
    free(roots);
}

/* One end of the range of a part of an entry. The sum has so many bits that equal terms cancel exactly. */
static double exact_end(const array *x, const root *roots, bool inverse, int64_t at, int part, int end) {
    const int64_t m = x->lengths[0], n = x->lengths[1], j = at / m % n;
    MPFR_DECL_INIT(sum, 2 * BITS);
    MPFR_DECL_INIT(term, 2 * BITS);
    mpfr_set_zero(sum, 1);
    for (int64_t l = 0; l < n; l++)
        for (int from = 0; from < 2; from++) {
            const mpfr_t *factor = &roots[(inverse ? j : n - j) * l % n].parts[part ^ from];
            const int sign = from > part ? -1 : 1;
            mpfr_mul_d(term, *factor, sign * end_at(x, end == (sign * mpfr_sgn(*factor) > 0), at + (l - j) * m, from),
                       MPFR_RNDN);
            mpfr_add(sum, sum, term, MPFR_RNDN);
        }
    mpfr_div_si(sum, sum, inverse ? n : 1, MPFR_RNDN);
    return rounded(sum, x->type, end ? RBL_UP : RBL_DOWN);
}

/* How far an end may lie outside the exact range, in addition to one ulp. */
static double allowance(const array *x, bool inverse, int64_t at, double relative) {
    const int64_t m = x->lengths[0], n = x->lengths[1], j = at / m % n;
    double total = 0;
    for (int64_t l = 0, place = at - j * m; l < n; l++, place += m)
        total += relative * (fabs(end_at(x, 0, place, 0)) + fabs(end_at(x, 0, place, 1))) +
                 0.501 * hypot(end_at(x, 1, place, 0) - end_at(x, 0, place, 0),
                               end_at(x, 1, place, 1) - end_at(x, 0, place, 1));
    return total / (double)(inverse ? n : 1);
}

static void judge(rbl_handle h, const array *x, const root *roots, bool inverse, double relative) {
    array y = transform(h, inverse, x);
    const double ulp = is_binary32(x->type) ? 0x1p-23 : 0x1p-52;
    for (int64_t sample = 0; sample < SAMPLES && sample < y.count; sample++) {
        const int64_t at = y.count <= SAMPLES ? sample : sample * y.count / SAMPLES + sample % 5;
        for (int which = 0; which < 4 && at < y.count; which++) {
            const int part = which / 2, end = which % 2;
            const double exact = exact_end(x, roots, inverse, at, part, end), found = end_at(&y, end, at, part);
            const double excess = end ? found - exact : exact - found;
            cr_assert(excess >= 0 && excess <= ulp * fabs(exact) + allowance(x, inverse, at, relative),
                      "type %d, n = %d, entry %d: %a against %a", x->type, (int)x->lengths[1], (int)at, found, exact);
        }
    }
    release(&y);
}

static void check_length(rbl_handle h, int64_t n, double relative) {
    root *roots = new_roots(n);
    uint64_t state = n;
    for (int variant = 0; variant < 4; variant++) {
        const int64_t lengths[AXES] = {n < 400 && variant % 2 ? 11 : 1, n, n < 400 ? 1 + variant : 1};
        array x = draw_array(&state, variant == n % 4 ? RBL_TYPE_C : RBL_TYPE_Z, lengths, ORDINARY, variant < 2);
        judge(h, &x, roots, (variant + n / 2) % 2, relative);
        release(&x);
    }
    release_roots(roots, n);
}

Test(fourier, is_sharp_for_small_factors) {
    rbl_handle h = make_handle(RBL_CPU);
    for (int64_t n = 1; n <= 64; n++)
        check_length(h, n, 0x1p-62);
    for (const int64_t *n = (const int64_t[]){157, 360, 1000, 1001, 2048, 4096, 0}; *n; n++)
        check_length(h, *n, 0x1p-60);
    rbl_destroy(h);
}

Test(fourier, takes_large_prime_factors) {
    rbl_handle h = make_handle(RBL_CPU);
    for (const int64_t *n = (const int64_t[]){163, 257, 334, 1009, 2039, 0}; *n; n++)
        check_length(h, *n, 0x1p-54);
    rbl_destroy(h);
}

Test(fourier, encloses_the_roots_of_unity_in_place) {
    rbl_handle h = make_handle(RBL_CPU);
    double lo[6] = {0, 0, 1}, hi[6];
    ASSERT_OK(h, rbl_zfft_interval(h, 1, 3, 1, lo, NULL, lo, hi));
    cr_expect(lo[0] == 1 && hi[0] == 1 && lo[1] == 0 && hi[1] == 0 && lo[2] == -0.5 && hi[2] == -0.5);
    cr_expect(lo[3] == -0x1.bb67ae8584cabp-1 && hi[3] == -0x1.bb67ae8584caap-1);
    rbl_destroy(h);
}

Test(fourier, holds_through_overflow_and_underflow) {
    const int64_t lengths[AXES] = {1, 20, 1};
    rbl_handle h = make_handle(RBL_CPU);
    root *roots = new_roots(lengths[1]);
    uint64_t state = 0;
    for (const int *exponent = (const int[]){-1070, -1030, -980, 1010, 1016, 1018, 1019, 0}; *exponent; exponent++) {
        array x = draw_array(&state, RBL_TYPE_Z, lengths, ORDINARY, true);
        for (int64_t at = 0; at < 2 * x.count; at++)
            set_real(x.type, x.lo, at, ldexp(get_real(x.type, x.lo, at), *exponent));
        for (int inverse = 0; inverse < 2; inverse++) {
            array y = transform(h, inverse, &x);
            for (int64_t at = 0; at < 2 * y.count; at++) {
                const double lower = get_real(y.type, y.lo, at), upper = get_real(y.type, y.hi, at);
                cr_assert(lower <= exact_end(&x, roots, inverse, at / 2, at % 2, 0) &&
                          upper >= exact_end(&x, roots, inverse, at / 2, at % 2, 1));
                cr_assert(*exponent > 1010 || upper - lower < ldexp(1, *exponent - 40) + 0x1p-1064);
            }
            release(&y);
        }
        release(&x);
    }
    release_roots(roots, lengths[1]);
    rbl_destroy(h);
}

Test(fourier, keeps_an_unbounded_entry_to_its_line) {
    rbl_handle h = make_handle(RBL_CPU);
    const double lo[12] = {1}, hi[12] = {1, [8] = INFINITY};
    double lower[12], upper[12];
    ASSERT_OK(h, rbl_zfft_interval(h, 1, 3, 2, lo, hi, lower, upper));
    for (int at = 0; at < 6; at++)
        cr_expect(lower[at] == !(at % 2) && upper[at] == lower[at]);
    cr_expect(upper[6] == INFINITY && lower[7] == 0 && upper[7] == 0 && lower[8] == -INFINITY && upper[11] == INFINITY);
    rbl_destroy(h);
}
