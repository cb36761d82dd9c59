/* Solves triangular systems by substitution without division: unknown i is N[i] / (e[0] ... e[i]), where e is the
   diagonal made real. Only the final quotient is inexact, so it can be rounded correctly, and an exact zero is
   recognized. */
#include "solve.h"
#include "reference.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static int64_t index_at(const solver *s, int64_t turn) {
    return s->forward ? turn : s->order - 1 - turn;
}

static void coefficient(const solver *s, int64_t i, int64_t j, double a[2]) {
    view_entry(&s->triangle, index_at(s, i), index_at(s, j), a);
}

static int64_t first_term(const solver *s, int64_t i) {
    const int64_t reach = s->triangle.below + s->triangle.above;
    return i > reach ? i - reach : 0;
}

/* Unlike hypot, this gives the same bits on every machine. */
static double modulus(const double a[2]) {
    const double large = fmax(fabs(a[0]), fabs(a[1])), small = fmin(fabs(a[0]), fabs(a[1]));
    return small == 0 || isinf(large) ? large : large * sqrt(1 + (small / large) * (small / large));
}

/* Computes one column of the inverse. Binary64 is enough, since only the condition numbers use it. */
static void invert_column(const solver *s, int64_t col, double (*v)[2]) {
    for (int64_t i = col; i < s->order; i++) {
        double re = i == col, im = 0, a[2];
        for (int64_t j = first_term(s, i) > col ? first_term(s, i) : col; j < i; j++) {
            coefficient(s, i, j, a);
            re -= a[0] * v[j][0] - a[1] * v[j][1];
            im -= a[0] * v[j][1] + a[1] * v[j][0];
        }
        coefficient(s, i, i, a);
        const double size = modulus(a), cosine = a[0] / size, sine = a[1] / size;
        v[i][0] = (re * cosine + im * sine) / size;
        v[i][1] = (im * cosine - re * sine) / size;
        s->inverse_sizes[i + col * s->order] = isnan(v[i][0]) ? INFINITY : modulus(v[i]);
    }
}

rbl_status solver_init(solver *s, const call_formula *formula, int threads) {
    const formula_term *product = formula->terms, *side = formula->terms + 1;
    *s = (solver){formula->from_right ? transpose_of(product->right) : product->left,
                  formula->from_right ? transpose_of(side->left) : side->left,
                  .alpha = {-side->scalar[0], -side->scalar[1]}};
    s->order = s->triangle.rows;
    s->forward = (s->triangle.above == 0) != s->triangle.transposed;
    if (s->order > MAX_SOLVE_ORDER)
        return reference_fail(RBL_NOT_SUPPORTED,
                              "the order is %" PRId64 ", and exact solutions stop at %d; a residual has no such limit",
                              s->order, MAX_SOLVE_ORDER);
    s->inverse_sizes = malloc((size_t)(s->order * s->order + 1) * sizeof *s->inverse_sizes);
    if (!s->inverse_sizes)
        return reference_fail(RBL_OUT_OF_MEMORY, "no memory for the inverse");
#pragma omp parallel num_threads(s->order > 100 ? threads : 1)
    {
        saved_environment saved;
        enter_environment(&saved);
        double column[MAX_SOLVE_ORDER][2];
#pragma omp for schedule(dynamic, 8)
        for (int64_t col = 0; col < s->order; col++)
            invert_column(s, col, column);
        leave_environment(&saved);
    }
    return RBL_OK;
}

void solver_free(solver *s) {
    free(s->inverse_sizes);
}

typedef struct {
    mpfr_t numerator[2], divisor, denominator;
    double size, weight; /* |x|, and this row of |A| |x| + |alpha b| */
} unknown;

typedef struct {
    int parts;
    mpfr_t product, sum;
} workspace;

static void scale(workspace *w, mpfr_t x, const mpfr_t factor) {
    multiply_exactly(w->product, x, factor);
    mpfr_swap(w->product, x);
}

static void add_multiple(workspace *w, mpfr_t sum, double a, const mpfr_t x) {
    MPFR_DECL_INIT(factor, 53);
    mpfr_set_d(factor, a, MPFR_RNDN);
    multiply_exactly(w->product, x, factor);
    add_exactly(w->sum, sum, w->product);
    mpfr_swap(w->sum, sum);
}

