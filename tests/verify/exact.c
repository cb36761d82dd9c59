/* Checks enclosures against exact solutions and eigenvalue counts, which elimination in rationals gives. */
#include "harness.h"
#include "support/rationals.h"

rationals new_rationals(int count) {
    const rationals x = {count, calloc(count + 1, sizeof(mpq_t))};
    for (int k = 0; k < count; k++)
        mpq_init(x.numbers[k]);
    return x;
}

void free_rationals(rationals x) {
    for (int k = 0; k < x.count; k++)
        mpq_clear(x.numbers[k]);
    free(x.numbers);
}

/* A complex entry x + iy becomes the real block [x -y; y x]. Columns beyond a's start as zero. */
static rationals as_real_matrix(dense a, int extra_columns) {
    const int n = a.rows * a.parts;
    const rationals m = new_rationals(n * (n + extra_columns));
    for (int k = 0; k < n * n; k++) {
        const int i = k % n, j = k / n;
        const double number = a.lo[place_of(a, i / a.parts, j / a.parts) + (i + j) % a.parts];
        mpq_set_d(m.numbers[k], i % a.parts < j % a.parts ? -number : number);
    }
    return m;
}

/* Subtracts from row i the multiple of the pivot's row that clears the pivot's column. */
static void eliminate(rationals m, int n, int pivot, int i) {
    mpq_t factor, term;
    mpq_inits(factor, term, NULL);
    mpq_div(factor, m.numbers[i + pivot * n], m.numbers[pivot + pivot * n]);
    for (int j = pivot; j < m.count / n && mpq_sgn(factor); j++) {
        mpq_mul(term, factor, m.numbers[pivot + j * n]);
        mpq_sub(m.numbers[i + j * n], m.numbers[i + j * n], term);
    }
    mpq_clears(factor, term, NULL);
}

static int nonzero_row(rationals m, int n, int column) {
    int i = column;
    while (i < n && mpq_sgn(m.numbers[i + column * n]) == 0)
        i++;
    return i;
}

/* Returns false if a is singular. */
static bool solve_exactly(dense a, dense b, rationals *x) {
    const int n = a.rows * a.parts;
    const rationals m = as_real_matrix(a, b.cols);
    for (int k = 0; k < count_of(b); k++)
        mpq_set_d(m.numbers[n * n + k], b.lo[k]);
    int pivot = 0;
    for (int row; pivot < n && (row = nonzero_row(m, n, pivot)) < n; pivot++) {
        for (int j = pivot; j < n + b.cols; j++)
            mpq_swap(m.numbers[pivot + j * n], m.numbers[row + j * n]);
        for (int i = 0; i < n; i++)
            if (i != pivot)
                eliminate(m, n, pivot, i);
    }
    *x = new_rationals(count_of(b));
    for (int k = 0; n > 0 && pivot == n && k < x->count; k++)
        mpq_div(x->numbers[k], m.numbers[n * n + k], m.numbers[k % n * (n + 1)]);
    free_rationals(m);
    return pivot == n;
}

/* Adds row and column `from` to row and column `to`, which keeps the inertia. */
static void add_line(rationals m, int n, int to, int from) {
    for (int j = to; j < n; j++)
        mpq_add(m.numbers[to + j * n], m.numbers[to + j * n], m.numbers[from + j * n]);
    for (int i = to; i < n; i++)
        mpq_add(m.numbers[i + to * n], m.numbers[i + to * n], m.numbers[i + from * n]);
}

/* How many eigenvalues of the pencil (a, b) are under the shift and how many equal it, by Sylvester's law of inertia.
   The real form of a complex matrix has each eigenvalue twice. */
static void count_eigenvalues(dense a, dense b, double shift, int *under, int *equal) {
    const int n = a.rows * a.parts;
    const rationals m = as_real_matrix(a, 0), weights = as_real_matrix(b, 0), amount = new_rationals(1);
    mpq_set_d(amount.numbers[0], shift);
    for (int k = 0; k < n * n; k++) {
        mpq_mul(weights.numbers[k], weights.numbers[k], amount.numbers[0]);
        mpq_sub(m.numbers[k], m.numbers[k], weights.numbers[k]);
    }
    free_rationals(weights);
    *under = *equal = 0;
    for (int pivot = 0; pivot < n; pivot++) {
        const int row = nonzero_row(m, n, pivot);
        while (row < n && mpq_sgn(m.numbers[pivot + pivot * n]) == 0)
            add_line(m, n, pivot, row);
        *equal += row == n;
        *under += mpq_sgn(m.numbers[pivot + pivot * n]) < 0;
        for (int i = pivot + 1; row < n && i < n; i++)
            eliminate(m, n, pivot, i);
    }
    *under /= a.parts;
    *equal /= a.parts;
    free_rationals(m);
    free_rationals(amount);
}

