/* Widens the bounds of roundblas gemm so that they hold for the numbers as written. Those operands are A + E and B + F,
   where A and B are rounded to nearest and each entry of E and F is less than an ulp. So their product is A B + E (B +
   F) + A F. The last two terms are small, and an interval product encloses them well. The bounds on A B keep whatever
   accuracy they had, which matters if they were rounded once. */
#include "cli/cli.h"
#include "cli/gemm.h"

#include <math.h>

typedef struct {
    io_matrix lower, upper; /* upper has no data for a point */
} interval;

static bool allocate(interval *x, rbl_type type, int64_t rows, int64_t cols) {
    io_report report;
    return (io_allocate(&x->lower, type, rows, cols, 0, &report) &&
            io_allocate(&x->upper, type, rows, cols, 0, &report)) ||
           cli_fail("%s", report.error);
}

static void release(interval *x) {
    io_free(&x->lower);
    io_free(&x->upper);
}

/* Encloses the numbers as written, or with `less_nearest` their differences from the rounded ones. The difference of
   two neighbouring floating-point numbers is exact. */
static bool enclose(interval *x, const cli_operand *operand, bool less_nearest) {
    const io_matrix *nearest = &operand->matrix, *other = operand->other.data ? &operand->other : nearest;
    if (!allocate(x, nearest->type, nearest->rows, nearest->cols))
        return false;
    for (int64_t place = 0, count = io_count(nearest); place < count; place++) {
        const double origin = less_nearest ? io_get(nearest, place) : 0;
        const double first = io_get(nearest, place) - origin, second = io_get(other, place) - origin;
        io_set(&x->lower, place, fmin(first, second));
        io_set(&x->upper, place, fmax(first, second));
    }
    return true;
}

static bool add_product(rbl_handle h, const interval *a, const interval *b, interval *sum) {

    const io_matrix *c = &sum->lower;
    const void *one = cli_constant(c->type, 1);
    return CLI_TYPED(c->type, gemm_interval, h, RBL_FAST, RBL_OP_N, RBL_OP_N, c->rows, c->cols, a->lower.cols, one,
                     a->lower.data, a->upper.data, io_leading(&a->lower), b->lower.data, b->upper.data,
                     io_leading(&b->lower), one, sum->lower.data, sum->upper.data, io_leading(c)) == RBL_OK ||
           cli_fail("%s", rbl_last_error(h));
}

static bool enclose_small_terms(rbl_handle h, const cli_operand *a, const cli_operand *b, interval *sum) {
    const interval rounded_a = {.lower = a->matrix}, rounded_b = {.lower = b->matrix};
    interval e = {0}, f = {0}, written_b = {0};
    bool done = !a->other.data || (enclose(&e, a, true) && (!b->other.data || enclose(&written_b, b, false)) &&
                                   add_product(h, &e, b->other.data ? &written_b : &rounded_b, sum));
    release(&e);
    release(&written_b);
    done = done && (!b->other.data || (enclose(&f, b, true) && add_product(h, &rounded_a, &f, sum)));
    release(&f);
    return done;
}

static void add_rounded(io_matrix *bound, const io_matrix *addend, rbl_round mode) {
    for (int64_t place = 0, count = bound ? io_count(bound) : 0; place < count; place++) {
        const double x = io_get(bound, place), y = io_get(addend, place);
        if (y != 0)
            io_set(bound, place,
                   io_is_single(bound->type) ? rbl_sadd_scalar(mode, (float)x, (float)y) : rbl_dadd_scalar(mode, x, y));
    }
}

bool gemm_widen(rbl_handle h, const cli_operand operands[2], io_matrix *lower, io_matrix *upper) {
    const cli_operand *a = &operands[0], *b = &operands[1];
    interval small = {0};
    const bool done =
        allocate(&small, a->matrix.type, a->matrix.rows, b->matrix.cols) && enclose_small_terms(h, a, b, &small);
    if (done) {
        add_rounded(lower, &small.lower, RBL_DOWN);
        add_rounded(upper, &small.upper, RBL_UP);
    }
    release(&small);
    return done;
}