/* sum += a x, where a zero part of a is skipped. */
static void add_complex_multiple(workspace *w, mpfr_t *sum, const double a[2], mpfr_t *x) {
    for (int part = 0; part < w->parts; part++) {
        if (a[0] != 0)
            add_multiple(w, sum[part], a[0], x[part]);
        if (a[1] != 0)
            add_multiple(w, sum[part], part ? a[1] : -a[1], x[1 - part]);
    }
}

/* Computes the numerator and denominator of unknown i, by Horner's rule over the earlier divisors. `rest` is
   scratch. */
static void substitute(const solver *s, workspace *w, unknown *unknowns, int64_t i, const double b[2], mpfr_t *rest) {
    unknown *u = &unknowns[i];
    const int64_t first = first_term(s, i);
    double a[2];
    for (int part = 0; part < 2; part++) {
        mpfr_set_d(u->numerator[part], b[part], MPFR_RNDN);
        mpfr_set_zero(rest[part], 1);
    }
    add_complex_multiple(w, rest, s->alpha, u->numerator);
    u->weight = modulus(s->alpha) * modulus(b);
    for (int part = 0; part < w->parts && first > 0; part++)
        scale(w, rest[part], unknowns[first - 1].denominator);
    for (int64_t j = first; j < i; j++) {
        coefficient(s, i, j, a);
        for (int part = 0; part < w->parts; part++)
            scale(w, rest[part], unknowns[j].divisor);
        add_complex_multiple(w, rest, (double[]){-a[0], -a[1]}, unknowns[j].numerator);
        u->weight += modulus(a) * unknowns[j].size;
    }
    coefficient(s, i, i, a);
    mpfr_set_zero(u->numerator[0], 1);
    mpfr_set_zero(u->numerator[1], 1);
    mpfr_set_d(u->divisor, a[0], MPFR_RNDN);
    add_complex_multiple(w, u->numerator, (double[]){a[1] == 0 ? 1 : a[0], -a[1]}, rest);
    if (a[1] != 0) {
        MPFR_DECL_INIT(part, 53);
        scale(w, u->divisor, u->divisor);
        mpfr_set_d(part, a[1], MPFR_RNDN);
        add_multiple(w, u->divisor, a[1], part);
    }
    mpfr_set_ui(u->denominator, 1, MPFR_RNDN);
    scale(w, u->denominator, u->divisor);
    if (i > 0)
        scale(w, u->denominator, unknowns[i - 1].denominator);
}

bool solve_system(const solver *s, int64_t system, exact_number x[2], unknown_visitor *visit, void *context) {
    unknown *unknowns = malloc((size_t)s->order * sizeof *unknowns);
    if (!unknowns)
        return false;
    workspace w = {.parts = s->triangle.parts};
    mpfr_t rest[2];
    mpfr_inits2(53, w.product, w.sum, rest[0], rest[1], (mpfr_ptr)NULL);
    for (int64_t i = 0; i < s->order; i++) {
        unknown *u = &unknowns[i];
        mpfr_inits2(53, u->numerator[0], u->numerator[1], u->divisor, u->denominator, (mpfr_ptr)NULL);
        double b[2], value[2], diagonal[2], magnitude = 0;
        view_entry(&s->sides, index_at(s, i), system, b);
        substitute(s, &w, unknowns, i, b, rest);
        for (int part = 0; part < 2; part++) {
            exact_clear(&x[part]);
            exact_set_quotient(&x[part], u->numerator[part], u->denominator);
            value[part] = mpfr_get_d(x[part].value, MPFR_RNDN);
        }
        coefficient(s, i, i, diagonal);
        u->size = modulus(value);
        u->weight += modulus(diagonal) * u->size;
        for (int64_t j = 0; j <= i; j++)
            magnitude += s->inverse_sizes[i + j * s->order] * unknowns[j].weight;
        for (int part = 0; part < 2; part++) {
            mpfr_set_d(x[part].magnitude, isnan(magnitude) ? INFINITY : magnitude, MPFR_RNDU);
            x[part].terms = NO_LIMIT;
        }
        visit(context, index_at(s, i));
    }
    for (unknown *u = unknowns; u < unknowns + s->order; u++)
        mpfr_clears(u->numerator[0], u->numerator[1], u->divisor, u->denominator, (mpfr_ptr)NULL);
    mpfr_clears(w.product, w.sum, rest[0], rest[1], (mpfr_ptr)NULL);
    free(unknowns);
    return true;
}