void expect_contains(dense enclosure, rationals x) {
    for (int k = 0; k < x.count; k++) {
        const double lo = enclosure.lo[k], hi = enclosure.hi[k];
        if (!(lo <= hi) || compare_end(lo, x.numbers[k]) > 0 || compare_end(hi, x.numbers[k]) < 0)
            cr_assert_fail("order %d, number %d: [%a, %a] misses %a", enclosure.rows, k, lo, hi,
                           mpq_get_d(x.numbers[k]));
    }
}

void expect_bounded(dense enclosure) {
    for (int k = 0; k < count_of(enclosure); k++)
        if (!isfinite(enclosure.lo[k]) || !isfinite(enclosure.hi[k]))
            cr_assert_fail("order %d, number %d is unbounded", enclosure.rows, k);
}

void expect_narrow(dense enclosure, double ulps, double floor) {
    const int height = enclosure.rows * enclosure.parts;
    for (int j = 0; j < enclosure.cols; j++) {
        const double *lo = enclosure.lo + j * height, *hi = enclosure.hi + j * height;
        double largest = 0;
        for (int k = 0; k < height; k++)
            largest = fmax(largest, fmax(lo[k], -hi[k]));
        for (int k = 0; k < height; k++) {
            const double size = fmax(floor * largest, fmax(fabs(lo[k]), fabs(hi[k])));
            if (!(hi[k] - lo[k] <= ulps * (nextafter(size, INFINITY) - size)))
                cr_assert_fail("order %d, column %d, number %d: [%a, %a] is too wide beside %a", enclosure.rows, j, k,
                               lo[k], hi[k], largest);
        }
    }
}

void expect_solves(answer got, dense a, dense b) {
    rationals x;
    expect_verified(got);
    cr_assert(solve_exactly(a, b, &x), "a singular matrix of order %d was verified", a.rows);
    expect_contains(got.x, x);
    free_rationals(x);
}

void expect_pencil_eigenvalues(answer got, dense a, dense b) {
    expect_verified(got);
    for (int i = 0; i < a.rows; i++) {
        int under = 0, equal = 0;
        if (got.x.lo[i] != -INFINITY)
            count_eigenvalues(a, b, got.x.lo[i], &under, &equal);
        cr_assert(under <= i, "eigenvalue %d of %d is under %a", i, a.rows, got.x.lo[i]);
        under = a.rows;
        if (got.x.hi[i] != INFINITY)
            count_eigenvalues(a, b, got.x.hi[i], &under, &equal);
        cr_assert(under + equal > i, "eigenvalue %d of %d is over %a", i, a.rows, got.x.hi[i]);
    }
}

void expect_eigenvalues(answer got, dense a) {
    expect_pencil_eigenvalues(got, a, identity(a.rows, a.parts));
}

/* The singular values of A are the greatest eigenvalues of [0 A^H; A 0]. */
void expect_singular_values(answer got, dense a) {
    expect_verified(got);
    const int n = a.rows + a.cols;
    const dense joined = zeros(n, n, a.parts), values = zeros(n, 1, 1), upper = zeros(n, 1, 1);
    for (int k = 0; k < count_of(a); k++)
        joined.lo[place_of(joined, a.cols + k / a.parts % a.rows, k / a.parts / a.rows) + k % a.parts] = a.lo[k];
    for (int i = 0; i < n; i++) {
        values.lo[n - 1 - i] = i < got.x.rows ? got.x.lo[i] : -INFINITY;
        upper.lo[n - 1 - i] = i < got.x.rows ? got.x.hi[i] : INFINITY;
    }
    got.x = (dense){n, 1, 1, values.lo, upper.lo};
    expect_eigenvalues(got, hermitian(joined));
}

int exact_count_below(dense a, dense b, double threshold) {
    int under, equal;
    count_eigenvalues(a, b, threshold, &under, &equal);
    return under;
}

bool is_definite(dense a) {
    int under, equal;
    count_eigenvalues(a, identity(a.rows, a.parts), 0, &under, &equal);
    return under + equal == 0;
}
